// What comes with the page: the table of turns, the shaders, the paints, the tunes and the pictures.

import { fetchImage, fetchJson } from "./files.js";
import { speak } from "./words.js";

/**
 * @typedef {object} Box
 * @property {string[]} languages
 * @property {string[]} faces
 * @property {Record<string, string>} colours
 * @property {{rotations: number[][], after: Record<Turn, number[]>[]}} turns
 * @property {Record<string, number>} tuning the numbers of station/tuning.py
 * @property {Record<string, [string, string]>} shaders
 * @property {TaskData} first_try
 * @property {{levels: string[], pieces: Record<string, string[][]>}} paints
 * @property {Record<string, import("./sounds.js").Tune>} tunes
 * @property {HTMLImageElement} wood
 * @property {HTMLImageElement} marks
 */

/** Empty until it has been opened. */
export const box = /** @type {Box} */ ({});

export async function openBox() {
  const [data, paints, tunes, wood, marks] = await Promise.all([
    fetchJson("/data.json"),
    fetchJson("/art/paints.json"),
    fetchJson("/art/tunes.json"),
    fetchImage("/art/wood.webp"),
    fetchImage("/art/marks.webp"),
  ]);
  Object.assign(box, data, { paints, tunes, wood, marks });
  // Not in the style sheet, or a challenge's file would hold the picture twice.
  document.documentElement.style.setProperty("--grain", `url("${wood.src}")`);
  await speak(box.languages);
}
