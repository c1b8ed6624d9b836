// What the host tells a seat. docs/requests.md describes each key.

import { tr } from "../base/words.js";

/** @typedef {import("../puzzle/task.js").Placed} Placed */
/** @typedef {{area: string, layers: number, pieces: import("../puzzle/task.js").Paint[], placed: Placed[]}} BuildView */
/**
 * @typedef {object} SeatView
 * @property {string} name
 * @property {number | null} rival
 * @property {number} level
 * @property {number} step
 * @property {boolean} hints
 * @property {string} face
 * @property {string} colour
 * @property {number} score
 * @property {string[]} gems
 * @property {string[]} won
 * @property {boolean} awaited
 * @property {boolean} away
 * @property {boolean} excused
 * @property {"out" | "waiting" | "building" | "solved" | "stopped"} stage
 * @property {number} head_start
 * @property {number | null} called_at
 * @property {BuildView | null} build
 */
/**
 * @typedef {object} View
 * @property {number} version
 * @property {string} match
 * @property {"lobby" | "roll" | "look" | "building" | "round_end" | "over"} phase
 * @property {string | null} waits_for
 * @property {number} seat
 * @property {SeatView[]} seats
 * @property {number} round
 * @property {number} rounds
 * @property {boolean} even
 * @property {boolean} play_off
 * @property {boolean} second_chance
 * @property {boolean} paused
 * @property {boolean} gathering
 * @property {number} roller
 * @property {number | null} die
 * @property {number} hourglass
 * @property {number} sand
 * @property {number} seconds
 * @property {boolean} running
 * @property {(import("../puzzle/task.js").TaskData & {level: number}) | null} task
 * @property {Placed[]} placed
 * @property {number} moves
 * @property {Placed[] | null} solution
 * @property {{piece: string, cubes: number[][] | null} | null} hint
 * @property {boolean} another_way
 * @property {number[]} finishers
 * @property {number | null} winner
 */

/** A rival has a name in each language. @param {View} view */
export function withNames(view) {
  const rivals = [tr("Tortoise"), tr("Warthog"), tr("Zebra"), tr("Gazelle"), tr("Cheetah")];
  return {
    ...view,
    seats: view.seats.map((seat) => ({
      ...seat,
      name: seat.rival ? rivals[seat.rival - 1] : seat.name,
    })),
  };
}

/** @param {View} view */
export const mine = (view) => view.seats[view.seat];
/** The same for as long as the seat has one build. @param {View} view */
export const roundKey = (view) => `${view.match} ${view.round}`;
