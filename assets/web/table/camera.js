// The eye: a turntable view that keeps the area in its part of the canvas. Positions are in CSS pixels.

import { bounds, clamp, distance, dot, minus, plus, product, times } from "../base/vectors.js";

/** @typedef {{azimuth: number, elevation: number}} Angle degrees anticlockwise from the front, and up */
/** @typedef {{x: number, y: number, width: number, height: number}} Rect */
/** @typedef {{origin: Vector, direction: Vector}} Ray */

export const HOME = { azimuth: 23, elevation: 47 };
const FIGURE_HOME = { ...HOME, elevation: 40 };
/** A figure is known by its side, so it is seen from lower down. Any lower, and waiting pieces hide their own cubes. @param {Task} task */
export const homeFor = (task) => (task.isFigure ? FIGURE_HOME : HOME);
/** Right, away and up. It hangs at the player's left, so three faces always differ. */
export const LAMP = [-0.566, -0.162, 0.808];
const [LOWEST, HIGHEST] = [28, 85];
const DISTANCE = 12; // in radii of the area: a mild perspective

/** Right, up, and towards the eye. @param {Angle} angle */
export function axesOf({ azimuth, elevation }) {
  const [a, e] = [(azimuth * Math.PI) / 180, (elevation * Math.PI) / 180];
  const { sin, cos } = Math;
  return [
    [cos(a), sin(a), 0],
    [-sin(a) * sin(e), cos(a) * sin(e), cos(e)],
    [sin(a) * cos(e), -cos(a) * cos(e), sin(e)],
  ];
}

/** The way to the lamp, which stays with the player. @param {Vector[]} axes of the eye */
export const lightOf = ([[x, y]]) => [LAMP[0] * x - LAMP[1] * y, LAMP[0] * y + LAMP[1] * x, LAMP[2]];

/** @param {Ray} ray @param {number} z */
export function atHeight({ origin, direction }, z) {
  return plus(origin, times(direction, (z - origin[2]) / direction[2]));
}

export class Camera {
  angle = HOME;
  axes = axesOf(HOME);
  eye = [0, 0, 1];
  zoom = 1;
  /** Where on the canvas the eye looks. */
  centre = [0, 0];
  /** The canvas's. */
  size = [300, 300];
  /** The pixels that a cube's edge takes. */
  cube = 1;
  /** @type {number[]} */
  matrix = [];

  /** The side of the table that the player is nearest: quarters anticlockwise from the front. */
  get side() {
    return Math.round(this.angle.azimuth / 90) % 4;
  }

  /** @param {number} across @param {number} up */
  orbit(across, up) {
    const azimuth = (((this.angle.azimuth + across) % 360) + 360) % 360;
    this.angle = { azimuth, elevation: clamp(this.angle.elevation + up, LOWEST, HIGHEST) };
  }

  /** Fits the points to a part of the canvas. @param {Vector[]} points @param {Rect} rect @param {Vector} canvas its size */
  frame(points, rect, [width, height]) {
    this.size = [width, height];
    this.axes = axesOf(this.angle);
    const { middle } = bounds(points);
    const reach = DISTANCE * Math.max(3, ...points.map((point) => distance(point, middle)));
    this.eye = plus(middle, times(this.axes[2], reach));
    const seen = bounds(points.map((point) => this.slopes(point)));
    // A small area leaves room for a piece that sticks out.
    const most = (reach * Math.min(rect.width, rect.height)) / 4;
    this.zoom = Math.min(rect.width / seen.size[0], rect.height / seen.size[1], most);
    this.cube = this.zoom / reach;
    this.centre = minus([rect.x + rect.width / 2, rect.y + rect.height / 2], times(seen.middle, this.zoom));

    const [near, far] = [reach / 4, reach * 5];
    const lens = [
      [(2 * this.zoom) / width, 0, 0, 0],
      [0, (2 * this.zoom) / height, 0, 0],
      [1 - (2 * this.centre[0]) / width, (2 * this.centre[1]) / height - 1, (far + near) / (near - far), -1],
      [0, 0, (2 * far * near) / (near - far), 0],
    ];
    const view = [0, 1, 2].flatMap((k) => [...this.axes.map((axis) => axis[k]), 0]);
    this.matrix = product(lens.flat(), [...view, ...this.axes.map((axis) => -dot(axis, this.eye)), 1]);
  }

  /** @param {Vector} point */
  slopes(point) {
    const seen = minus(point, this.eye);
    const depth = dot(seen, this.axes[2]);
    return [-dot(seen, this.axes[0]) / depth, dot(seen, this.axes[1]) / depth];
  }

  /** @param {Vector} point */
  project(point) {
    return plus(this.centre, times(this.slopes(point), this.zoom));
  }

  /** @param {Vector} spot @returns {Ray} */
  ray(spot) {
    const [across, down] = times(minus(spot, this.centre), 1 / this.zoom);
    const [right, up, back] = this.axes;
    const direction = minus(minus(times(right, across), times(up, down)), back);
    // Above the horizon there is no table to point at.
    direction[2] = Math.min(direction[2], -0.05);
    return { origin: this.eye, direction };
  }
}
