// What the host tells a seat. docs/requests.md describes each key.

import { translated, tr } from "../base/words.js";

/** @typedef {Omit<import("./guest-view").GuestView, "picture"> & {picture: Picture}} View */

/** Puts the view into the page's language. People keep their names, and a rival of the same name gets a number. @param {View} view @returns {View} */
export function withNames(view) {
  const rivals = [tr("Tortoise"), tr("Warthog"), tr("Zebra"), tr("Gazelle"), tr("Cheetah")];
  const taken = view.seats.flatMap((seat) => (seat.rival ? [] : seat.name.toLowerCase()));
  const seats = view.seats.map((seat) => {
    if (!seat.rival) return seat;
    const name = rivals[seat.rival - 1];
    taken.push(name.toLowerCase());
    const count = taken.filter((each) => each === name.toLowerCase()).length;
    return { ...seat, name: count > 1 ? `${name} (${count})` : name };
  });
  return { ...view, seats, ...translated({ picture: view.picture, miss: view.miss }, seats) };
}

/** @param {View} view */
export const mine = (view) => view.seats[view.seat];
/** The same for as long as the seat has one build. @param {{match: string, round: number}} view */
export const roundKey = (view) => `${view.match} ${view.round}`;
