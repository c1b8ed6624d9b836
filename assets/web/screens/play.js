// The sand runs: the table, with the others beside it.

import { iconButton, make, write } from "../base/dom.js";
import { sound } from "../base/sounds.js";
import { short, tr } from "../base/words.js";
import { mine } from "../link/view.js";
import { Die } from "../widgets/die.js";
import { LAST_SECONDS, Sand } from "../widgets/sand.js";
import { Seats } from "../widgets/seats.js";
import { roundName } from "./screen.js";

/** @typedef {import("../link/view.js").View} View */

// In milliseconds: the clock's tick, and how long a build stays in view after its turn (H20).
export const TICK = 200;
export const LINGER = 2000;
// Seconds before the glass is empty: time for the next tick of the clock, and for a move to reach the host.
const LAST_GRAINS = 0.5;

/** Why no move may be made, if none may. @param {View} view @param {number} left @param {boolean} full @param {import("./screen.js").Seat} seat */
function stopped(view, left, full, seat) {
  if (seat.late) return tr("Your last piece reached the computer too late.");
  if (full && seat.unheard) return tr("Every piece fits, but the computer does not know yet.");
  if (full) return "";
  if (view.second_chance && !view.running) return tr("Nobody has solved theirs yet.");
  if (left <= 0) return tr("The sand ran out.");
  return mine(view).stage === "building" && view.running ? "" : tr("Your turn is over.");
}

/** @param {import("./screen.js").Seat} seat @param {import("../widgets/table.js").Table} table @returns {import("./screen.js").Screen} */
export function playScreen(seat, table) {
  const [sand, die, others] = [new Sand(), new Die(), new Seats("chips")];
  const [round, shout] = [make("small", "round"), make("p", "shout")];
  shout.setAttribute("role", "status");
  const hint = iconButton("/icons/hint.svg", tr("Hint"), () => {
    hinted = "";
    seat.act("hint");
  });
  hint.classList.add("hint");
  let hinted = "";
  const bar = make("header", "bar", sand.element, die.element, round, others.element, seat.menu());
  /** @type {View | null} */
  let last = null;
  let second = 0;
  const element = make("main", "play", bar, ...table.parts, hint, shout);
  return {
    element,
    show(view, since) {
      const left = Math.max(view.sand - since, 0);
      sand.show(view, since);
      if (left <= LAST_GRAINS) table.live?.lastGrains();
      table.stop(stopped(view, left, table.handling?.build.full ?? false, seat));
      element.classList.toggle("no-cheer", seat.late || seat.unheard);
      if (table.live && Math.ceil(left) !== second && left <= LAST_SECONDS) sound("last-seconds");
      second = Math.ceil(left);
      hint.toggleAttribute("hidden", !mine(view).hints || !table.live);
      if (view === last) return;

      write(round, view.second_chance ? tr("Second chance") : roundName(view));
      die.show(view.die);
      die.element.hidden = view.die === null;
      others.show(
        view,
        [...view.seats.keys()].filter((index) => index !== view.seat),
      );
      // A hint is for the build that the host had, and that may be a move behind.
      if (
        view.hint &&
        hinted !== JSON.stringify([view.moves, view.hint]) &&
        table.live?.build.is(view.placed)
      ) {
        hinted = JSON.stringify([view.moves, view.hint]);
        table.live.hint(view.hint.piece, view.hint.cubes);
      }
      for (const caller of view.finishers) {
        if (caller === view.seat || (last ?? view).finishers.includes(caller)) continue;
        //: Another player has just solved their task.
        const text = tr("{name} calls “Ubongo!”", { name: short(view.seats[caller].name) });
        shout.replaceChildren(make("span", "", text));
        sound("ubongo", 0.3);
      }
      last = view;
    },
  };
}
