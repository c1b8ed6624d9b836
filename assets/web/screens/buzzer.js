// For a player with real pieces (D20): what to build, and one large button to call with.

import { button, fill, make, write } from "../base/dom.js";
import { sound } from "../base/sounds.js";
import { bounds, dot, times } from "../base/vectors.js";
import { duration, tr, trN } from "../base/words.js";
import { drawLayer } from "../drawing/card.js";
import { drawCubes } from "../drawing/cubes.js";
import { Sketch, zoom } from "../drawing/pens.js";
import { mine } from "../link/view.js";
import { shapeOf, squaresOf } from "../puzzle/task.js";
import { axesOf, HOME } from "../table/camera.js";
import { presentable } from "../table/layout.js";
import { Die } from "../widgets/die.js";
import { LAST_SECONDS, Sand } from "../widgets/sand.js";
import { roundName } from "./screen.js";

/** @typedef {import("../link/view.js").View} View */

/** @param {string} area */
function areaPicture(area) {
  const [sketch, squares] = [new Sketch("area"), squaresOf(area)];
  const { middle, size } = bounds(squares);
  sketch.show(area, (pen, width, height) => {
    zoom(pen, Math.min(width / (size[0] + 1.3), height / (size[1] + 1.3)));
    pen.translate(-middle[0], middle[1]);
    drawLayer(pen, squares, 0, []);
  });
  return sketch.element;
}

/** Small pieces stay small, so that all the cubes are of one size. @param {import("../puzzle/task.js").Piece} piece */
function piecePicture(piece) {
  const [sketch, cubes, axes] = [new Sketch(""), shapeOf(piece, presentable(piece)), axesOf(HOME)];
  const seen = bounds(cubes.map((cube) => [dot(axes[0], cube), -dot(axes[1], cube)]));
  sketch.show(piece.name, (pen, width, height) => {
    zoom(pen, Math.min(width / Math.max(seen.size[0] + 1.8, 3.6), height / Math.max(seen.size[1] + 1.8, 3)));
    pen.translate(.../** @type {[number, number]} */ (times(seen.middle, -1)));
    drawCubes(pen, [{ piece, cubes }], axes);
  });
  return sketch.element;
}

/** With the box's own cards there is no task, and the die says which to build. @param {View} view */
function whatToBuild({ task, die: face }) {
  if (task) {
    const layers = make("h2", "", trN("{n} layer", "{n} layers", task.layers));
    const pieces = make("div", "pieces", ...task.table.pieces.map(piecePicture));
    return [make("div", "card", areaPicture(task.area), layers), pieces];
  }
  const die = new Die();
  die.show(face);
  return [make("div", "card", die.element, make("h2", "", tr("Build this task on your card.")))];
}

/** @param {import("./screen.js").Seat} seat @returns {import("./screen.js").Screen} */
export function buzzerScreen(seat) {
  const [sand, round, task] = [new Sand(), make("small"), make("div", "task")];
  const buzzer = button("main buzz", () => seat.act("call", { seconds: now() }), tr("Ubongo!"));
  // It stands apart from the buzzer, so that a second slap cannot undo the first.
  const takeBack = button("", () => seat.act("take_back"), tr("Take it back"));
  const called = make("p", "called");
  called.setAttribute("role", "status");
  const header = make("header", "", sand.element, round, takeBack, seat.menu());
  /** @type {View | null} */
  let last = null;
  let [second, heardAt] = [0, 0];
  const now = () => (last?.seconds ?? 0) + (performance.now() - heardAt) / 1000;
  return {
    element: make("main", "buzzer", header, task, buzzer, called),
    show(view, since) {
      const left = Math.max(view.sand - since, 0);
      const { called_at: calledAt } = mine(view);
      heardAt = performance.now() - 1000 * since;
      sand.show(view, since);
      if (calledAt === null && Math.ceil(left) !== second && left <= LAST_SECONDS) sound("last-seconds");
      second = Math.ceil(left);
      if (view === last) return;

      if (!last) fill(task, ...whatToBuild(view));
      if (view.finishers.length > (last ?? view).finishers.length) sound("ubongo", calledAt ? 1 : 0.3);
      last = view;
      write(round, view.second_chance ? tr("Second chance") : roundName(view));
      write(called, calledAt === null ? "" : `${tr("Ubongo!")} ${duration(calledAt)}`);
      buzzer.hidden = calledAt !== null;
      called.hidden = takeBack.hidden = calledAt === null;
      round.hidden = !takeBack.hidden;
    },
  };
}
