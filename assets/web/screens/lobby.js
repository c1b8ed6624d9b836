// Who has come, a first try, and "Ready".

import { button, fill, make, named, picture } from "../base/dom.js";
import { tr } from "../base/words.js";
import { mine } from "../link/view.js";
import { face, pickLook } from "../widgets/faces.js";
import { nameOf } from "../widgets/seats.js";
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
  const level = !view.even && make("small", "", tr("Level {level}", { level: seat.level }));
  return make("li", me ? "me" : "", look, make("div", "who", nameOf(seat), level), state);
}

/** @param {import("./screen.js").Seat} seat @param {() => void} tryIt @returns {import("./screen.js").Screen} */
export function lobbyScreen(seat, tryIt) {
  const rows = make("ul", "rows");
  const ready = new ReadyButton(seat);
  const goal = make("p", "", tr("Fill the shape before the sand runs out!"));
  const trial = make("div", "paper trial", goal, button("", tryIt, tr("Try the controls")));
  const header = make("header", "", make("h1", "", tr("Who is playing?")), seat.menu());
  let shown = "";
  return {
    element: make("main", "lobby", header, rows, make("footer", "", trial, ready.element)),
    show(view) {
      //: A button: I am ready to play.
      ready.show(view, tr("Ready"), tr("The match starts when everyone is here."));
      if (shown === JSON.stringify([view.seats, view.even])) return;
      shown = JSON.stringify([view.seats, view.even]);
      fill(rows, ...view.seats.map((each) => row(each, view, seat)));
    },
  };
}
