// Starts the page: with the seat that this browser has, or by asking for one.

import { openBox } from "./base/box.js";
import { button } from "./base/dom.js";
import { keep, recall } from "./base/memory.js";
import { speakFirstWords, tr } from "./base/words.js";
import { Game } from "./game.js";
import { JoinScreen } from "./screens/join.js";
import { notice, tryAgain } from "./screens/screen.js";
import { Stage } from "./screens/stage.js";
import { setUpTable } from "./set-up.js";

const stage = new Stage();

/** Settles once the page is ready, with its table if this browser can draw one. */
export const started = start();

async function start() {
  try {
    await openBox();
  } catch {
    speakFirstWords();
    stage.put("gone", () =>
      notice(tr("The computer does not answer"), tr("Are you on the same Wi-Fi?"), tryAgain()),
    );
    return null;
  }
  const table = setUpTable(stage);
  if (!table) return null;
  const token = recall("token", "");
  if (token) sit(table, token);
  else ask(table, "");
  return table;
}

/** @param {Table} table @param {string} loss how the player lost a seat, if they did */
function ask(table, loss) {
  stage.put("join", () => new JoinScreen(loss, (token) => sit(table, token)));
}

/** @param {Table} table @param {string} token */
function sit(table, token) {
  keep("token", token);
  const game = new Game(stage, table, token, (why) => {
    if (why === "replaced") {
      //: A button: take the seat back from another tab of the browser.
      const here = button("main", () => sit(table, recall("token", token)), tr("Play here"));
      stage.put("replaced", () =>
        notice(tr("The game is open somewhere else"), tr("Only the newest page plays."), here),
      );
      return;
    }
    // An unknown token is kept, since it may be that of a saved match, which can still go on.
    if (why !== "unknown") keep("token", null);
    // If it has not worked since the page opened, it is from another evening, and needs no word.
    ask(table, why === "unknown" && !game.link.view ? "" : why);
  });
}
