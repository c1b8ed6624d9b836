// Draws single things with WebGL 2 and the window's shaders: a piece, shadows, glass, a picture.

import { box } from "../base/box.js";
import { plus, product, unit } from "../base/vectors.js";
import { colour } from "../drawing/paints.js";
import { sharpness } from "../drawing/pens.js";
import { lightOf } from "./camera.js";
import { modelOf } from "./glider.js";
import { Mesh, Program, texture } from "./gl.js";
import { confettiMesh, cubeMesh, glassMesh, shadowMesh, SQUARE } from "./meshes.js";

/** @typedef {{colour: Colour, ink: Colour, rim: Colour, mark: Vector}} Finish */
/** @typedef {{cubes: Vector[], model: number[]}} Body some cubes, and the matrix that puts them in the world */

const NO_COLOUR = "#version 300 es\nout lowp vec4 pixel;\nvoid main() { pixel = vec4(0.0); }";
const MOST_MESHES = 64;
const FACE = { cube: 3, side: 3, bends: 4 };
// How dark it is without the lamp, and without the sky.
const SHADOWS = [0.52, 0.5];
const STRAIGHT_DOWN = { light: [0, 0, 1], darkness: [0.72, 0] };

/** The matrix of a picture that lies flat. @param {Vector} centre @param {Vector} half */
export const flat = ([x, y, z = 0], [a, b]) => [a, 0, 0, 0, 0, b, 0, 0, 0, 0, 1, 0, x, y, z, 1];

export class Brush {
  /** The one used last comes last. @type {Map<string, Mesh>} */
  meshes = new Map();

  /** @param {WebGL2RenderingContext} gl @param {Camera} camera */
  constructor(gl, camera) {
    this.gl = gl;
    this.camera = camera;
    this.pieces = new Program(gl, box.shaders.piece, { position: 3, normal: 3, face: 3 });
    this.shadows = new Program(gl, box.shaders.shadow, { ...FACE, caster: 3, corner: 2 });
    this.pictures = new Program(gl, box.shaders.picture, { corner: 2 });
    this.glass = new Program(gl, box.shaders.glass, { ...FACE, corner: 2 });
    this.depths = new Program(gl, [box.shaders.glass[0], NO_COLOUR], this.glass.attributes);
    this.lamp = STRAIGHT_DOWN;
    this.scraps = new Program(gl, box.shaders.confetti, { corner: 2, flight: 3, paint: 3 });
    this.square = new Mesh(this.pictures, [SQUARE]);
    const paints = Object.values(box.paints.pieces).map((marks) => colour(marks[0][0]));
    this.shower = new Mesh(this.scraps, [confettiMesh(paints)]);
    this.marks = texture(gl, box.marks);
    gl.enable(gl.CULL_FACE);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
  }

  /** Follows the camera. */
  aim() {
    const { matrix: camera, axes } = this.camera;
    const light = lightOf(axes);
    this.lamp = { light, darkness: SHADOWS };
    this.pieces.use({ camera, light, halfway: unit(plus(light, axes[2])) });
    this.glass.use({ camera, light });
    this.shadows.use({ camera });
  }

  /** Glass is see-through, but hides other glass. @param {number | null} depth the test, if any @param {"solid" | "glass" | "clear"} look */
  mode(depth, look) {
    const { gl } = this;
    gl[depth ? "enable" : "disable"](gl.DEPTH_TEST);
    gl[look === "solid" ? "disable" : "enable"](gl.BLEND);
    gl.depthMask(look !== "clear");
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

  /** The outer faces of some cubes, nearest first. @param {Vector[]} cubes */
  faces(cubes) {
    const towardsEye = this.camera.axes[2].map((part) => Math.round(4 * part));
    return this.mesh(`faces ${cubes} ${towardsEye}`, this.glass, () => [glassMesh(cubes, towardsEye)]);
  }

  /** @param {Piece} piece @param {Pose} pose @param {Finish} finish @param {boolean[]} [only] which of its cubes */
  piece({ cubes }, pose, finish, only) {
    this.gl.bindTexture(this.gl.TEXTURE_2D, this.marks);
    this.pieces.use({ ...finish, model: modelOf(pose) });
    this.mesh(`piece ${cubes}`, this.pieces, () => cubes.map((cube) => cubeMesh(cube, cubes))).draw(only);
  }

  /** Leaves no colour, but hides what is drawn behind it afterwards. @param {Body} body */
  depthOf({ cubes, model }) {
    const { gl } = this;
    this.mode(gl.LEQUAL, "solid");
    gl.colorMask(false, false, false, false);
    this.depths.use({ camera: this.camera.matrix, model });
    this.faces(cubes).draw();
    gl.colorMask(true, true, true, true);
  }

  /**
   * The shadows that one body casts on another, or on itself, and on the table.
   * @param {Body} body @param {Body} by @param {boolean} table
   * @param {boolean} beneath they fall straight down, and so show which squares a piece is over
   */
  shade({ cubes, model }, by, table, beneath = false) {
    this.shadows.use({ receiver: model, model: by.model, ...(beneath ? STRAIGHT_DOWN : this.lamp) });
    const key = `shadow ${cubes} ${by.cubes} ${table}`;
    this.mesh(key, this.shadows, () => [shadowMesh(cubes, by.cubes, table)]).draw();
  }

  /** Glass, or with a clear tint an outline. @param {Body} body @param {Colour} tint @param {Colour} edge @param {number} width in pixels, beside a cube of 80 */
  glaze({ cubes, model }, tint, edge, width, dashed = false) {
    const stroke = [width * Math.max(this.camera.cube / 80, 0.75) * sharpness(), +dashed];
    this.glass.use({ model, tint, colour: edge, stroke });
    this.faces(cubes).draw();
  }

  /** @param {WebGLTexture} image @param {number[]} model @param {number} repeats @param {Vector} lamp */
  picture(image, model, repeats = 1, lamp = [0, 0], faded = 0) {
    this.gl.bindTexture(this.gl.TEXTURE_2D, image);
    this.pictures.use({ model: product(this.camera.matrix, model), repeats, lamp, faded });
    this.square.draw();
  }

  /** Covers the canvas. @param {WebGLTexture} image */
  copy(image) {
    const { gl } = this;
    this.mode(null, "solid");
    gl.bindTexture(gl.TEXTURE_2D, image);
    this.pictures.use({ model: flat([0, 0], [1, -1]), repeats: 1, lamp: [0, 0], faded: 0 });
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
