// A table with no clock, unknown to the host: the lobby's first try, or a card that is finished afterwards (D21).

import { box } from "../base/box.js";
import { button, make } from "../base/dom.js";
import { tr } from "../base/words.js";
import { Lesson } from "../handling/lesson.js";
import { Build } from "../puzzle/build.js";
import { shapeKey, Task } from "../puzzle/task.js";
import { Actions } from "../widgets/actions.js";
import { hintButton } from "./play.js";

/** Towards the solution that the host has sent. @param {Handling} handling @param {Placed[]} solution */
function hint(handling, solution) {
  const { build } = handling;
  const right = solution.filter((each) => shapeKey(build.cubesOf(each.piece) ?? []) === shapeKey(each.cubes));
  const wrong = build.placed.filter((each) => !right.some(({ piece }) => piece === each.piece)).at(-1);
  const next = solution.find((each) => !right.includes(each));
  if (wrong) handling.hint(wrong.piece, null);
  else if (next) handling.hint(next.piece, next.cubes);
}

/** @param {Seat} seat @param {Shown} from with no task, it is the first try @returns {import("./screen.js").Screen} */
export function practiceScreen(seat, { task, placed, solution }) {
  const { table } = seat;
  const [lesson, actions] = [new Lesson(), new Actions(seat)];
  const build = new Build(new Task(task ?? box.first_try));
  build.become(placed);
  table.begin(build, task?.level ?? 0, task ? undefined : (handling, act) => lesson.say(handling, act));
  const back = button("", () => ((seat.practising = null), seat.show()), tr("Back"));
  const label = make("small", "", tr("Just practice: it does not count."));
  const help = hintButton(() => table.live && hint(table.live, solution ?? []));
  const bar = make("header", "bar lesson", back, actions.element, label);
  return {
    element: make("main", "play", bar, ...table.parts, help),
    show({ picture }) {
      const onwards = picture.actions.filter(({ id }) => !["try", "finish", "solution"].includes(id));
      actions.show(onwards, picture.waiting);
      help.hidden = !solution || !table.live;
    },
  };
}
