// Draws single things with WebGL 2 and the window's shaders: a piece, a shadow, lines, a picture.

import { box } from "../base/box.js";
import { plus, product, times, unit } from "../base/vectors.js";
import { colour } from "../drawing/paints.js";
import { sharpness } from "../drawing/pens.js";
import { modelOf } from "./figure.js";
import { Mesh, Program, texture } from "./gl.js";
import { confettiMesh, cubeMesh, lineMesh, shadowMesh, SQUARE } from "./meshes.js";

/** @typedef {import("../base/vectors.js").Vector} Vector */
/** @typedef {import("../drawing/paints.js").Colour} Colour */
/** @typedef {import("../puzzle/task.js").Piece} Piece */
/** @typedef {import("./figure.js").Pose} Pose */
/** @typedef {{colour: Colour, ink: Colour, rim: Colour, mark: Vector}} Finish */

const NO_COLOUR = "#version 300 es\nout lowp vec4 pixel;\nvoid main() { pixel = vec4(0.0); }";
const MOST_MESHES = 64;

/** The matrix of a picture that lies flat. @param {Vector} centre @param {Vector} half */
export const flat = ([x, y, z = 0], [a, b]) => [a, 0, 0, 0, 0, b, 0, 0, 0, 0, 1, 0, x, y, z, 1];

export class Brush {
  /** The one used last comes last. @type {Map<string, Mesh>} */
  meshes = new Map();

  /** @param {WebGL2RenderingContext} gl @param {import("./camera.js").Camera} camera */
  constructor(gl, camera) {
    this.gl = gl;
    this.camera = camera;
    this.pieces = new Program(gl, box.shaders.piece, { position: 3, normal: 3, face: 3 });
    this.depths = new Program(gl, [box.shaders.piece[0], NO_COLOUR], this.pieces.attributes);
    this.shadows = new Program(gl, box.shaders.shadow, { position: 3, corner: 2 });
    this.pictures = new Program(gl, box.shaders.picture, { corner: 2 });
    this.lines = new Program(gl, box.shaders.line, { start: 3, end: 3, corner: 2 });
    this.scraps = new Program(gl, box.shaders.confetti, { corner: 2, flight: 3, paint: 3 });
    this.square = new Mesh(this.pictures, [SQUARE]);
    const paints = Object.values(box.paints.pieces).map((marks) => colour(marks[0][0]));
    this.shower = new Mesh(this.scraps, [confettiMesh(paints)]);
    this.marks = texture(gl, box.marks);
    gl.enable(gl.CULL_FACE);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** Follows the camera. The lamp hangs over the player's left shoulder, so three faces always differ. */
  aim() {
    const { matrix, axes } = this.camera;
    const [right, , eye] = axes;
    const light = unit(plus(times(right, -0.55), [0.3 * right[1], -0.3 * right[0], 1]));
    this.pieces.use({ camera: matrix, light, halfway: unit(plus(light, eye)) });
    this.shadows.use({ camera: matrix, light, strength: 0.55 });
  }

  /** What is see-through leaves the depth as it is. @param {number | null} depth the test, if any @param {"solid" | "clear"} look */
  mode(depth, look) {
    const { gl } = this;
    gl[depth ? "enable" : "disable"](gl.DEPTH_TEST);
    gl[look === "clear" ? "enable" : "disable"](gl.BLEND);
    gl.depthMask(look === "solid");
    if (depth) gl.depthFunc(depth);
  }

  /** Made when first needed. The one longest unused gives way. @param {string} key @param {Program} program @param {() => number[][][]} parts */
  mesh(key, program, parts) {
    const { meshes } = this;
    const mesh = meshes.get(key) ?? new Mesh(program, parts());
    meshes.delete(key);
    meshes.set(key, mesh);
    if (meshes.size > MOST_MESHES) {
      const [[oldKey, oldest]] = meshes;
      oldest.delete();
      meshes.delete(oldKey);
    }
    return mesh;
  }

  /** @param {Piece} piece */
  shape({ cubes }) {
    return this.mesh(`piece ${cubes}`, this.pieces, () => cubes.map((cube) => cubeMesh(cube, cubes)));
  }

  /** @param {Piece} piece @param {Pose} pose @param {Finish} finish @param {boolean[]} [only] which of its cubes */
  piece(piece, pose, finish, only) {
    this.gl.bindTexture(this.gl.TEXTURE_2D, this.marks);
    this.pieces.use({ ...finish, model: modelOf(pose) });
    this.shape(piece).draw(only);
  }

  /** Leaves no colour, but hides what is drawn behind it afterwards. @param {[Piece, Pose][]} poses */
  depthOf(poses) {
    const { gl } = this;
    this.mode(gl.LEQUAL, "solid");
    gl.colorMask(false, false, false, false);
    for (const [piece, pose] of poses) {
      this.depths.use({ camera: this.camera.matrix, model: modelOf(pose) });
      this.shape(piece).draw();
    }
    gl.colorMask(true, true, true, true);
  }

  /** @param {Piece} piece @param {Pose} pose */
  shadow({ cubes }, pose) {
    this.shadows.use({ model: modelOf(pose) });
    this.mesh(`shadow ${cubes}`, this.shadows, () => [shadowMesh(cubes)]).draw();
  }

  /**
   * @param {string} key the same for the same edges @param {() => Vector[][]} edges @param {number[]} model
   * @param {{colour: Colour, pixels: number, dashes: number}} stroke its width beside a cube of 80 pixels, and its dashes to a square
   */
  line(key, edges, model, { pixels, ...stroke }) {
    const { gl, camera } = this;
    const wide = 2 * pixels * Math.max(camera.cube / 80, 0.75) * sharpness();
    const width = [wide / gl.drawingBufferWidth, wide / gl.drawingBufferHeight];
    this.lines.use({ camera: camera.matrix, model, width, ...stroke });
    this.mesh(`lines ${key}`, this.lines, () => [lineMesh(edges())]).draw();
  }

  /** @param {WebGLTexture} image @param {number[]} model @param {number} repeats @param {Vector} lamp */
  picture(image, model, repeats = 1, lamp = [0, 0]) {
    this.gl.bindTexture(this.gl.TEXTURE_2D, image);
    this.pictures.use({ model: product(this.camera.matrix, model), repeats, lamp });
    this.square.draw();
  }

  /** Covers the canvas. @param {WebGLTexture} image */
  copy(image) {
    const { gl } = this;
    this.mode(null, "solid");
    gl.bindTexture(gl.TEXTURE_2D, image);
    this.pictures.use({ model: flat([0, 0], [1, -1]), repeats: 1, lamp: [0, 0] });
    this.twoSided(this.square);
  }

  /** @param {number} milliseconds since it was thrown */
  confetti(milliseconds) {
    const { gl } = this;
    this.scraps.use({ time: milliseconds / 900, aspect: gl.drawingBufferWidth / gl.drawingBufferHeight });
    this.twoSided(this.shower);
  }

  /** @param {Mesh} mesh */
  twoSided(mesh) {
    this.gl.disable(this.gl.CULL_FACE);
    mesh.draw();
    this.gl.enable(this.gl.CULL_FACE);
  }
}
