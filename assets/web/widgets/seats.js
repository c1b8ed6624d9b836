// The people at the table: their faces, gems and builds.

import { fill, make, picture, write } from "../base/dom.js";
import { duration, tr, trN } from "../base/words.js";
import { BuildView } from "./build-view.js";
import { face } from "./faces.js";
import { Tally } from "./tally.js";

/** @typedef {import("../link/view.js").View} View */
/** @typedef {import("../link/view.js").SeatView} SeatView */

/** @param {string} gem */
export function gemPicture(gem) {
  const names = { ruby: tr("ruby"), sapphire: tr("sapphire"), emerald: tr("emerald"), amber: tr("amber") };
  return picture(`/art/${gem}.webp`, names[/** @type {keyof names} */ (gem)], "gem");
}

/** How many of each kind that is there. @param {string[]} gems */
export function hoard(gems) {
  const counts = ["ruby", "sapphire", "emerald", "amber"].map((gem) => {
    const count = gems.filter((each) => each === gem).length;
    return count > 0 && make("span", "", gemPicture(gem), String(count));
  });
  return make("div", "hoard", ...counts);
}

/** @param {number} score */
export const points = (score) => trN("{n} point", "{n} points", score);
/** @param {number} place from 0 */
const placeName = (place) => [tr("1st"), tr("2nd"), tr("3rd"), tr("4th")][place];
/** A name keeps its own direction of writing. @param {{name: string}} seat */
export const nameOf = (seat) => make("bdi", "name", seat.name);

/** @param {View} view @param {number} index */
function status(view, index) {
  const seat = view.seats[index];
  //: Beside a player who has given up their seat in the match.
  const left = seat.left && tr("Has left");
  //: Beside a player whose phone does not answer.
  const absence = left || (seat.away && tr("Away"));
  if (seat.called_at !== null) {
    // Two who are level in a challenge have no place.
    const place = placeName(view.finishers.indexOf(index));
    return [place, duration(seat.called_at), absence].filter(Boolean).join(" · ");
  }
  return absence || (view.phase !== "building" || seat.stage === "stopped" ? tr("Not solved") : "");
}

/** One seat's build, live. The style sheet makes it a chip beside the table, or a whole card. */
class SeatCard {
  head = make("div", "head");
  build = new BuildView();
  tally = new Tally();
  call = make("div", "call", tr("Ubongo!"));
  status = make("div", "status");
  gems = make("div", "gems");
  element = make("li", "seat", this.head, this.build.element, this.call, this.status, this.gems);
  key = "";

  /** @param {View} view @param {number} index */
  show(view, index) {
    const seat = view.seats[index];
    if (seat.tally) {
      this.build.element.replaceWith(this.tally.element);
      this.tally.show(seat.tally);
    } else this.build.showBuild(seat.build);
    this.call.hidden = seat.called_at === null;
    write(this.status, status(view, index));
    this.element.classList.toggle("me", index === view.seat);
    this.element.classList.toggle("away", seat.away && seat.stage !== "solved");
    const secret = view.held_back === "gems";
    const key = JSON.stringify([seat.name, seat.face, seat.colour, seat.gems, seat.won, seat.stage, secret]);
    if (key === this.key) return;
    this.key = key;
    fill(this.head, face(seat, seat.stage === "solved"), nameOf(seat));
    const gems = [make("div", "won", ...seat.won.map(gemPicture)), make("b", "", points(seat.score))];
    fill(this.gems, ...(secret ? [] : gems));
  }
}

export class Seats {
  /** @type {SeatCard[]} */
  cards = [];

  /** @param {"chips" | "cards"} form */
  constructor(form) {
    this.element = make("ul", form);
  }

  /** @param {View} view @param {number[]} seats */
  show(view, seats) {
    if (this.cards.length !== seats.length) {
      this.cards = seats.map(() => new SeatCard());
      fill(this.element, ...this.cards.map((card) => card.element));
      this.element.dataset.count = String(seats.length);
    }
    seats.forEach((seat, index) => this.cards[index].show(view, seat));
  }
}
