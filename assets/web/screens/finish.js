// A card that was not solved, finished afterwards: with no clock, for no gems, and unknown to the host (D21).

import { button, iconButton, make } from "../base/dom.js";
import { tr } from "../base/words.js";
import { mine } from "../link/view.js";
import { Build } from "../puzzle/build.js";
import { shapeKey, Task } from "../puzzle/task.js";

/** @typedef {import("../link/view.js").View} View */

/** @param {View} view */
export const mayFinish = (view) => Boolean(view.solution && view.task && !mine(view).real);

/** Whether the card of that round's end may stay on the table: until the next roll. @param {View} ended @param {View} view */
export function mayGoOn(ended, view) {
  const beforeRoll = view.round === ended.round + 1 && view.die === null;
  return view.match === ended.match && (view.round === ended.round || beforeRoll);
}

/** Towards the solution that the host has sent. @param {import("../handling/handling.js").Handling} handling @param {import("../puzzle/task.js").Placed[]} solution */
function hint(handling, solution) {
  const { build } = handling;
  const right = solution.filter((each) => shapeKey(build.cubesOf(each.piece) ?? []) === shapeKey(each.cubes));
  const wrong = build.placed.filter((each) => !right.some(({ piece }) => piece === each.piece)).at(-1);
  const next = solution.find((each) => !right.includes(each));
  if (wrong) handling.hint(wrong.piece, null);
  else if (next) handling.hint(next.piece, next.cubes);
}

/** @param {import("./screen.js").Seat} seat @param {import("../widgets/table.js").Table} table @param {View} ended @param {() => void} back @returns {import("./screen.js").Screen} */
export function finishScreen(seat, table, ended, back) {
  const { task, placed, solution } = ended;
  if (task) {
    const build = new Build(new Task(task));
    build.become(placed);
    table.begin(build, task.level);
  }
  const roll = button("main", () => seat.act("ready"), tr("Roll the die"));
  const bar = make("header", "bar lesson", button("", back, tr("Back")), roll);
  const help = iconButton(
    "/icons/hint.svg",
    tr("Hint"),
    () => table.live && hint(table.live, solution ?? []),
  );
  help.classList.add("hint");
  return {
    element: make("main", "play", bar, ...table.parts, help),
    show(view) {
      roll.hidden = view.waits_for !== "roll";
      help.toggleAttribute("hidden", !table.live);
    },
  };
}
