// A small task with no sand, to learn the controls while the others come.

import { box } from "../base/box.js";
import { button, make } from "../base/dom.js";
import { tr } from "../base/words.js";
import { Lesson } from "../handling/lesson.js";
import { mine } from "../link/view.js";
import { Build } from "../puzzle/build.js";
import { Task } from "../puzzle/task.js";

/** @param {import("./screen.js").Seat} seat @param {import("../widgets/table.js").Table} table @param {() => void} back @returns {import("./screen.js").Screen} */
export function firstTryScreen(seat, table, back) {
  const lesson = new Lesson();
  const ready = button("main", () => (seat.act("ready"), back()), tr("Ready"));
  const bar = make("header", "bar lesson", button("", back, tr("Back")), ready);
  table.begin(new Build(new Task(box.first_try)), 0, (handling, act) => lesson.say(handling, act));
  return {
    element: make("main", "play", bar, ...table.parts),
    show(view) {
      ready.hidden = !mine(view).awaited;
    },
  };
}
