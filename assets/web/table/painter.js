// Draws a scene in two layers: what rests on the table, and the piece in hand with the marks that lie over it.

import { box } from "../base/box.js";
import { reducedMotion } from "../base/dom.js";
import { bounds, dot, plus, product, same } from "../base/vectors.js";
import { cardImage } from "../drawing/card.js";
import { decalImage } from "../drawing/decals.js";
import { colour, faded, GOLD, INK, shaded, WHITE } from "../drawing/paints.js";
import { CROSS, markCell, markImage, paintsOf } from "../drawing/piece-paints.js";
import { Backup } from "./backup.js";
import { Brush, flat } from "./brush.js";
import { located, modelOf } from "./glider.js";
import { texture } from "./gl.js";
import { hiddenCubes } from "./sight.js";

export const CHEERING = 2200; // milliseconds
const [TABLE_REACH, WOOD_WIDTH] = [60, 15];
const CROSSED = { ink: WHITE, mark: markCell(CROSS) };
const [GLASS, GLASS_EDGE, CLEAR] = ["#a6ecff30", "#bdeefbf2", "#00000000"].map(colour);
const ON_CARD = flat([0, 0, 0.5], [1, 1]);

/** @param {Piece} piece @param {Pose} pose */
const bodyOf = ({ cubes }, pose) => ({ cubes, model: modelOf(pose) });
/** @param {Vector[]} cubes @param {Vector[]} others */
const without = (cubes, others) => cubes.filter((cube) => !others.some((other) => same(cube, other)));

/** @param {Piece} piece @param {number} light */
function finishOf(piece, light = 1) {
  const { body, ink, rim } = paintsOf(piece);
  return { colour: shaded(body, light), ink, rim, mark: markCell(piece.mark) };
}

/** With golden edges, of a deeper gold on a yellow piece. @param {Piece} piece */
function hintedFinish(piece) {
  return { ...finishOf(piece, 1.2), rim: piece.colour === "yellow" ? colour("#d97400") : GOLD };
}

/** @param {Piece} piece @param {number} opacity */
function clearFinish(piece, opacity) {
  const { colour: paint, ink, mark } = finishOf(piece, 1.1);
  return { colour: faded(paint, opacity), ink: faded(ink, opacity / 2), rim: INK, mark };
}

/** While a figure is being built, its glass and decals are faint, and so hide nothing. @param {Scene} scene */
export const isUnderWay = ({ task, empty, held, guide }) =>
  Boolean(task.decals.length && empty.length && (empty.length < task.room.length || held || guide));

/** How high a finished figure is off the card, while it hops for joy. @param {Scene} scene */
export function hopOf({ task, cheeredAt }) {
  const share = (performance.now() - (cheeredAt ?? -Infinity)) / CHEERING;
  const alive = share < 1 && task.decals.length && !reducedMotion.matches;
  return alive ? 0.6 * Math.abs(Math.sin(4 * Math.PI * share)) : 0;
}

export class Painter {
  /** @type {{scene: Scene, sheet: WebGLTexture, decals: WebGLTexture[], model: number[]} | null} */
  card = null;
  /** A piece gets a new pose when the table turns, too. @type {WeakMap<Pose, Vector[]>} */
  hidden = new WeakMap();
  hop = 0;

  /** @param {WebGL2RenderingContext} gl @param {Camera} camera */
  constructor(gl, camera) {
    this.gl = gl;
    this.camera = camera;
    this.brush = new Brush(gl, camera);
    this.backup = new Backup(gl);
    this.wood = texture(gl, box.wood, true);
    // These follow the cross in the sheet of signs.
    this.ring = texture(gl, markImage(CROSS + 1, 128));
    this.gap = texture(gl, markImage(CROSS + 2, 128));
    this.asked = texture(gl, markImage(CROSS + 3, 128));
    /** The cubes that rest on the card. @type {import("./brush.js").Body} */
    this.built = { cubes: [], model: ON_CARD };
  }

  /** All but the piece in hand. @param {Scene} scene @param {(piece: Piece) => boolean} shows whether a piece is in the part being drawn */
  resting(scene, shows) {
    const { gl, brush } = this;
    const hop = (this.hop = hopOf(scene));
    /** @type {[Piece, Pose][]} */
    const resting = [...scene.gliders]
      .filter(([piece]) => piece !== scene.held?.piece && shows(piece))
      .map(([piece, { pose }]) => [piece, hop ? { ...pose, at: plus(pose.at, [0, 0, hop]) } : pose]);
    brush.aim();
    brush.mode(null, "solid");
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    this.backdrop(scene);
    for (const [piece, pose] of resting) if (piece === scene.chosen) this.circle(piece, pose);
    brush.mode(gl.LEQUAL, "solid");
    for (const [piece, pose] of resting) {
      brush.piece(piece, pose, piece === scene.hinted ? hintedFinish(piece) : finishOf(piece));
    }
    brush.mode(gl.LEQUAL, "clear");
    this.built.cubes = without(scene.task.room, scene.empty);
    this.built.model = flat([0, 0, 0.5 + hop], [1, 1]);
    brush.shade(this.built, this.built, true);
    const waiting = resting.filter(([piece]) => scene.waiting.includes(piece));
    for (const body of waiting.map((each) => bodyOf(...each))) brush.shade(body, body, true);
    brush.mode(null, "clear");
    for (const [piece, pose] of waiting) this.showHiddenCubes(piece, pose);
    if (scene.guide) this.showGuide(scene.guide);
    if (!scene.held?.fills.length) this.showGlass(scene.empty);
  }

  /** The piece in hand, and the marks over the build. @param {Scene} scene */
  moving(scene) {
    const { gl, brush } = this;
    const { held, empty, cheeredAt } = scene;
    // The build's depth is drawn anew, since a phone may drop it after a copy or between frames.
    gl.depthMask(true);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    brush.depthOf(this.built);

    // A gap behind a wall shows through it (H18), unless the piece in hand fills it.
    brush.mode(gl.GREATER, "clear");
    for (const [x, y, z] of without(scene.gaps, held?.fills ?? [])) {
      brush.picture(this.gap, flat([x, y, z + 0.02], [0.5, 0.5]));
    }
    const pose = held && scene.gliders.get(held.piece)?.pose;
    if (held && pose) this.hand(held, pose);
    if (held?.fills.length) this.showGlass(without(empty, held.fills));
    this.decorate(scene);

    brush.mode(null, "clear");
    if (scene.asked) brush.picture(this.asked, flat(scene.asked, [0.5, 0.5]));
    const cheered = performance.now() - (cheeredAt ?? -Infinity);
    if (cheered <= CHEERING) brush.confetti(cheered);
  }

  /** @param {Scene} scene */
  decorate(scene) {
    this.brush.mode(this.gl.LEQUAL, "clear");
    for (const [index, image] of (this.card?.decals ?? []).entries()) {
      const model = product(flat([0, 0, this.hop], [1, 1]), scene.task.decals[index].model);
      this.brush.picture(image, model, 1, [0, 0], isUnderWay(scene) ? 0.7 : 0);
    }
  }

  /** The space to fill (H22). It is drawn with what rests, unless the piece in hand fits into it. @param {Vector[]} cubes */
  showGlass(cubes) {
    this.brush.mode(this.gl.LESS, "glass");
    const tint = this.card?.decals.length && !isUnderWay(this.card.scene) ? faded(GLASS, 0.55) : GLASS;
    this.brush.glaze({ cubes, model: ON_CARD }, tint, GLASS_EDGE, 1);
  }

  /** Its depth is true, so it hides only what it would hide once it is down (H14). @param {NonNullable<Scene["held"]>} held @param {Pose} pose */
  hand({ piece, faults, fills, beneath }, pose) {
    const { gl, brush, built } = this;
    const [own, body] = [finishOf(piece), bodyOf(piece, pose)];
    if (fills.length) {
      brush.mode(gl.GREATER, "clear");
      brush.glaze(body, CLEAR, faded(WHITE, 0.8), 0.9);
    }
    brush.mode(gl.LEQUAL, "solid");
    if (faults.includes(true)) {
      const fitting = faults.map((faulty) => !faulty);
      brush.piece(piece, pose, { ...own, ...CROSSED }, faults);
      brush.piece(piece, pose, own, fitting);
    } else brush.piece(piece, pose, fills.length ? { ...own, rim: WHITE } : own);
    brush.mode(gl.LEQUAL, "clear");
    brush.shade(faults.length ? built : { ...built, cubes: [] }, body, true, beneath.length > 0);
    if (!fills.length) return;
    brush.shade(body, body, false);
    brush.shade(body, built, false);
  }

  /** @param {Scene} scene */
  backdrop(scene) {
    const { gl, brush } = this;
    if (this.card?.scene !== scene) {
      if (this.card) for (const old of [this.card.sheet, ...this.card.decals]) gl.deleteTexture(old);
      const { image, middle, half } = cardImage(scene.task.squares, scene.task.layer(0), scene.level);
      const decals = scene.task.decals.map((decal) => texture(gl, decalImage(decal)));
      this.card = { scene, decals, sheet: texture(gl, image), model: flat(middle, half) };
    }
    const lamp = [1 / gl.drawingBufferWidth, 1 / gl.drawingBufferHeight];
    brush.picture(this.wood, flat([0, 0], [TABLE_REACH, TABLE_REACH]), (2 * TABLE_REACH) / WOOD_WIDTH, lamp);
    brush.mode(null, "clear");
    brush.picture(this.card.sheet, this.card.model);
  }

  /** @param {Piece} piece @param {Pose} pose */
  circle(piece, pose) {
    const { middle, size } = bounds(piece.cubes.map((cube) => located(pose, cube).slice(0, 2)));
    const radius = Math.hypot(size[0] + pose.scale, size[1] + pose.scale) * 0.5;
    this.brush.picture(this.ring, flat(middle, [radius, radius]));
  }

  /** Dashes with no faces and no sign, so that they never read as one cube more (H18). @param {Piece} piece @param {Pose} pose */
  showHiddenCubes(piece, pose) {
    const hidden = this.hidden.get(pose) ?? hiddenCubes(piece, pose, this.camera.eye);
    this.hidden.set(pose, hidden);
    const light = dot(paintsOf(piece).body.slice(0, 3), [0.34, 0.5, 0.16]) > 0.59;
    const dashes = faded(light ? INK : WHITE, 0.8);
    for (const cube of hidden) {
      const small = { ...pose, pivot: [0, 0, 0], at: located(pose, cube), scale: 0.96 * pose.scale };
      this.brush.glaze({ cubes: [[0, 0, 0]], model: modelOf(small) }, CLEAR, dashes, 1.3, true);
    }
  }

  /** See-through, and only its nearest faces. What the build hides of it shows faintly. @param {NonNullable<Scene["guide"]>} guide */
  showGuide({ piece, pose }) {
    const { gl, brush } = this;
    brush.mode(gl.GREATER, "clear");
    brush.piece(piece, pose, clearFinish(piece, 0.25));
    brush.mode(gl.LEQUAL, "solid");
    gl.colorMask(false, false, false, false);
    brush.piece(piece, pose, finishOf(piece));
    gl.colorMask(true, true, true, true);
    brush.mode(gl.LEQUAL, "clear");
    brush.piece(piece, pose, clearFinish(piece, 0.66));
  }
}
