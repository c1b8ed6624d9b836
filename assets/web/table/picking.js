// Which cube is under the pointer.

import { least, minus, plus, times } from "../base/vectors.js";
import { located } from "./glider.js";

/** @typedef {{piece: Piece, grip: number, offset: Vector}} Hit `offset` leads from the centre of cube `grip` */

// A press that misses by less than this much of a cube still counts: small hands are not exact.
const FORGIVEN = 0.16;

/** @param {import("./camera.js").Ray} ray @param {[Piece, Pose][]} poses @param {number} forgiven @returns {Hit | null} */
export function pick({ origin, direction }, poses, forgiven = FORGIVEN) {
  for (const half of new Set([0.5, 0.5 + forgiven])) {
    const hits = poses.flatMap(([piece, pose]) =>
      piece.cubes.flatMap((cube, grip) => {
        const centre = located(pose, cube);
        const middles = minus(centre, origin).map((part, k) => part / (direction[k] || 1e-12));
        const spreads = direction.map((part) => (half * pose.scale) / Math.abs(part || 1e-12));
        const [enters, leaves] = [Math.max(...minus(middles, spreads)), Math.min(...plus(middles, spreads))];
        const offset = times(minus(plus(origin, times(direction, enters)), centre), 1 / pose.scale);
        return enters <= leaves ? [{ piece, grip, offset, enters }] : [];
      }),
    );
    if (hits.length) return least(hits, (hit) => hit.enters);
  }
  return null;
}
