// The sender's builds and the racer's, as timed moves. Times count in tenths of a second, as in the reply.

import { bounds, plus } from "../base/vectors.js";
import { Build } from "../puzzle/build.js";
import { shapeOf, Task } from "../puzzle/task.js";

/** @typedef {import("../link/guest-view").GuestTask} Card */
/** @typedef {Move & {tenths: number}} Timed */
/** @typedef {{moves: Timed[], tenths: number}} Recording `tenths` is when it was solved or given up */
/** @typedef {{name: string, face: string, colour: string}} Person */
/** @typedef {Person & {id: string, rounds: {card: Card, task: Task, sent: Recording}[]}} Challenge */

/** Equal for names that look alike, and empty for one that cannot be seen. @param {Person} person */
export const nameKey = ({ name }) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{DI}\p{Cc}\u2800]/gu, "")
    .replace(/\s+/g, " ")
    .replace(/^[\s\p{M}]+| $/gu, "");

/** @param {Task} task @param {Timed[]} moves @param {number} until */
export function buildOf(task, moves, until = Infinity) {
  const build = new Build(task);
  for (const move of moves) if (move.tenths <= until) build.play(move);
  return build;
}

/** The host's table of landings. For nine large tasks it would not fit in the file. @param {Task} task @param {Piece} piece */
function landingsOf(task, piece) {
  const { low, size } = bounds(task.squares);
  const columns = Array.from({ length: (size[0] + 1) * (size[1] + 1) }, (_, index) =>
    plus(low, [Math.floor(index / (size[1] + 1)), index % (size[1] + 1)]),
  );
  return Array.from({ length: Math.max(...piece.ways) + 1 }, (_, way) => {
    const shape = shapeOf(piece, piece.ways.indexOf(way));
    return columns.flatMap((column) => {
      const masks = Array.from({ length: task.layers - bounds(shape).high[2] }, (__, z) =>
        shape.map((cube) => plus(cube, [...column, z])),
      ).map((cubes) =>
        cubes.every((cube) => task.isFree(cube, 0)) ? task.mask([{ piece: piece.name, cubes }]) >>> 0 : 0,
      );
      return masks.some(Boolean) ? [[...column, ...masks]] : [];
    });
  });
}

/**
 * @param {Person & {id: string, builds: {moves: [number, any, string, number[][]][]}[]}} data as docs/formats.md has it
 * @param {Card[]} cards each task as a host sends it, but for the landings
 * @returns {Challenge}
 */
export function readChallenge({ id, name, face, colour, builds }, cards) {
  const rounds = cards.map((card, index) => {
    const task = new Task(card);
    for (const piece of task.pieces) piece.landings = landingsOf(task, piece);
    const moves = builds[index].moves.map(([seconds, act, piece, cubes]) => ({
      act,
      tenths: Math.round(10 * seconds),
      ...(piece && { piece, cubes }),
    }));
    return { card, task, sent: { moves, tenths: moves[moves.length - 1].tenths } };
  });
  return { id, name, face, colour, rounds };
}
