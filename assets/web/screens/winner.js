// The final count.

import { button, make } from "../base/dom.js";
import { sound } from "../base/sounds.js";
import { short, tr } from "../base/words.js";
import { face } from "../widgets/faces.js";
import { gemPicture, hoard, nameOf, points } from "../widgets/seats.js";

/** @param {import("../link/view.js").View} view */
function howWon(view) {
  if (view.walkover) return tr("The others dropped out of the play-off.");
  return view.play_off ? tr("The play-off decided it.") : tr("Well built, everyone.");
}

/** @param {import("./screen.js").Seat} seat @param {import("../link/view.js").View} view @param {() => void} toRound @param {HTMLElement} [next] a button for what follows @returns {import("./screen.js").Screen} */
export function winnerScreen(seat, view, toRound, next) {
  // Only a challenge can end level.
  const winner = view.winner === null ? null : view.seats[view.winner];
  const ranked = [...view.seats].sort(
    (a, b) => Number(b === winner) - Number(a === winner) || b.score - a.score,
  );
  const rows = ranked.map((each) =>
    make(
      "li",
      each === view.seats[view.seat] ? "me" : "",
      face(each),
      make("div", "who", nameOf(each), hoard(each.gems)),
      make("b", "", points(each.score)),
    ),
  );
  const faces = (winner ? [winner] : view.seats).map((each) => face(each, true));
  const crown = make(
    "section",
    "",
    make("div", "crown", gemPicture("ruby"), ...faces, gemPicture("sapphire")),
    make("h2", "", winner ? tr("{name} wins!", { name: short(winner.name) }) : tr("It’s a tie!")),
    make("p", "", howWon(view)),
  );
  sound("ubongo");
  const header = make("header", "", make("h1", "", tr("Final count")), seat.menu());
  const footer = make("footer", "", button("", toRound, tr("See the last round")), next);
  return { element: make("main", "winner", header, crown, make("ol", "rows", ...rows), footer) };
}
