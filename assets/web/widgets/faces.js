// A player's picture.

import { make } from "../base/dom.js";

/** @param {{name: string, face: string, colour: string}} seat */
export function face(seat) {
  return make("span", "face", [...seat.name][0]);
}
