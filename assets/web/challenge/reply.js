// The racer's builds as letters for a chat. docs/formats.md describes them; storage/files/reply_text.py reads them.

import { bounds } from "../base/vectors.js";
import { lettersOf } from "../base/words.js";
import { buildOf } from "./recording.js";

export const NAME_LETTERS = 40;
const [FORMAT, MOST_BYTES] = [1, 1100];
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const ACTS = { place: 0, lift: 16, clear: 32, undo: 33, redo: 34 };

/** Seven bits a byte, lowest first. The top bit says that more follow. @param {number} value @returns {number[]} */
const number = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...number(Math.floor(value / 128))]);

/** @param {string} words */
function text(words) {
  const bytes = new TextEncoder().encode(words);
  return [...number(bytes.length), ...bytes];
}

/** As many whole letters and emoji as a reply has room for. @param {string} name */
function within(name) {
  const letters = lettersOf(name);
  while ([...letters.join("")].length > NAME_LETTERS) letters.pop();
  return letters.join("");
}

/** @param {Task} task @param {Recording} recording */
function buildBytes(task, { moves, tenths }) {
  const numbers = moves.flatMap((move, index) => [
    move.tenths - (moves[index - 1]?.tenths ?? 0),
    ACTS[move.act] + ("piece" in move ? task.pieces.indexOf(task.piece(move.piece)) : 0),
    ...(move.act === "place" ? [task.mask([move]) >>> 0] : []),
  ]);
  return [moves.length, ...numbers, tenths - (moves.at(-1)?.tenths ?? 0)].flatMap(number);
}

/** Only the pieces of the solution, lowest first, at the times when they came in. @param {Task} task @param {Recording} recording @returns {Recording} */
function shortened(task, { moves, tenths }) {
  const build = buildOf(task, []);
  const since = new Map();
  for (const move of moves) {
    const before = build.placed;
    build.play(move);
    for (const each of build.placed) if (!before.includes(each)) since.set(each, move.tenths);
  }
  if (!build.full) return { moves: [], tenths };
  const times = build.placed.map((each) => since.get(each)).sort((a, b) => a - b);
  const bottom = (/** @type {Placed} */ { cubes }) => bounds(cubes).low[2];
  const placed = [...build.placed].sort((a, b) => bottom(a) - bottom(b));
  return { moves: placed.map((each, index) => ({ act: "place", ...each, tenths: times[index] })), tenths };
}

/** @param {number[]} bytes */
function crc32(bytes) {
  let sum = -1;
  for (const byte of bytes) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
  }
  return [24, 16, 8, 0].map((shift) => (~sum >>> shift) & 255);
}

/** @param {number[]} bytes */
function spelled(bytes) {
  const bits = [...bytes, ...crc32(bytes)].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  const letters = bits.replace(/.{1,5}/g, (five) => ALPHABET[parseInt(five.padEnd(5, "0"), 2)]);
  return letters.replace(/.{24}(?=.)/g, "$& ");
}

/**
 * While it is too long, the longest build that is still whole gives way to its short form.
 * @param {Challenge} challenge @param {Person} racer @param {Recording[]} turns
 */
export function replyText({ id, rounds }, { name, face, colour }, turns) {
  const head = [
    FORMAT,
    ...Array.from(id.matchAll(/../g), ([digits]) => parseInt(digits, 16)),
    ...[within(name), face, colour].flatMap(text),
  ];
  const builds = rounds.map(({ task }, index) => buildBytes(task, turns[index]));
  for (const index of [...builds.keys()].sort((a, b) => builds[b].length - builds[a].length)) {
    const { task } = rounds[index];
    if (head.length + builds.flat().length > MOST_BYTES)
      builds[index] = buildBytes(task, shortened(task, turns[index]));
  }
  return `UBONGO-REPLY ${spelled([...head, ...builds.flat()])} UBONGO`;
}
