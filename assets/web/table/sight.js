// What hides what from the eye, so that the painter can show it all the same (H18).

import { minus, plus, times, unit } from "../base/vectors.js";
import { CORNERS } from "../puzzle/turns.js";
import { located } from "./glider.js";
import { pick } from "./picking.js";

// A cube counts as hidden if fewer than so many of these spots in it show.
const [SPOTS, COUNTABLE] = [CORNERS.map((corner) => times(corner, 0.6)), 2];

/** @param {Vector} eye @param {Vector} point */
const rayTo = (eye, point) => ({ origin: eye, direction: unit(minus(point, eye)) });

/** The cubes that the piece's other cubes hide. @param {Piece} piece @param {Pose} pose @param {Vector} eye */
export function hiddenCubes(piece, pose, eye) {
  return piece.cubes.filter((cube, index) => {
    const rays = SPOTS.map((spot) => rayTo(eye, plus(located(pose, cube), times(spot, pose.scale))));
    return rays.filter((ray) => pick(ray, [[piece, pose]], 0)?.grip === index).length < COUNTABLE;
  });
}

/** Those whose floor is behind or under what is built. @param {Vector[]} gaps @param {[Piece, Pose][]} built @param {Vector} eye */
export function hiddenGaps(gaps, built, eye) {
  return gaps.filter((gap) => {
    const hit = pick(rayTo(eye, gap), built, 0);
    const pose = built.find(([piece]) => piece === hit?.piece)?.[1];
    return hit && pose && located(pose, hit.piece.cubes[hit.grip])[2] > gap[2];
  });
}
