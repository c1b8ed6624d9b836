// For a player with real pieces (D20): what to build, and one large button to call with.

import { button, make, withRole, write } from "../base/dom.js";
import { sound } from "../base/sounds.js";
import { tr, trN } from "../base/words.js";
import { layerDrawing } from "../drawing/card.js";
import { blankPen, Sketch } from "../drawing/pens.js";
import { Task } from "../puzzle/task.js";
import { Die } from "../widgets/die.js";
import { menuButton } from "../widgets/menu.js";
import { piecePicture } from "../widgets/piece-picture.js";
import { Sand } from "../widgets/sand.js";

/** @param {Task} task @param {number} layer */
function layerPicture(task, layer) {
  const sketch = new Sketch("area");
  sketch.show(layer, layerDrawing(task, layer));
  return sketch.element;
}

/** A card's area, or a plan of each layer of a figure. @param {Task} task */
function plan(task) {
  if (!task.isFigure) return layerPicture(task, 0);
  const layers = Array.from({ length: task.layers }, (_, z) =>
    make("div", "", layerPicture(task, z), String(z + 1)),
  );
  return make("div", "plan", ...layers);
}

/** With the box's own cards there is no task, and the die says which to build. @param {Shown} view */
function whatToBuild({ task, die: face }) {
  if (task) {
    const layers = make("h2", "", trN("{n} layer", "{n} layers", task.layers));
    const pieces = make("div", "pieces", ...task.table.pieces.map(piecePicture));
    return [make("div", "card", plan(new Task(task)), layers), pieces];
  }
  const die = new Die();
  die.show(face);
  return [make("div", "card", die.element, make("h2", "", tr("Build this task on your card.")))];
}

/** Plain HTTP has no wake lock, but a browser keeps the screen on for a live video, however small. */
function keepAwake() {
  const [pen, video] = [blankPen(2, 2), make("video", "awake")];
  Object.assign(video, { muted: true, playsInline: true, ariaHidden: "true" });
  video.srcObject = pen.canvas.captureStream();
  return {
    video,
    /** A stream has frames only while its canvas is drawn on, and a locked screen pauses the video. */
    feed() {
      pen.fillRect(0, 0, 2, 2);
      if (video.paused) video.play().catch(() => {});
    },
  };
}

/** @param {Seat} seat @param {Shown} first @returns {import("./screen.js").Screen} */
export function buzzerScreen(seat, first) {
  const [sand, round, awake] = [new Sand(), make("small"), keepAwake()];
  const called = withRole("status", make("p", "called"));
  const buzzer = button("main buzz", () => seat.act("call"));
  // It stands apart from the buzzer, so that a second slap cannot undo the first.
  const takeBack = button("", () => seat.act("take_back"));
  const header = make("header", "", sand.element, round, takeBack, menuButton(seat));
  const calls = (/** @type {Shown} */ view) => view.picture.tiles.filter((each) => each.cheering).length;
  let heard = calls(first);
  const task = make("div", "task", ...whatToBuild(first));
  return {
    element: make("main", "buzzer", header, task, buzzer, called, awake.video),
    show(view, since) {
      const { title, headline, actions } = view.picture;
      for (const [id, each] of Object.entries({ call: buzzer, take_back: takeBack })) {
        write(each, actions.find((action) => action.id === id)?.label ?? "");
        each.hidden = !each.textContent;
      }
      awake.feed();
      sand.show(view, since, !buzzer.hidden);
      if (calls(view) > heard) sound("ubongo", buzzer.hidden ? 1 : 0.3);
      heard = calls(view);
      write(round, takeBack.hidden ? title : "");
      write(called, headline);
    },
  };
}
