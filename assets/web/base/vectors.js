// Points, and rotations as matrices (by columns) and as quaternions (x, y, z, w).

/** @typedef {number[]} Vector */

/** @param {Vector} a @param {Vector} b */
export const plus = (a, b) => a.map((part, k) => part + b[k]);
/** @param {Vector} a @param {Vector} b */
export const minus = (a, b) => a.map((part, k) => part - b[k]);
/** @param {Vector} a @param {number} factor */
export const times = (a, factor) => a.map((part) => part * factor);
/** @param {Vector} a @param {Vector} b */
export const dot = (a, b) => a.reduce((sum, part, k) => sum + part * b[k], 0);
/** @param {Vector} a @param {Vector} b */
export const distance = (a, b) => Math.hypot(...minus(a, b));
/** @param {Vector} a */
export const unit = (a) => times(a, 1 / Math.hypot(...a));
/** @param {Vector} a @param {Vector} b @param {number} share */
export const between = (a, b, share) => a.map((part, k) => part + (b[k] - part) * share);
/** @param {Vector} a @param {Vector} b */
export const same = (a, b) => a.every((part, k) => part === b[k]);
/** Each point once. @param {Vector[]} points */
export const distinct = (points) => [...new Map(points.map((point) => [String(point), point])).values()];
/** @param {number} value @param {number} low @param {number} high */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** The box round some points. @param {Vector[]} points */
export function bounds(points) {
  const low = points[0].map((_, k) => Math.min(...points.map((point) => point[k])));
  const high = points[0].map((_, k) => Math.max(...points.map((point) => point[k])));
  return { low, high, middle: between(low, high, 0.5), size: minus(high, low) };
}

/** The first of the things that cost least. @template T @param {T[]} things @param {(thing: T) => number} cost */
export function least(things, cost) {
  const costs = things.map(cost);
  return things[costs.indexOf(Math.min(...costs))];
}

/** @param {number[]} matrix @param {Vector} point */
export function turned(matrix, [x, y, z]) {
  return [0, 1, 2].map((k) => matrix[k] * x + matrix[k + 3] * y + matrix[k + 6] * z);
}

/** @param {number[]} a 4 x 4 @param {number[]} b */
export function product(a, b) {
  return a.map((_, k) => [0, 1, 2, 3].reduce((sum, n) => sum + a[(k % 4) + 4 * n] * b[k - (k % 4) + n], 0));
}

/** @param {Vector} axis of length 1 @param {number} angle */
export const about = (axis, angle) => [...times(axis, Math.sin(angle / 2)), Math.cos(angle / 2)];

/** One rotation, and then another. @param {Vector} first @param {Vector} second */
export function followedBy([x, y, z, w], [a, b, c, d]) {
  return [
    d * x + a * w + b * z - c * y,
    d * y + b * w + c * x - a * z,
    d * z + c * w + a * y - b * x,
    d * w - a * x - b * y - c * z,
  ];
}

/** The short way from one rotation to another. @param {Vector} a @param {Vector} b @param {number} share */
export const swung = (a, b, share) => unit(between(a, dot(a, b) < 0 ? times(b, -1) : b, share));

/** @param {Vector} quaternion */
export function matrixOf([x, y, z, w]) {
  return [
    [1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)],
    [2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)],
    [2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)],
  ].flat();
}

/** @param {number[]} matrix */
export function quaternionOf([a, b, c, d, e, f, g, h, i]) {
  // Each row is the quaternion times one of its parts, so the longest is never zero.
  const rows = [
    [1 + a - e - i, b + d, c + g, f - h],
    [b + d, 1 - a + e - i, f + h, g - c],
    [c + g, f + h, 1 - a - e + i, b - d],
    [f - h, g - c, b - d, 1 + a + e + i],
  ];
  return unit(least(rows, (row) => -dot(row, row)));
}
