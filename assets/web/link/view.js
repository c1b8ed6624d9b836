// What the host tells a seat. docs/requests.md describes each key.

import { tr } from "../base/words.js";

/** @typedef {import("./guest-view").GuestBuild} BuildView */
/** @typedef {import("./guest-view").GuestSeat & {tally?: import("../widgets/tally.js").Counted[]}} SeatView in a challenge, `tally` stands in for a secret build */
/** @typedef {Omit<import("./guest-view").GuestView, "seats"> & {seats: SeatView[]}} View */

/** A rival has a name in each language. @param {View} view */
export function withNames(view) {
  const rivals = [tr("Tortoise"), tr("Warthog"), tr("Zebra"), tr("Gazelle"), tr("Cheetah")];
  return {
    ...view,
    seats: view.seats.map((seat) => ({
      ...seat,
      name: seat.rival ? rivals[seat.rival - 1] : seat.name,
    })),
  };
}

/** @param {View} view */
export const mine = (view) => view.seats[view.seat];
/** The same for as long as the seat has one build. @param {View} view */
export const roundKey = (view) => `${view.match} ${view.round}`;
