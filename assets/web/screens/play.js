// The sand runs: the table, with the others beside it.

import { fill, iconButton, make, withRole, write } from "../base/dom.js";
import { tr } from "../base/words.js";
import { Die } from "../widgets/die.js";
import { menuButton } from "../widgets/menu.js";
import { Sand } from "../widgets/sand.js";
import { SeatCards } from "../widgets/seats.js";

// Seconds before the glass is empty: time for the next tick of the clock, and for a move to reach the host.
const LAST_GRAINS = 0.5;

/** Why no move may be made, if none may. @param {Seat} seat @param {Picture} picture @param {number} left */
function stopped(seat, picture, left) {
  if (seat.table.handling?.build.full) {
    if (seat.unheard) return tr("Every piece fits, but the computer does not know yet.");
    return picture.screen === "play" ? "" : seat.late;
  }
  if (left <= 0) return tr("The sand ran out.");
  return picture.screen === "play" ? "" : picture.headline;
}

/** It stays for a moment after the turn, and then says the next picture's headline. @param {Seat} seat @returns {import("./screen.js").Screen} */
export function playScreen(seat) {
  const { table } = seat;
  const [sand, die, others] = [new Sand(), new Die(), new SeatCards("chips", seat)];
  const [round, shout] = [make("small", "round"), withRole("status", make("p", "shout"))];
  let hinted = "";
  const ask = () => ((hinted = ""), seat.act("hint"));
  const hint = make("div", "hint", iconButton("/icons/hint.svg", tr("Hint"), ask));
  const bar = make("header", "bar", sand.element, die.element, round, others.element, menuButton(seat));
  const element = make("main", "play", bar, ...table.parts, hint, shout);
  return {
    element,
    show(view, since) {
      const { picture } = view;
      const left = view.sand - since;
      if (left <= LAST_GRAINS) table.live?.lastGrains();
      table.stop(stopped(seat, picture, left));
      sand.show(view, since, Boolean(table.live));
      element.classList.toggle("no-cheer", Boolean(table.stopped));
      hint.hidden = !table.live || !picture.actions.some((each) => each.id === "hint");
      die.show(view.die);
      die.element.hidden = view.die === null;
      others.show(view, (tile) => tile.seat !== view.seat);
      const { handling, marks } = table;
      if (view.team && handling && marks.view?.version !== view.version) {
        marks.view = view;
        handling.table.scene.hinted = view.team.blocker ? handling.build.task.piece(view.team.blocker) : null;
        handling.show();
      }
      if (picture.screen !== "play") return;

      write(round, picture.title);
      if (!["", seat.told, shout.textContent].includes(picture.alert))
        fill(shout, make("span", "", picture.alert));
      // A hint is for the build that the host had, and that may be a move behind.
      const asked = JSON.stringify([view.placed, view.hint]);
      if (view.hint && hinted !== asked && table.live?.build.is(view.placed)) {
        hinted = asked;
        table.live.hint(view.hint.piece, view.hint.cubes);
      }
    },
  };
}
