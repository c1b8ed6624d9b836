// A table with no clock, unknown to the host: the lobby's first try, or a card that is finished afterwards (D21).

import { box } from "../base/box.js";
import { button, iconButton, make } from "../base/dom.js";
import { tr } from "../base/words.js";
import { Lesson } from "../handling/lesson.js";
import { Build } from "../puzzle/build.js";
import { nearestSolution } from "../puzzle/solver.js";
import { Task } from "../puzzle/task.js";
import { Actions } from "../widgets/actions.js";
import { showSolution } from "./solution.js";

/** Going back and returning loses no move. @type {Map<string, Build>} */
const begun = new Map();

/** @param {Handling} handling */
function hint(handling) {
  const { task, placed } = handling.build;
  const { right, rest } = nearestSolution(task, placed);
  const wrong = placed.filter((each) => !right.includes(each)).at(-1);
  handling.hint((wrong ?? rest[0]).piece, wrong ? null : rest[0].cubes);
}

/** @param {Seat} seat @param {Shown} from with no task, it is the first try @returns {import("./screen.js").Screen} */
export function practiceScreen(seat, from) {
  const [{ table }, { task, placed }] = [seat, from];
  const actions = new Actions(seat);
  const key = JSON.stringify([from.match, from.round, placed]);
  const build = (task && begun.get(key)) || new Build(new Task(task ?? box.first_try));
  if (!build.canUndo && !build.canRedo) build.become(placed);
  if (task) begun.set(key, build);
  table.begin(build, task?.level ?? 0, task ? null : new Lesson());
  const back = button("", () => ((seat.practising = null), seat.show()), tr("Back"));
  const label = make("small", "", tr("Just practice: it does not count."));
  const showMe = () => {
    const { right, rest } = nearestSolution(build.task, build.placed);
    showSolution({ ...from, solution: [...right, ...rest] });
  };
  const hints = iconButton("/icons/hint.svg", tr("Hint"), () => table.live && hint(table.live));
  const help = make("div", "hint pair", hints, iconButton("/icons/show.svg", tr("Show me"), showMe));
  const bar = make("header", "bar lesson", back, actions.element, label);
  return {
    element: make("main", "play", bar, ...table.parts, help),
    show({ picture }) {
      const onwards = picture.actions.filter(({ id }) => !["try", "finish"].includes(id));
      actions.show(onwards, picture.waiting);
      help.hidden = !task || !table.live;
    },
  };
}
