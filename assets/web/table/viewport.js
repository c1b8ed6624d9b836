// The one WebGL canvas. It draws only when something has changed, and only round what has.

import { make } from "../base/dom.js";
import { bounds, clamp, minus, plus, times } from "../base/vectors.js";
import { sharpness } from "../drawing/pens.js";
import { CORNERS } from "../puzzle/turns.js";
import { Camera, lightOf } from "./camera.js";
import { located } from "./glider.js";
import { CHEERING, hopOf, isUnderWay, Painter } from "./painter.js";

const RETRY = 1000; // milliseconds

/** @typedef {{key: string, pose: object, matrix: object, layer: "resting" | "moving", box: Vector[]}} Drawn */

export class NoWebGL extends Error {}

/** @param {boolean} antialias */
function context(antialias) {
  // It keeps its alpha, though every pixel is opaque: a copy without one is slower.
  const gl = make("canvas").getContext("webgl2", { preserveDrawingBuffer: true, antialias });
  if (!gl) throw new NoWebGL();
  return gl;
}

/** @param {WebGL2RenderingContext} gl */
function inSoftware(gl) {
  const name = gl.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER;
  return /swiftshader|llvmpipe|basic render/i.test(gl.getParameter(name));
}

export class Viewport {
  /** @param {() => void} resized */
  constructor(resized) {
    /** It takes the input, and outlasts the canvas in it. */
    this.surface = make("div", "surface");
    this.element = make("div", "viewport", this.surface);
    this.camera = new Camera();
    this.size = [300, 300];
    /** @type {Scene | null} */
    this.scene = null;
    /** What the canvas shows of each piece, and in which two corners. @type {Map<Piece, Drawn>} */
    this.drawn = new Map();
    /** What it shows of all that is not a piece. When this differs, everything is drawn anew. */
    this.setting = "";
    this.frame = this.lastFrame = 0;

    this.painter = this.newCanvas();
    new ResizeObserver(([{ contentRect }]) => {
      if (!contentRect.width || !contentRect.height) return;
      this.size = [contentRect.width, contentRect.height];
      this.setting = "";
      resized();
      this.paint();
    }).observe(this.element);
  }

  newCanvas() {
    let gl = context(true);
    // Multisampling is slow in software, and there a sharp screen does without.
    if (sharpness() === 2 && inSoftware(gl)) gl = context(false);
    const canvas = /** @type {HTMLCanvasElement} */ (gl.canvas);
    let retry = 0;
    const recover = (/** @type {Painter} */ painter) => {
      this.painter = painter;
      clearInterval(retry);
      this.setting = "";
      this.redraw();
    };
    canvas.addEventListener("webglcontextlost", (event) => {
      // This asks for the context back. Not every browser gives it, so a new canvas is tried as well.
      event.preventDefault();
      retry = setInterval(() => {
        try {
          if (!document.hidden) recover(this.newCanvas());
        } catch (error) {
          if (!(error instanceof NoWebGL)) throw error;
        }
      }, RETRY);
    });
    canvas.addEventListener("webglcontextrestored", () => {
      if (canvas.parentNode) recover(new Painter(gl, this.camera));
    });
    this.surface.replaceChildren(canvas);
    return new Painter(gl, this.camera);
  }

  /** @param {Scene} scene */
  show(scene) {
    this.scene = scene;
    this.setting = "";
    this.drawn.clear();
  }

  redraw() {
    if (this.frame) return;
    this.lastFrame = performance.now() - 8;
    this.frame = requestAnimationFrame(() => this.animate());
  }

  animate() {
    const now = performance.now();
    const gliders = [...(this.scene?.gliders.values() ?? [])];
    for (const glider of gliders) glider.advance(now - this.lastFrame);
    this.lastFrame = now;
    const moving = gliders.some((glider) => glider.moving) || this.cheering;
    this.paint();
    this.frame = moving ? requestAnimationFrame(() => this.animate()) : 0;
  }

  get cheering() {
    return performance.now() < (this.scene?.cheeredAt ?? -Infinity) + CHEERING;
  }

  paint() {
    const { scene, camera, painter } = this;
    const { gl } = painter;
    const { canvas } = gl;
    if (!scene || gl.isContextLost()) return;
    const [width, height] = this.size.map((length) => Math.round(length * sharpness()));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const marks = [scene.gaps, scene.asked, scene.guide?.pose, scene.hinted?.name];
    const glass = [scene.empty, !scene.held?.fills.length, isUnderWay(scene)];
    const setting = JSON.stringify([width, camera.matrix, marks, glass, this.cheering, hopOf(scene)]);
    const { resting, moving } = this.changes(scene);
    if (setting !== this.setting) resting.push([0, 0], this.size);
    if (this.cheering) moving.push([0, 0], this.size);
    this.setting = setting;

    gl.viewport(0, 0, width, height);
    gl.enable(gl.SCISSOR_TEST);
    if (resting.length) {
      const rect = this.clip(resting);
      painter.resting(scene, this.within(resting));
      painter.backup.keep(rect);
    }
    if (resting.length || moving.length) {
      const rect = this.clip([...resting, ...moving]);
      // A multisampled edge blends otherwise once it has been copied, so there every frame is made from the copy.
      if (moving.length || painter.backup.smooth)
        painter.backup.restore(rect, (image) => painter.brush.copy(image));
      painter.moving(scene);
    }
  }

  /** Tells whether a piece reaches into the box round these points. @param {Vector[]} corners */
  within(corners) {
    const { low, high } = bounds(corners);
    return (/** @type {Piece} */ piece) => {
      const [from, to] = this.drawn.get(piece)?.box ?? [low, high];
      return [0, 1].every((k) => from[k] <= high[k] + 1 && to[k] >= low[k] - 1);
    };
  }

  /** Draws only round these points from now on. @param {Vector[]} corners */
  clip(corners) {
    const { gl } = this.painter;
    const size = [gl.canvas.width, gl.canvas.height];
    const { low, high } = bounds(corners);
    const [left, top] = low.map((part, k) => clamp(Math.floor(part * sharpness()), 0, size[k]));
    const [right, bottom] = high.map((part, k) => clamp(Math.ceil(part * sharpness()), 0, size[k]));
    gl.scissor(left, size[1] - bottom, right - left, bottom - top);
    return [left, size[1] - bottom, right - left, bottom - top];
  }

  /** The corners round each piece that looks different now, where it was and where it is. @param {Scene} scene */
  changes(scene) {
    const { camera } = this;
    /** @type {Record<"resting" | "moving", Vector[]>} */
    const corners = { resting: [], moving: [] };
    for (const [piece, { pose }] of scene.gliders) {
      const held = scene.held?.piece === piece ? scene.held : null;
      const ringed = scene.chosen === piece;
      const key = String([ringed, scene.waiting.includes(piece), held?.faults, held?.fills, held?.beneath]);
      const before = this.drawn.get(piece);
      if (key === before?.key && pose === before.pose && camera.matrix === before.matrix) continue;
      // A piece that fits changes the glass, and shades its neighbours.
      const room = held?.fills.length ? scene.task.room : [];
      const { low, high } = bounds([
        ...this.extent(piece, pose, ringed, Boolean(held?.beneath.length)),
        ...room.flatMap((cube) =>
          [cube, plus(cube, [0, 0, 1])].flatMap((floor) => this.cornersOf(floor, 0.52)),
        ),
      ]);
      const layer = held ? "moving" : "resting";
      this.drawn.set(piece, { key, pose, matrix: camera.matrix, layer, box: [low, high] });
      corners[layer].push(low, high);
      if (before) corners[before.layer].push(...before.box);
    }
    return corners;
  }

  /** The corners, on the canvas, of a square that lies flat. @param {Vector} middle @param {number} half */
  cornersOf([x, y, z], half) {
    return [-half, half].flatMap((a) => [-half, half].map((b) => this.camera.project([x + a, y + b, z])));
  }

  /** Points on the canvas, round a piece and its shadows. @param {Piece} piece @param {Pose} pose @param {boolean} ringed @param {boolean} rides */
  extent(piece, pose, ringed, rides) {
    const { camera } = this;
    const light = rides ? [0, 0, 1] : lightOf(camera.axes);
    return piece.cubes.flatMap((cube) => {
      const at = located(pose, cube);
      const [x, y, z] = at;
      const corners = CORNERS.map((corner) => camera.project(located(pose, plus(cube, corner))));
      // As shadow.vert casts them: one straight down, and one away from the lamp.
      const half = rides ? 0.58 + 0.03 * z : (ringed ? 2.1 : 0.96) * pose.scale;
      const feet = [[x, y, 0], minus(at, times(light, z / light[2]))];
      return [...corners, ...feet.flatMap((foot) => this.cornersOf(foot, half))];
    });
  }
}
