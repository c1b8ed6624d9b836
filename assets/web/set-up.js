// What a seat at a table and a challenge both begin with.

import { wakeSound } from "./base/sounds.js";
import { tr } from "./base/words.js";
import { notice, tryAgain } from "./screens/screen.js";
import { NoWebGL } from "./table/viewport.js";
import { closeSheet } from "./widgets/sheet.js";
import { Table } from "./widgets/table.js";

/** Null if this browser cannot draw one, which the stage then says. @param {Stage} stage */
export function setUpTable(stage) {
  let table;
  try {
    table = new Table();
  } catch (error) {
    const text = tr("The game needs WebGL 2. Update the browser, try another one, or play at the computer.");
    stage.put("flat", () => notice(tr("This browser cannot draw in 3D"), text, tryAgain()));
    if (error instanceof NoWebGL) return null;
    throw error;
  }
  for (const event of ["pointerup", "touchend", "keydown"]) addEventListener(event, wakeSound, true);
  catchBack();
  return table;
}

/** A thumb at the screen's edge easily swipes back. One Back only closes the menu; a second leaves. */
function catchBack() {
  // Browsers skip an entry that was made with no touch.
  const push = () => history.state?.touched || history.pushState({ ...history.state, touched: true }, "");
  addEventListener("pointerup", push, true);
  addEventListener("popstate", closeSheet);
}
