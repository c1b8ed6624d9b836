// Draws a scene with WebGL 2 and the window's shaders.

import { box } from "../base/box.js";
import { bounds, minus, plus, product, times, unit } from "../base/vectors.js";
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
import { located, modelOf } from "./figure.js";
import { Mesh, Program, texture } from "./gl.js";
import { confettiMesh, cubeMesh, shadowMesh, SQUARE } from "./meshes.js";
import { askedImage, gapImage, ringImage } from "./pictures.js";
import { hiddenCubes } from "./sight.js";

/** @typedef {import("../base/vectors.js").Vector} Vector */
/** @typedef {import("../puzzle/task.js").Piece} Piece */
/** @typedef {import("./figure.js").Pose} Pose */
/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./gl.js").Uniforms} Uniforms */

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
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** @param {Scene} scene @param {(piece: Piece) => boolean} shows whether a piece is in the part being drawn */
  draw(scene, shows) {
    const { gl, camera } = this;
    // The lamp hangs over the player's left shoulder from any side, so three faces always differ.
    const [right, , eye] = camera.axes;
    const light = unit(plus(times(right, -0.55), [0.3 * right[1], -0.3 * right[0], 1]));
    this.pieces.use({ camera: camera.matrix, light, halfway: unit(plus(light, eye)) });
    this.shadows.use({ camera: camera.matrix, light, strength: 0.55 });
    const poses = /** @type {[Piece, Pose][]} */ (
      [...scene.figures].map(([piece, { pose }]) => [piece, pose])
    );
    const seen = poses.filter(([piece]) => shows(piece));
    const resting = seen.filter(([piece]) => piece !== scene.held?.piece);

    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    this.backdrop(scene);
    for (const [piece, pose] of seen) {
      if (piece === scene.chosen) this.circle(piece, pose);
      this.shadows.use({ model: modelOf(pose) });
      this.shape(piece).shadow.draw();
    }
    gl.enable(gl.CULL_FACE);
    this.mode(gl.LEQUAL, false);
    for (const [piece, pose] of resting) {
      this.solid(
        piece,
        pose,
        piece === scene.hinted ? { ...finishOf(piece, 1.2), rim: GOLD } : finishOf(piece),
      );
    }
    this.showHidden(scene, resting);
    if (scene.guide)
      this.inFront(scene.guide.piece, scene.guide.pose, clearFinish(scene.guide.piece, 0.58, INK), 0.58);
    for (const [piece, pose] of seen) if (scene.held?.piece === piece) this.hand(scene.held, pose);
    gl.disable(gl.CULL_FACE);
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
    gl.depthMask(false);
    this.mode(gl.GREATER, true);
    for (const [x, y, z] of scene.gaps) this.picture(this.gap, flat([x, y, z + 0.02], [0.5, 0.5]));
    this.mode(null, true);
    gl.bindTexture(gl.TEXTURE_2D, this.marks);
    for (const [piece, pose] of resting.filter(([each]) => scene.waiting.includes(each))) {
      const hidden = this.hidden.get(pose) ?? hiddenCubes(piece, pose, camera.eye);
      this.hidden.set(pose, hidden);
      for (const cube of hidden) {
        this.pieces.use({
          ...clearFinish(piece, 0.4, WHITE),
          model: modelOf({ ...pose, pivot: minus(pose.pivot, cube) }),
        });
        this.cube.draw();
      }
    }
    gl.depthMask(true);
  }

  /** One solid shape in its own colour; what would hide it turns to glass (H14). @param {NonNullable<Scene["held"]>} held @param {Pose} pose */
  hand({ piece, faults, fits }, pose) {
    const look = fits ? { ...finishOf(piece), rim: WHITE } : finishOf(piece);
    this.mode(this.gl.LEQUAL, false);
    this.solid(piece, pose, look, faults);
    this.inFront(piece, pose, look, fits ? 0.85 : 1, faults);
  }

  /** Only its nearest faces, over all else. @param {Piece} piece @param {Pose} pose @param {Uniforms} look @param {number} opacity @param {boolean[]} faults */
  inFront(piece, pose, look, opacity, faults = []) {
    const { gl } = this;
    const whole = { ...finishOf(piece), ...look };
    this.mode(gl.LEQUAL, true);
    gl.depthRange(0, 0.5);
    gl.colorMask(false, false, false, false);
    this.solid(piece, pose, whole);
    gl.colorMask(true, true, true, true);
    this.solid(piece, pose, { ...whole, colour: faded(whole.colour, opacity) }, faults);
    gl.depthRange(0, 1);
  }

  /** @param {number} milliseconds */
  cheer(milliseconds) {
    const { gl } = this;
    if (milliseconds > CHEERING) return;
    this.mode(null, true);
    this.confetti.use({ time: milliseconds / 900, aspect: gl.drawingBufferWidth / gl.drawingBufferHeight });
    this.scraps.draw();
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

  /** @param {Piece} piece @param {Pose} pose @param {Uniforms} look @param {boolean[]} faults */
  solid(piece, pose, look, faults = []) {
    this.gl.bindTexture(this.gl.TEXTURE_2D, this.marks);
    this.pieces.use({ ...look, model: modelOf(pose) });
    const { cubes } = this.shape(piece);
    cubes.forEach((mesh, index) => faults[index] || mesh.draw());
    if (faults.includes(true)) this.pieces.use(CROSSED);
    cubes.forEach((mesh, index) => faults[index] && mesh.draw());
  }

  /** @param {WebGLTexture} image @param {number[]} model @param {number} repeats @param {Vector} lamp */
  picture(image, model, repeats = 1, lamp = [0, 0]) {
    this.gl.bindTexture(this.gl.TEXTURE_2D, image);
    this.pictures.use({ model: product(this.camera.matrix, model), repeats, lamp });
    this.square.draw();
  }
}
