// A race as the views that a host would send, so that the phones' screens can show it.

import { buildOf } from "./recording.js";

/** @typedef {import("../link/view.js").View} View */
/** @typedef {import("../link/view.js").SeatView} SeatView */
/** @typedef {import("./race.js").Race} Race */

const [RACER, SENDER] = [0, 1];

/** What a challenge has none of: levels, gems, a die, sand, hints, or anyone to wait for. */
const PLAIN_SEAT = {
  ...{ level: 0, step: 0, rival: null, head_start: 0, gems: [], won: [] },
  ...{ hints: false, real: false, box_cards: false, may_take_back: false },
  ...{ away: false, left: false, excused: false },
};
const PLAIN_VIEW = {
  ...{ version: 0, seat: RACER, roller: RACER, die: null, hourglass: 0, sand: Infinity, hint: null },
  ...{ play_off: false, second_chance: false, gathering: false, even: false, walkover: false, paused: false },
  ...{ waits_for: null, display: 0, bag: null, missing: null, missed: [], goes_on_in: null },
  ...{ another_way: true, held_back: null, closed: null },
};

/** The seat with the lower figure; null if they are level. @param {number[]} figures */
const lower = ([racer, sender]) => (racer === sender ? null : racer < sender ? RACER : SENDER);

/** Each seat's time for a task, and Infinity if it is not solved. @param {Race} race @param {number} index */
function timesOf({ challenge, turns }, index) {
  const [{ task, sent }, turn] = [challenge.rounds[index], turns[index]];
  return [turn && buildOf(task, turn.moves).full ? turn.tenths : Infinity, sent.tenths];
}

/** The sender's moves up to the time on the racer's clock. @param {Race} race */
export function movesSeen({ challenge, turns, tenths }) {
  return challenge.rounds[turns.length - 1]?.sent.moves.filter((move) => move.tenths <= tenths) ?? [];
}

/** @param {Race} race @param {boolean} atTable until it is left, the sender's build stays secret @returns {View} */
export function viewOf(race, atTable) {
  const { challenge, turns, tenths } = race;
  const index = Math.max(turns.length - 1, 0);
  const { card, task, sent } = challenge.rounds[index];
  const builds = [race.build?.placed ?? [], buildOf(task, atTable ? movesSeen(race) : sent.moves).placed];
  const times = timesOf(race, index).map((time) => (atTable && time > tenths ? Infinity : time));
  const winners = turns.flatMap((turn, each) => (turn.done ? [lower(timesOf(race, each))] : []));
  const scores = [RACER, SENDER].map((seat) => winners.filter((winner) => winner === seat).length);
  const solvers = [RACER, SENDER]
    .filter((seat) => times[seat] < Infinity)
    .sort((a, b) => times[a] - times[b]);
  const level = solvers.length === 2 && lower(times) === null;

  /** @type {SeatView[]} */
  const seats = [race.racer ?? challenge, challenge].map(({ name, face, colour }, seat) => {
    const [placed, solved, secret] = [builds[seat], solvers.includes(seat), atTable && seat === SENDER];
    const tally = task.pieces.map((piece) => ({
      piece,
      in: placed.some((each) => each.piece === piece.name),
    }));
    return {
      ...PLAIN_SEAT,
      ...{ name, face, colour, score: scores[seat], awaited: seat === RACER && !race.over },
      stage: solved ? "solved" : atTable ? "building" : "stopped",
      called_at: solved ? times[seat] / 10 : null,
      build: secret ? null : { area: card.area, layers: card.layers, pieces: task.pieces, placed },
      tally: secret ? tally : undefined,
    };
  });
  return {
    ...PLAIN_VIEW,
    ...{ match: challenge.id, seats, round: index + 1, rounds: challenge.rounds.length, task: card },
    ...{ seconds: tenths / 10, running: race.running, placed: builds[RACER] },
    phase: !race.turn ? "lobby" : atTable ? "building" : race.over ? "over" : "round_end",
    moves: race.turn?.moves.length ?? 0,
    solution: atTable || solvers.includes(RACER) ? null : builds[SENDER],
    finishers: level ? [] : solvers,
    tied: level ? solvers : [],
    winner: lower(scores.map((score) => -score)),
  };
}
