// Finishes a build, for practice and for a challenge, where no host can be asked.

import { bounds } from "../base/vectors.js";

/** The pieces that fill the rest, if any do. @param {Task} task @param {number} taken @param {{name: string, masks: number[]}[]} left @returns {Placed[] | null} */
function ending(task, taken, left) {
  if (!left.length) return [];
  const firstEmpty = ~taken & (taken + 1);
  for (const piece of left) {
    const others = left.filter((each) => each !== piece);
    for (const mask of piece.masks) {
      const rest = mask & firstEmpty && !(mask & taken) && ending(task, taken | mask, others);
      if (rest)
        return [{ piece: piece.name, cubes: task.room.filter((_, bit) => (mask >> bit) & 1) }, ...rest];
    }
  }
  return null;
}

/** The solution that keeps most of a build: the pieces that are `right`, and then the `rest`, lowest first. @param {Task} task @param {Placed[]} placed */
export function nearestSolution(task, placed) {
  const pieces = task.pieces.map(({ name, landings }) => ({
    name,
    masks: landings.flat().flatMap((column) => column.slice(2)),
  }));
  const choices = Array.from({ length: 2 ** placed.length }, (_, bits) =>
    placed.filter((__, n) => (bits >> n) & 1),
  );
  for (const right of choices.sort((a, b) => b.length - a.length)) {
    const left = pieces.filter(({ name }) => !right.some((each) => each.piece === name));
    const rest = ending(task, task.mask(right), left);
    if (rest)
      return { right, rest: rest.sort((a, b) => bounds(a.cubes).middle[2] - bounds(b.cubes).middle[2]) };
  }
  return { right: [], rest: [] };
}
