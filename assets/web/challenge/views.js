// A challenge has no host, so it makes its own views and pictures.

import { duration, short, tr, trN } from "../base/words.js";
import { buildOf } from "./recording.js";

/** @typedef {import("./race.js").Race} Race */

const [RACER, SENDER] = [0, 1];

/** @param {string} id @param {string} label @returns {Picture["actions"][0]} */
const action = (id, label, more = {}) => ({
  ...{ id, label, main: false, detail: "", question: null, wanted: null, seat: null },
  ...more,
});
/** @param {number} seat @param {Partial<Tile>} parts @returns {Tile} */
const tile = (seat, parts) => ({
  ...{ seat, detail: "", note: "", points: "", gems: [], gain: 0, was: null },
  ...{ cheering: false, faded: false, ticked: false, actions: [], ...parts },
});
/** @param {Picture["screen"]} screen @param {Partial<Picture>} parts @returns {Picture} */
const picture = (screen, parts) => ({
  ...{ screen, title: "", headline: "", text: "", alert: "", waiting: "", tiles: [], actions: [], menu: [] },
  ...{ shows_sand: false, opens_at: null, may_practise: false, other: null, ...parts },
});
const MAIN = { main: true };

/** The seat with the lower figure; null if they are level. @param {number[]} figures */
export const lower = ([racer, sender]) => (racer === sender ? null : racer < sender ? RACER : SENDER);
/** @param {number} tenths */
export const timeText = (tenths) => (tenths < Infinity ? duration(tenths / 10) : tr("Not solved"));

/** Each seat's time for a task, and Infinity if it is not solved. @param {Race} race @param {number} index */
export function timesOf({ challenge, turns }, index) {
  const [{ task, sent }, turn] = [challenge.rounds[index], turns[index]];
  return [turn && buildOf(task, turn.moves).full ? turn.tenths : Infinity, sent.tenths];
}

/** @param {Race} race @param {number} index of the task @param {number} until the builds show as they were then @param {boolean} replay */
function pictureOf(race, index, until, replay) {
  const { challenge, turns, over } = race;
  const names = [race.racer ?? challenge, challenge].map((each) => short(each.name));
  const round = tr("Round {number} of {rounds}", { number: index + 1, rounds: challenge.rounds.length });
  const title = race.first ? tr("{round} · Practice", { round }) : round;
  const times = timesOf(race, index).map((time) => (time > until ? Infinity : time));
  const winners = turns.flatMap((turn, each) => (turn.done ? [lower(timesOf(race, each))] : []));
  const scores = [RACER, SENDER].map((seat) => winners.filter((each) => each === seat).length);
  const won = scores.map((score) => trN("{n} round won", "{n} rounds won", score));
  const tiles = times.map((time, seat) => {
    const ended = time < Infinity || (seat === RACER && turns[index]?.done && turns[index].tenths <= until);
    return tile(seat, {
      note: ended ? timeText(time) : "",
      cheering: time < Infinity,
      points: replay ? "" : won[seat],
    });
  });
  //: In a challenge's menu: start it afresh, for another person.
  const menu = [action("hand_over", tr("Somebody else’s turn"))];
  const first = lower(times);
  const headline = first === null ? tr("It’s a tie!") : tr("First to finish: {name}", { name: names[first] });

  if (replay) {
    const actions = [action("stop_replay", tr("Back"), MAIN)];
    const said = Math.min(...times) < Infinity ? headline : tr("Replay");
    return picture("round", { title, headline: said, tiles, actions, menu, shows_sand: true });
  }
  if (!race.turn)
    return picture("lobby", { actions: [action("ready", tr("Start"), MAIN)], may_practise: true });
  if (race.running) {
    const question = { text: tr("Really give up?"), no: tr("Keep building") };
    return picture("play", {
      ...{
        title,
        tiles,
        alert: times[SENDER] < Infinity ? tr("{name} calls “Ubongo!”", { name: names[SENDER] }) : "",
      },
      menu: [
        action("pause", tr("Pause")),
        action("clear", tr("Clear the card")),
        action("give_up", tr("Give up this turn"), { question }),
      ],
    });
  }
  if (!race.turn.done) {
    const [text, actions] = [
      tr("The clock has stopped. Go on when you are ready."),
      [action("ready", tr("Go on"), MAIN)],
    ];
    return picture("notice", { title, headline: tr("Paused"), text, actions, menu });
  }
  const aids =
    times[RACER] < Infinity
      ? []
      : [action("solution", tr("See a solution")), action("finish", tr("Finish it"))];
  const next = over ? action("other", tr("Final count"), MAIN) : action("ready", tr("Next round"), MAIN);
  const winner = lower(scores.map((score) => -score));
  const final = picture("final", {
    title: race.first ? tr("Practice") : tr("Final count"),
    headline: winner === null ? tr("It’s a tie!") : tr("{name} wins!", { name: names[winner] }),
    text: race.first ? tr("Only your first race counts, and your reply has that one.") : "",
    tiles: (winner === SENDER ? [SENDER, RACER] : [RACER, SENDER]).map((seat) =>
      tile(seat, { points: won[seat], cheering: (winner ?? seat) === seat }),
    ),
    actions: [
      action("race_again", tr("Race again"), { detail: tr("Practice") }),
      action("reply", tr("Send a reply"), MAIN),
    ],
    menu: [action("other", tr("See the last round")), ...menu],
  });
  return picture("round", {
    title,
    headline,
    tiles,
    actions: [...aids, next],
    menu,
    may_practise: true,
    other: over ? final : null,
  });
}

/** Until the racer's turn is done, the sender's build stays secret. @param {Race} race @param {{index: number, tenths: number} | null} replay @returns {Shown} */
export function viewOf(race, replay) {
  const { challenge, turns, turn, running } = race;
  const { index, tenths } = replay ?? { index: Math.max(turns.length - 1, 0), tenths: race.tenths };
  const { card, task, sent } = challenge.rounds[index];
  const until = replay || !turn?.done ? tenths : Infinity;
  const builds = [turns[index]?.moves ?? [], sent.moves].map(
    (moves) =>
      buildOf(
        task,
        moves.filter((move) => move.tenths <= until),
      ).placed,
  );
  const pieces = task.pieces.map((piece) => ({ ...piece, landings: [] }));
  const seats = [race.racer ?? challenge, challenge].map(({ name, face, colour }, seat) => ({
    ...{ name, face, colour, build: { area: card.area, layers: card.layers, pieces, placed: builds[seat] } },
    tally:
      seat === SENDER && !turn?.done
        ? pieces.map((piece) => ({ piece, in: builds[seat].some((each) => each.piece === piece.name) }))
        : undefined,
  }));
  return {
    ...{ match: challenge.id, round: index + 1, seat: RACER, seats, task: turn ? card : null },
    ...{ die: null, hourglass: 0, sand: Infinity, seconds: tenths / 10, running, paused: false },
    ...{ placed: builds[RACER], hint: null, solution: turn?.done ? builds[SENDER] : null, solutions: [] },
    picture: pictureOf(race, index, until, Boolean(replay)),
  };
}
