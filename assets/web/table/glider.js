// A piece as it is seen, gliding to where it is. Nothing waits for it.

import { reducedMotion } from "../base/dom.js";
import { distance, dot, matrixOf, minus, plus, swung, times, turned } from "../base/vectors.js";

/** @typedef {{attitude: Vector, pivot: Vector, at: Vector, scale: number}} Pose `pivot`, in the piece, is `at` */

const HALF_LIFE = 22; // milliseconds
const CLEAR = 0.25; // of a cube: so near one leg's end, a glide begins the next

/** Where a point of the piece is. @param {Pose} pose @param {Vector} point */
export function located({ attitude, pivot, at, scale }, point) {
  return plus(at, times(turned(matrixOf(attitude), minus(point, pivot)), scale));
}

/** The pose as a 4 x 4 matrix. @param {Pose} pose */
export function modelOf(pose) {
  const [a, b, c, d, e, f, g, h, i] = times(matrixOf(pose.attitude), pose.scale);
  return [a, b, c, 0, d, e, f, 0, g, h, i, 0, ...located(pose, [0, 0, 0]), 1];
}

export class Glider {
  /** @param {Pose} pose */
  constructor(pose) {
    this.pose = this.goal = pose;
  }

  get moving() {
    return this.pose !== this.goal;
  }

  /** @param {Pose} goal @param {boolean} glide */
  go(goal, glide) {
    if (JSON.stringify(goal) !== JSON.stringify(this.goal)) {
      this.goal = goal;
      this.pose = { ...this.pose, pivot: goal.pivot, at: located(this.pose, goal.pivot) };
    }
    if (!glide || reducedMotion.matches) this.pose = this.goal;
  }

  /** @param {number} milliseconds */
  advance(milliseconds) {
    const { pose, goal } = this;
    if (pose === goal) return;
    const share = 1 - 0.5 ** (milliseconds / HALF_LIFE);
    const attitude = swung(pose.attitude, goal.attitude, share * 0.75);
    const scale = pose.scale + (goal.scale - pose.scale) * share;
    const [across, along, up] = minus(goal.at, pose.at);
    // It rises before it moves aside, and sinks after, so that it passes over what is built (H14).
    const aside = up * (1 - share) ** 2 > CLEAR ? 0 : share;
    const climb = up > 0 ? 1 - (1 - share) ** 2 : Math.hypot(across, along) * (1 - share) > CLEAR ? 0 : share;
    const at = plus(pose.at, [across * aside, along * aside, up * climb]);
    const left = distance(at, goal.at) + Math.abs(scale - goal.scale);
    const there = left < 0.03 && Math.abs(dot(attitude, goal.attitude)) > 0.99998;
    this.pose = there ? goal : { attitude, pivot: goal.pivot, at, scale };
  }
}
