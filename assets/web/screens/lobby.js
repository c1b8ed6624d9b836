// Who has come, a first try, and "Ready".

import { button, fill, make, named, picture, write } from "../base/dom.js";
import { tr, trN } from "../base/words.js";
import { mine } from "../link/view.js";
import { face, pickLook } from "../widgets/faces.js";
import { levelChoice } from "../widgets/levels.js";
import { nameOf } from "../widgets/seats.js";
import { closeSheet, openSheet } from "../widgets/sheet.js";
import { ReadyButton } from "./screen.js";

/** @typedef {import("../link/view.js").View} View */

/** @param {import("../link/view.js").SeatView} seat @param {View} view @param {import("./screen.js").Seat} guest */
function row(seat, view, guest) {
  const me = seat === mine(view);
  const change = () => pickLook(seat, (look) => guest.act("look", look));
  const look = me ? named(button("own", change, face(seat)), tr("Change your picture")) : face(seat);
  const state = seat.away
    ? make("small", "", tr("Away"))
    : !seat.awaited && picture("/icons/tick.svg", tr("Ready!"), "tick");
  const level = tr("Level {level}", { level: seat.level });
  const pick = () =>
    openSheet(
      levelChoice(seat.level, (picked) => guest.act("level", { level: picked })),
      button("main", closeSheet, tr("Done")),
    );
  const who = make("div", "who", nameOf(seat), !view.even && !me && make("small", "", level));
  return make("li", me ? "me" : "", look, who, !view.even && me && button("level", pick, level), state);
}

/** @param {View} view */
function goalOf(view) {
  if (mine(view).real) return tr("Build with your own pieces, and press your button when you are done.");
  return view.even
    ? tr("Even race: the game picks tasks to suit each player, so levels do not count.")
    : tr("Fill the shape before the sand runs out!");
}

/** What the table waits for, once all who are there are ready. @param {View} view */
function awaiting({ missing }) {
  if (!missing) return tr("The match is started at the computer.");
  return trN("Waiting for {n} more player…", "Waiting for {n} more players…", missing);
}

/** @param {import("./screen.js").Seat} seat @param {() => void} tryIt @returns {import("./screen.js").Screen} */
export function lobbyScreen(seat, tryIt) {
  const rows = make("ul", "rows");
  const ready = new ReadyButton(seat);
  //: A button: take back "Ready".
  const notYet = button("not-yet", () => seat.act("not_ready"), tr("Not yet"));
  ready.element.append(notYet);
  const goal = make("p");
  const tryButton = button("", tryIt, tr("Try the controls"));
  const trial = make("div", "paper trial", goal, tryButton);
  const header = make("header", "", make("h1", "", tr("Who is playing?")), seat.menu());
  let shown = "";
  return {
    element: make("main", "lobby", header, rows, make("footer", "", trial, ready.element)),
    show(view) {
      //: A button: I am ready to play.
      ready.show(view, tr("Ready"), awaiting(view));
      notYet.hidden = mine(view).awaited;
      write(goal, goalOf(view));
      tryButton.hidden = mine(view).real;
      if (shown === JSON.stringify([view.seats, view.even])) return;
      shown = JSON.stringify([view.seats, view.even]);
      fill(rows, ...view.seats.map((each) => row(each, view, seat)));
    },
  };
}
