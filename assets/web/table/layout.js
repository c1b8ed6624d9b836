// Where things lie: the area as large as it can be, and a place near the thumb for each waiting piece (H15).

import { box } from "../base/box.js";
import { bounds, clamp, least, minus, plus, times } from "../base/vectors.js";
import { shapeOf } from "../puzzle/task.js";
import { attitude, CORNERS } from "../puzzle/turns.js";
import { atHeight, Camera } from "./camera.js";
import { located } from "./glider.js";

/** @typedef {{area: Rect, slots: Rect[], points: Vector[]}} Plan `points` must show in `area` */

const ROOMY = 80; // pixels a cube

/** What must stay in view: the room to fill, and a little round it. @param {Task} task */
function framed({ room }) {
  return room.flatMap(([x, y, z]) =>
    CORNERS.map(([a, b, up]) => [x + 1.44 * a, y + 1.44 * b, up > 0 ? z + 1.15 : 0]),
  );
}

/** @param {Rect} rect @param {number} count @param {number} columns */
function grid({ x, y, width, height }, count, columns) {
  const rows = Math.ceil(count / columns);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const indent = (columns - Math.min(columns, count - row * columns)) / 2;
    const size = { width: width / columns, height: height / rows };
    return { x: x + ((index % columns) + indent) * size.width, y: y + row * size.height, ...size };
  });
}

/** The pieces wait under the card or beside it, whichever leaves all of them larger. @param {Task} task @param {Vector} canvas its size @param {number} count of the pieces @returns {Plan} */
export function planFor(task, [width, height], count) {
  const plans = [1, 2].flatMap((lines) => {
    const each = Math.ceil(count / lines);
    const tall = lines * Math.min(clamp(height * 0.24, 56, 200), (1.1 * width) / each);
    const wide = lines * Math.min(clamp(width * 0.22, 56, 200), (1.2 * height) / each);
    const under = grid({ x: 0, y: height - tall, width, height: tall }, count, each);
    const beside = grid({ x: width - wide, y: 0, width: wide, height }, count, lines);
    return [
      { area: { x: 0, y: 0, width, height: height - tall }, slots: under },
      { area: { x: 0, y: 0, width: width - wide, height }, slots: beside },
    ];
  });
  const camera = new Camera();
  const plan = least(plans, ({ area, slots: [slot] }) => {
    camera.frame(framed(task), area, [width, height]);
    return -(camera.cube ** 2) * Math.min(slot.width, slot.height, 3 * camera.cube);
  });
  // On a large screen the card's corners fit too.
  const { low, high } = bounds(task.squares);
  const card = [low[0] - 1, high[0] + 1].flatMap((x) => [low[1] - 1, high[1] + 1].map((y) => [x, y, 0]));
  camera.frame([...framed(task), ...card], plan.area, [width, height]);
  return { ...plan, points: [...framed(task), ...(camera.cube > ROOMY ? card : [])] };
}

/** @param {Rect} rect @param {Vector} spot */
export const within = ({ x, y, width, height }, [a, b]) =>
  a >= x && a <= x + width && b >= y && b <= y + height;

/** A piece that rides on the build and would pass an edge slides into view, and rises if it must (H26). @param {Piece} piece @param {Pose} pose @param {Vector[]} built @param {Camera} camera */
export function inView(piece, pose, built, camera) {
  const centres = piece.cubes.map((cube) => minus(located(pose, cube), pose.at));
  const corners = centres.flatMap((centre) => CORNERS.map((corner) => plus(centre, corner)));
  let { at } = pose;
  const isHit = (/** @type {Vector} */ cube) =>
    centres.some((centre) =>
      minus(plus(at, centre), plus(cube, [0, 0, 0.5])).every((part) => Math.abs(part) < 0.999),
    );
  // Perspective changes its size as it slides, so it takes a few steps.
  for (let step = 0; step < 3; step++) {
    const { low, high } = bounds(corners.map((corner) => camera.project(plus(at, corner))));
    const shift = camera.size.map((length, k) => Math.max(2 - low[k], 0) - Math.max(high[k] + 2 - length, 0));
    if (!shift.some(Boolean)) break;
    const ray = camera.ray(plus(camera.project(at), shift));
    for (at = atHeight(ray, at[2]); built.some(isHit);) at = atHeight(ray, at[2] + 0.25);
  }
  return { ...pose, at };
}

/** A piece lying in its slot, which stays where it is when the table turns. @param {Piece} piece @param {number} rotation @param {Rect} slot @param {Camera} camera @returns {Pose} */
export function waitingPose(piece, rotation, slot, camera) {
  const cubes = shapeOf(piece, rotation);
  const { middle, size } = bounds(cubes);
  const centre = [slot.x + slot.width / 2, slot.y + slot.height / 2];
  const floor = atHeight(camera.ray(centre), 0);
  // How it would look there at half its size.
  const corners = cubes.flatMap((cube) => CORNERS.map((corner) => minus(plus(cube, corner), middle)));
  const seen = bounds(corners.map((corner) => camera.project(plus(floor, times(corner, 0.5)))));
  const [across, down] = seen.size.map((length) => Math.max(2 * length, 2.7 * camera.cube));
  const scale = Math.min((0.92 * slot.width) / across, (0.92 * slot.height) / down, box.tuning.WAITING_SCALE);
  const lopsided = times(minus(seen.middle, centre), 2 * scale);
  const at = atHeight(camera.ray(minus(centre, lopsided)), (scale * (size[2] + 1)) / 2);
  return { attitude: attitude(rotation), pivot: bounds(piece.cubes).middle, at, scale };
}
