// What hides what from the eye, so that the painter can show it all the same (H18).

import { minus, plus, times, unit } from "../base/vectors.js";
import { located } from "./glider.js";
import { pick } from "./picking.js";

const SPOTS = [-0.3, 0.3].flatMap((x) => [-0.3, 0.3].flatMap((y) => [-0.3, 0.3].map((z) => [x, y, z])));
export const COUNTABLE = 2; // of those spots must show

/** @param {Vector} eye @param {Vector} point */
const rayTo = (eye, point) => ({ origin: eye, direction: unit(minus(point, eye)) });

/** For each cube, how many of its spots the piece's other cubes leave in view. @param {Piece} piece @param {Pose} pose @param {Vector} eye */
export function showing(piece, pose, eye) {
  return piece.cubes.map((cube, index) => {
    const rays = SPOTS.map((spot) => rayTo(eye, plus(located(pose, cube), times(spot, pose.scale))));
    return rays.filter((ray) => pick(ray, [[piece, pose]], 0)?.grip === index).length;
  });
}

/** @param {Piece} piece @param {Pose} pose @param {Vector} eye */
export function hiddenCubes(piece, pose, eye) {
  return showing(piece, pose, eye).flatMap((spots, index) => (spots < COUNTABLE ? [piece.cubes[index]] : []));
}

/** Those whose floor is behind or under what is built. @param {Vector[]} gaps @param {[Piece, Pose][]} built @param {Vector} eye */
export function hiddenGaps(gaps, built, eye) {
  return gaps.filter((gap) => {
    const hit = pick(rayTo(eye, gap), built, 0);
    const pose = built.find(([piece]) => piece === hit?.piece)?.[1];
    return hit && pose && located(pose, hit.piece.cubes[hit.grip])[2] > gap[2];
  });
}
