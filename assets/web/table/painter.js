// Draws a scene with WebGL 2 and the window's shaders.

import { box } from "../base/box.js";
import { bounds, distance, minus, plus, product, times, unit } from "../base/vectors.js";
import { cardImage } from "../drawing/card.js";
import {
  colour,
  CROSS,
  edgeInk,
  faded,
  GOLD,
  INK,
  markCell,
  markInk,
  pieceColour,
  shaded,
  WHITE,
} from "../drawing/paints.js";
import { Backup } from "./backup.js";
import { located, modelOf } from "./figure.js";
import { Mesh, Program, texture } from "./gl.js";
import { confettiMesh, cubeMesh, shadowMesh, SQUARE } from "./meshes.js";
import { askedImage, gapImage, ringImage } from "./pictures.js";
import { hiddenCubes } from "./sight.js";

/** @typedef {import("../base/vectors.js").Vector} Vector */
/** @typedef {import("../puzzle/task.js").Piece} Piece */
/** @typedef {import("./figure.js").Pose} Pose */
/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {ReturnType<typeof finishOf>} Finish */

export const CHEERING = 2200; // milliseconds
const [TABLE_REACH, WOOD_WIDTH] = [60, 15];
const CROSSED = { ink: WHITE, mark: markCell(CROSS) };

/** @param {Vector} centre @param {Vector} half */
const flat = ([x, y, z = 0], [a, b]) => [a, 0, 0, 0, 0, b, 0, 0, 0, 0, 1, 0, x, y, z, 1];

/** @param {Piece} piece @param {number} light */
function finishOf(piece, light = 1) {
  const paint = shaded(pieceColour(piece), light);
  return { colour: paint, ink: markInk(piece), rim: edgeInk(piece), mark: markCell(piece.mark) };
}

/** @param {Piece} piece @param {number} opacity @param {number[]} rim */
function clearFinish(piece, opacity, rim) {
  const { colour: paint, ink, mark } = finishOf(piece, 1.1);
  return { colour: faded(paint, opacity), ink: faded(ink, opacity / 2), rim, mark };
}

export class Painter {
  /** @param {WebGL2RenderingContext} gl @param {import("./camera.js").Camera} camera */
  constructor(gl, camera) {
    this.gl = gl;
    this.camera = camera;
    this.pieces = new Program(gl, box.shaders.piece, { position: 3, normal: 3, face: 3 });
    this.shadows = new Program(gl, box.shaders.shadow, { position: 3, corner: 2 });
    this.pictures = new Program(gl, box.shaders.picture, { corner: 2 });
    this.confetti = new Program(gl, box.shaders.confetti, { corner: 2, flight: 3, paint: 3 });
    this.backup = new Backup(gl);
    this.square = new Mesh(this.pictures, SQUARE);
    this.cube = new Mesh(this.pieces, cubeMesh([0, 0, 0], []));
    const paints = Object.values(box.paints.pieces).map((marks) => colour(marks[0][0]));
    this.scraps = new Mesh(this.confetti, confettiMesh(paints));
    this.wood = texture(gl, box.wood, true);
    this.marks = texture(gl, box.marks);
    this.ring = texture(gl, ringImage());
    this.gap = texture(gl, gapImage());
    this.asked = texture(gl, askedImage());
    /** By shape, so there are never more than a box has pieces. @type {Map<string, {cubes: Mesh[], shadow: Mesh}>} */
    this.shapes = new Map();
    /** @type {{scene: Scene, sheet: WebGLTexture, model: number[]} | null} */
    this.card = null;
    /** A piece gets a new pose when the table turns, too. @type {WeakMap<Pose, Vector[]>} */
    this.hidden = new WeakMap();
    gl.enable(gl.CULL_FACE);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** All but the piece in hand. @param {Scene} scene @param {(piece: Piece) => boolean} shows whether a piece is in the part being drawn */
  resting(scene, shows) {
    const { gl, camera } = this;
    // The lamp hangs over the player's left shoulder from any side, so three faces always differ.
    const [right, , eye] = camera.axes;
    const light = unit(plus(times(right, -0.55), [0.3 * right[1], -0.3 * right[0], 1]));
    this.pieces.use({ camera: camera.matrix, light, halfway: unit(plus(light, eye)) });
    this.shadows.use({ camera: camera.matrix, light, strength: 0.55 });
    const poses = /** @type {[Piece, Pose][]} */ (
      [...scene.figures].map(([piece, { pose }]) => [piece, pose])
    );
    const resting = poses.filter(([piece]) => piece !== scene.held?.piece && shows(piece));

    gl.depthMask(true);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    this.backdrop(scene);
    for (const [piece, pose] of resting) {
      if (piece === scene.chosen) this.circle(piece, pose);
      this.shadow(piece, pose);
    }
    this.mode(gl.LEQUAL, false);
    for (const [piece, pose] of resting) {
      this.finish(
        modelOf(pose),
        piece === scene.hinted ? { ...finishOf(piece, 1.2), rim: GOLD } : finishOf(piece),
      );
      for (const mesh of this.shape(piece).cubes) mesh.draw();
    }
    // What follows leaves the depth alone, so that it serves for every frame of a drag.
    gl.depthMask(false);
    this.showHidden(scene, resting);
    if (scene.guide) {
      const { piece, pose } = scene.guide;
      const clear = clearFinish(piece, 0.45, INK);
      this.mode(null, true);
      this.sorted(piece, pose, () => clear);
    }
  }

  /** @param {Scene} scene */
  moving(scene) {
    const { gl } = this;
    const pose = scene.held && scene.figures.get(scene.held.piece)?.pose;
    if (scene.held && pose) {
      const { piece, faults, fits } = scene.held;
      this.mode(gl.LEQUAL, true);
      this.shadow(piece, pose);
      // One solid shape in its own colour. What stands in front of it turns to glass (H14).
      const own = fits ? { ...finishOf(piece), rim: WHITE } : finishOf(piece);
      // Where it shares a face with a piece that it runs into, it wins.
      gl.enable(gl.POLYGON_OFFSET_FILL);
      gl.polygonOffset(-1, -8);
      const finish = (/** @type {number} */ index) => (faults[index] ? { ...own, ...CROSSED } : own);
      const glass = faded(own.colour, 0.8);
      this.mode(gl.GREATER, true);
      this.sorted(piece, pose, (index) => ({ ...finish(index), colour: glass }));
      this.mode(gl.LEQUAL, false);
      this.sorted(piece, pose, finish);
      gl.disable(gl.POLYGON_OFFSET_FILL);
    }
    this.mode(null, true);
    if (scene.asked) this.picture(this.asked, flat(scene.asked, [0.5, 0.5]));
    if (scene.cheeredAt !== null) this.cheer(performance.now() - scene.cheeredAt);
  }

  /** @param {Scene} scene */
  backdrop(scene) {
    const { gl } = this;
    if (this.card?.scene !== scene) {
      if (this.card) gl.deleteTexture(this.card.sheet);
      const { image, middle, half } = cardImage(scene.task.squares, scene.level);
      this.card = { scene, sheet: texture(gl, image), model: flat(middle, half) };
    }
    this.mode(null, false);
    const lamp = [1 / gl.drawingBufferWidth, 1 / gl.drawingBufferHeight];
    this.picture(this.wood, flat([0, 0], [TABLE_REACH, TABLE_REACH]), (2 * TABLE_REACH) / WOOD_WIDTH, lamp);
    this.mode(null, true);
    this.picture(this.card.sheet, this.card.model);
  }

  /** @param {Piece} piece @param {Pose} pose */
  circle(piece, pose) {
    const { middle, size } = bounds(piece.cubes.map((cube) => located(pose, cube).slice(0, 2)));
    const radius = Math.hypot(size[0] + pose.scale, size[1] + pose.scale) * 0.5;
    this.picture(this.ring, flat(middle, [radius, radius]));
  }

  /** A gap behind a wall, and a cube behind its own piece, show through what hides them (H18). @param {Scene} scene @param {[Piece, Pose][]} resting */
  showHidden(scene, resting) {
    const { gl, camera } = this;
    this.mode(gl.GREATER, true);
    for (const [x, y, z] of scene.gaps) this.picture(this.gap, flat([x, y, z + 0.02], [0.5, 0.5]));
    this.mode(null, true);
    for (const [piece, pose] of resting.filter(([each]) => scene.waiting.includes(each))) {
      const hidden = this.hidden.get(pose) ?? hiddenCubes(piece, pose, camera.eye);
      this.hidden.set(pose, hidden);
      for (const cube of hidden) {
        this.finish(modelOf({ ...pose, pivot: minus(pose.pivot, cube) }), clearFinish(piece, 0.4, WHITE));
        this.cube.draw();
      }
    }
  }

  /** The furthest cube first. @param {Piece} piece @param {Pose} pose @param {(index: number) => Finish} finish */
  sorted(piece, pose, finish) {
    const model = modelOf(pose);
    const away = piece.cubes.map((cube) => distance(located(pose, cube), this.camera.eye));
    for (const index of [...away.keys()].sort((a, b) => away[b] - away[a])) {
      this.finish(model, finish(index));
      this.shape(piece).cubes[index].draw();
    }
  }

  /** @param {number} milliseconds */
  cheer(milliseconds) {
    const { gl } = this;
    if (milliseconds > CHEERING) return;
    this.mode(null, true);
    this.confetti.use({ time: milliseconds / 900, aspect: gl.drawingBufferWidth / gl.drawingBufferHeight });
    gl.disable(gl.CULL_FACE);
    this.scraps.draw();
    gl.enable(gl.CULL_FACE);
  }

  /** @param {number | null} depth the test, if any @param {boolean} blend */
  mode(depth, blend) {
    const { gl } = this;
    gl[depth ? "enable" : "disable"](gl.DEPTH_TEST);
    gl[blend ? "enable" : "disable"](gl.BLEND);
    if (depth) gl.depthFunc(depth);
  }

  /** @param {Piece} piece */
  shape({ cubes }) {
    const made = this.shapes.get(String(cubes)) ?? {
      cubes: cubes.map((cube) => new Mesh(this.pieces, cubeMesh(cube, cubes))),
      shadow: new Mesh(this.shadows, shadowMesh(cubes)),
    };
    this.shapes.set(String(cubes), made);
    return made;
  }

  /** @param {number[]} model @param {Finish} finish */
  finish(model, finish) {
    this.gl.bindTexture(this.gl.TEXTURE_2D, this.marks);
    this.pieces.use({ ...finish, model });
  }

  /** @param {Piece} piece @param {Pose} pose */
  shadow(piece, pose) {
    this.shadows.use({ model: modelOf(pose) });
    this.shape(piece).shadow.draw();
  }

  /** Covers the canvas. @param {WebGLTexture} image */
  copy(image) {
    const { gl } = this;
    this.mode(null, false);
    gl.disable(gl.CULL_FACE);
    gl.bindTexture(gl.TEXTURE_2D, image);
    this.pictures.use({ model: flat([0, 0], [1, -1]), repeats: 1, lamp: [0, 0] });
    this.square.draw();
    gl.enable(gl.CULL_FACE);
  }

  /** @param {WebGLTexture} image @param {number[]} model @param {number} repeats @param {Vector} lamp */
  picture(image, model, repeats = 1, lamp = [0, 0]) {
    this.gl.bindTexture(this.gl.TEXTURE_2D, image);
    this.pictures.use({ model: product(this.camera.matrix, model), repeats, lamp });
    this.square.draw();
  }
}
