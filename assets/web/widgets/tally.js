// Which of a seat's pieces are in, but not where (D22).

import { fill, make, named } from "../base/dom.js";
import { tr } from "../base/words.js";
import { piecePicture } from "./piece-picture.js";

/** @typedef {{piece: Piece, in: boolean}} Counted */

export class Tally {
  element = make("div", "tally");

  /** @param {Counted[]} pieces the same ones each time */
  show(pieces) {
    const { element } = this;
    if (!element.children.length) fill(element, ...pieces.map((each) => piecePicture(each.piece)));
    pieces.forEach((each, index) => element.children[index].classList.toggle("in", each.in));
    const number = pieces.filter((each) => each.in).length;
    element.setAttribute("role", "img");
    //: Read aloud: how many pieces the other player has on their card.
    named(element, tr("Pieces in: {number} of {count}", { number, count: pieces.length }));
  }
}
