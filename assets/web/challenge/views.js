// A challenge has no host, so it makes its own views and pictures.

import { duration, sentences, short, tr, trN } from "../base/words.js";
import { nearestSolution } from "../puzzle/solver.js";
import { buildOf } from "./recording.js";

const [RACER, SENDER] = [0, 1];

/** @param {string} id @param {string} label @returns {Action} */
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

/** The rounds that each seat has won, as numbers and in words. @param {Race} race */
function scoreOf(race) {
  const winners = race.turns.flatMap((turn, index) => (turn.done ? [lower(timesOf(race, index))] : []));
  const wins = [RACER, SENDER].map((seat) => winners.filter((each) => each === seat).length);
  return { wins, words: wins.map((count) => trN("{n} round won", "{n} rounds won", count)) };
}

/** @param {Race} race @param {string[]} names @param {Action[]} menu */
function finalCount(race, names, menu) {
  const { wins, words } = scoreOf(race);
  const winner = lower(wins.map((count) => -count));
  const order = winner === SENDER ? [SENDER, RACER] : [RACER, SENDER];
  const again = action("race_again", tr("Race again"), { detail: tr("Practice") });
  return picture("final", {
    title: race.first ? tr("Practice") : tr("Final count"),
    headline: winner === null ? tr("It’s a tie!") : tr("{name} wins!", { name: names[winner] }),
    text: race.first ? tr("Only your first race counts, and your reply has that one.") : "",
    tiles: order.map((seat) => tile(seat, { points: words[seat], cheering: (winner ?? seat) === seat })),
    actions: [again, action("reply", tr("Send a reply"), MAIN)],
    menu: [action("other", tr("See the last round")), ...menu],
  });
}

/** @param {Race} race @param {number} index of the task @param {number} until the time that shows @param {boolean} replay */
function pictureOf(race, index, until, replay) {
  const { challenge, turn, over } = race;
  const start = [action("ready", turn ? tr("Go on") : tr("Start"), MAIN)];
  if (!turn) return picture("lobby", { actions: start, may_practise: true });
  const names = [race.racer ?? challenge, challenge].map((each) => short(each.name));
  const round = tr("Round {number} of {rounds}", { number: index + 1, rounds: challenge.rounds.length });
  const times = timesOf(race, index).map((time) => (time > until ? Infinity : time));
  const [first, solved] = [lower(times), times.map((time) => time < Infinity)];
  const ended = [race.turns[index].done && race.turns[index].tenths <= until, solved[SENDER]];
  const points = replay ? ["", ""] : scoreOf(race).words;
  const shared = {
    title: race.first ? tr("{round} · Practice", { round }) : round,
    headline: first === null ? tr("It’s a tie!") : tr("First to finish: {name}", { name: names[first] }),
    tiles: times.map((time, seat) =>
      tile(seat, { note: ended[seat] ? timeText(time) : "", cheering: solved[seat], points: points[seat] }),
    ),
    //: In a challenge's menu: start it afresh, for another person.
    menu: [action("hand_over", tr("Somebody else’s turn"))],
  };
  if (replay) {
    if (!solved.includes(true)) shared.headline = tr("Replay");
    return picture("round", {
      ...shared,
      actions: [action("stop_replay", tr("Back"), MAIN)],
      shows_sand: true,
    });
  }
  if (race.running) {
    const question = { text: tr("Really give up?"), no: tr("Keep building") };
    const giveUp = action("give_up", tr("Give up this turn"), { question });
    const menu = [action("pause", tr("Pause")), action("clear", tr("Clear the card")), giveUp];
    const alert = solved[SENDER] ? tr("{name} calls “Ubongo!”", { name: names[SENDER] }) : "";
    return picture("play", { ...shared, menu, alert });
  }
  if (!turn.done) {
    const text = tr("The clock has stopped. Go on when you are ready.");
    return picture("notice", { ...shared, headline: tr("Paused"), text, tiles: [], actions: start });
  }
  const next = over ? action("other", tr("Final count"), MAIN) : action("ready", tr("Next round"), MAIN);
  const actions = solved[RACER] ? [next] : [action("finish", tr("Keep building")), next];
  const other = over ? finalCount(race, names, shared.menu) : null;
  return picture("round", { ...shared, actions, other, may_practise: true });
}

/** @type {WeakMap<Placed[], Shown["miss"]>} */
const misses = new WeakMap();

/** As the host's review, but with no reason. @param {Build} build */
function missOf({ task, placed }) {
  if (misses.has(placed)) return misses.get(placed) ?? null;
  const { right, rest } = nearestSolution(task, placed);
  const wrong = placed.find((each) => !right.includes(each))?.piece ?? null;
  const praise = right.length ? trN("{n} piece was right.", "{n} pieces were right.", right.length) : "";
  let text = sentences(praise, tr("You were on the right way."));
  if (wrong) text = sentences(praise, tr("With the piece under the arrow there, the others no longer fit."));
  else if (rest.length === 1) text = tr("So close! You were just one piece away.");
  else if (!placed.length) text = tr("This piece is a good one to begin with.");
  const first = placed.length ? null : rest[0];
  const miss = { text, right: right.map((each) => each.piece), wrong, first, marked: [] };
  misses.set(placed, miss);
  return miss;
}

/** Until the racer's turn is done, the sender's build stays secret. @param {Race} race @param {{index: number, tenths: number} | null} replay @returns {Shown} */
export function viewOf(race, replay) {
  const { challenge, turns, turn, running } = race;
  const { index, tenths } = replay ?? { index: Math.max(turns.length - 1, 0), tenths: race.tenths };
  const { card, task, sent } = challenge.rounds[index];
  const until = replay || !turn?.done ? tenths : Infinity;
  const builds = [turns[index]?.moves ?? [], sent.moves].map((moves) => buildOf(task, moves, until).placed);
  const pieces = task.pieces.map((piece) => ({ ...piece, landings: [] }));
  const seats = [race.racer ?? challenge, challenge].map(({ name, face, colour }, seat) => ({
    ...{ name, face, colour, secret: seat === SENDER && !turn?.done },
    build: { area: card.area, layers: card.layers, pieces, placed: builds[seat] },
  }));
  return {
    ...{ match: challenge.id, round: index + 1, seat: RACER, seats, task: turn ? card : null },
    ...{ die: null, hourglass: 0, sand: Infinity, seconds: tenths / 10, running, paused: false },
    ...{ placed: builds[RACER], hint: null, solution: null, solutions: [] },
    miss: turn?.done && !replay && race.build && !race.build.full ? missOf(race.build) : null,
    picture: pictureOf(race, index, until, Boolean(replay)),
  };
}
