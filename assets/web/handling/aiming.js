// Where a piece in hand would land (H2 to H4), and the ways in which it fits over a square (H17).

import { box } from "../base/box.js";
import { bounds, distance, least, minus, plus } from "../base/vectors.js";
import { shapeKey } from "../puzzle/task.js";
import { nearestFirst, rotated } from "../puzzle/turns.js";
import { atHeight } from "../table/camera.js";

/** @typedef {{cubes: Vector[], faults: boolean[], fits: boolean}} Landing in the order of the piece's cubes */

/** @param {Vector[]} cubes @returns {Landing} */
export const fitting = (cubes) => ({ cubes, faults: cubes.map(() => false), fits: true });
/** @param {Vector} cube @param {Vector} square */
export const over = (cube, square) => cube[0] === square[0] && cube[1] === square[1];

/** Every column in which one piece, turned one way, touches the area. Made once for each turn. */
export class Aim {
  /** @param {Task} task @param {number} taken @param {Piece} piece @param {number} rotation @param {number} grip */
  constructor(task, taken, piece, rotation, grip) {
    const offsets = piece.cubes.map((cube) => rotated(rotation, minus(cube, piece.cubes[grip])));
    const { low, high } = bounds(offsets);
    this.task = task;
    this.grip = grip;
    /** One that fits nowhere is shown at the height with the fewest faults. @type {(column: Vector) => Landing} */
    this.inColumn = (column) => {
      const fit = task.fit(piece, rotation, plus(column, low), taken);
      if (fit) return fitting(fit);
      const tries = Array.from({ length: Math.max(task.layers - high[2] + low[2], 1) }, (_, rise) => {
        const cubes = offsets.map((offset) => plus(offset, [...column, rise - low[2]]));
        return { cubes, faults: cubes.map((cube) => !task.isFree(cube, taken)), fits: false };
      });
      return least(tries, ({ faults }) => faults.filter(Boolean).length);
    };
    const columns = task.squares.flatMap((square) => offsets.map((offset) => minus(square, offset)));
    this.landings = [...new Map(columns.map((column) => [String(column), column])).values()].map(
      this.inColumn,
    );
  }

  /** The landing nearest the pointer, and one that fits if any is near. None away from the area. @param {import("../table/camera.js").Ray} ray @param {Vector} offset from the held cube's centre */
  aimedAt(ray, offset) {
    const miss = (/** @type {Landing} */ { cubes }) => {
      const point = plus(plus(cubes[this.grip], offset), [0, 0, 0.5]);
      return distance(atHeight(ray, point[2]), point);
    };
    const closest = least(this.landings, miss);
    const pointed = atHeight(ray, 0).map(Math.round);
    const near = miss(closest) < box.tuning.NEAR || this.task.squares.some((square) => over(square, pointed));
    return this.snapped(miss) ?? (near ? closest : null);
  }

  /** @param {Vector} column */
  near(column) {
    return this.snapped(({ cubes }) => distance(column, cubes[this.grip])) ?? this.inColumn(column);
  }

  /** A tapped square takes whichever cube lets the piece fit. @param {Vector} square */
  covering(square) {
    const fits = this.landings.filter((each) => each.fits && each.cubes.some((cube) => over(cube, square)));
    return fits.length ? least(fits, ({ cubes }) => distance(square, cubes[this.grip])) : this.near(square);
  }

  /** @param {(landing: Landing) => number} miss */
  snapped(miss) {
    const fits = this.landings.filter((landing) => landing.fits && miss(landing) <= box.tuning.SNAP);
    return fits.length ? least(fits, miss) : null;
  }
}

/** The squares that are not yet full, nearest first. @param {Task} task @param {number} taken @param {Vector} spot */
export function openSquares(task, taken, spot) {
  return task.squares
    .filter((square) => task.room.some((cube) => over(cube, square) && task.isFree(cube, taken)))
    .sort((a, b) => distance(a, spot) - distance(b, spot));
}

/** How high the build is on a square. @param {Vector[]} built @param {Vector} square */
export const topOf = (built, square) =>
  Math.max(0, ...built.map((cube) => (over(cube, square) ? cube[2] + 1 : 0)));

/** Fewest turns first, and then least shift of the held cube. @param {Task} task @param {number} taken @param {Piece} piece @param {{rotation: number, grip: number, side: number}} from @param {Vector} square */
export function waysOver(task, taken, piece, from, square) {
  /** @type {Map<string, {rotation: number, cubes: Vector[]}>} */
  const ways = new Map();
  for (const rotation of nearestFirst(from.rotation, from.side)) {
    const fits = task
      .fits(piece, rotation, taken)
      .filter((cubes) => cubes.some((cube) => over(cube, square)));
    fits.sort((a, b) => distance(square, a[from.grip]) - distance(square, b[from.grip]));
    for (const cubes of fits) if (!ways.has(shapeKey(cubes))) ways.set(shapeKey(cubes), { rotation, cubes });
  }
  return [...ways.values()];
}
