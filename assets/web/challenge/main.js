// Starts a challenge: the page in one file, with a recorded build in place of the host (D22).

import { openBox } from "../base/box.js";
import { fetchJson } from "../base/files.js";
import { Stage } from "../screens/stage.js";
import { setUpTable } from "../set-up.js";
import { Race } from "./race.js";
import { Racer } from "./racer.js";
import { readChallenge } from "./recording.js";

/** Settles once the page is ready, with its table if this browser can draw one. */
export const started = start();

async function start() {
  const sent = JSON.parse(document.getElementById("ubongo-challenge")?.textContent ?? "");
  const [cards] = await Promise.all([fetchJson("/cards.json"), openBox()]);
  const stage = new Stage();
  const table = setUpTable(stage);
  if (table) new Racer(stage, table, new Race(readChallenge(sent, cards))).show();
  return table;
}
