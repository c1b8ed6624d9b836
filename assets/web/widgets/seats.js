// The picture's tiles: the people at the table, with their faces, gems and builds.

import { button, reducedMotion, fill, make, named, picture, withRole, write } from "../base/dom.js";
import { sound } from "../base/sounds.js";
import { numbered, tr } from "../base/words.js";
import { BuildView } from "./build-view.js";
import { face, pickLook } from "./faces.js";
import { levelChoice } from "./levels.js";
import { piecePicture } from "./piece-picture.js";
import { closeSheet, guard, openSheet } from "./sheet.js";

/** @type {KeyframeAnimationOptions} */
const GLIDE = { delay: 1200, duration: 700, fill: "backwards", easing: "ease-in-out" };

/** @param {string} gem */
export function gemPicture(gem) {
  const names = { ruby: tr("ruby"), sapphire: tr("sapphire"), emerald: tr("emerald"), amber: tr("amber") };
  return picture(`/art/${gem}.webp`, names[/** @type {keyof names} */ (gem)], "gem");
}

/** How many of each kind that is there. @param {string[]} gems */
function gemCounts(gems) {
  const count = (/** @type {string} */ gem) => String(gems.filter((each) => each === gem).length);
  const kinds = [...new Set(gems)].map((gem) => make("span", "", gemPicture(gem), count(gem)));
  return make("div", "hoard", ...kinds);
}

/** A name keeps its own direction of writing, and a namesake's number is never cut off. @param {{name: string}} seat */
export function nameOf(seat) {
  const [name, number] = numbered(seat.name);
  return make("span", "name", make("bdi", "", name), number);
}

/** One line for each seat. In the lobby the player's own has buttons. */
export class SeatRows {
  element = make("ul", "rows");
  key = "";

  /** @param {Seat} seat */
  constructor(seat) {
    this.seat = seat;
  }

  /** @param {Shown} view */
  show(view) {
    const key = JSON.stringify([view.picture.tiles, view.seats, view.seat]);
    if (key !== this.key) fill(this.element, ...view.picture.tiles.map((tile) => this.row(tile, view)));
    this.key = key;
  }

  /** @param {Tile} tile @param {Shown} view */
  row(tile, view) {
    const { seat } = this;
    const player = view.seats[tile.seat];
    const [look, level] = ["look", "level"].map((id) => tile.actions.find((each) => each.id === id));
    const others = view.seats.filter((each) => each !== player);
    const changeLook = () => pickLook(player, others, (picked) => seat.act("look", picked));
    const levels = () => levelChoice(player.level ?? 1, (picked) => seat.act("level", { level: picked }));
    const changeLevel = () => openSheet(levels(), button("main", closeSheet, tr("Done")));
    return make(
      "li",
      tile.seat === view.seat ? "me" : "",
      look ? named(button("own", changeLook, face(player)), look.label) : face(player),
      make("div", "who", nameOf(player), tile.detail && make("small", "", tile.detail), gemCounts(tile.gems)),
      level && button("level", changeLevel, level.label),
      tile.note && make("small", "", tile.note),
      tile.points && make("b", "", tile.points),
      tile.ticked && picture("/icons/tick.svg", tr("Ready!"), "tick"),
    );
  }
}

/** @param {Piece} piece @param {Placed[]} placed */
const isIn = ({ name }, placed) => placed.some((each) => each.piece === name);

/** The pieces that a member of the team has yet to put in. @param {number} seat @param {Shown} view */
function toPlace(seat, { task, placed }) {
  /** @type {Piece[]} */
  const pieces = task?.table.pieces ?? [];
  return pieces.filter((piece) => task?.owners?.[piece.name] === seat && !isIn(piece, placed));
}

/** One seat's build, live. The style sheet makes it a chip beside the table, or a whole card. */
class SeatCard {
  head = make("div", "head");
  build = new BuildView();
  pieces = make("div");
  note = make("div", "status");
  gems = make("div", "gems");
  element = make("li", "seat", this.head, this.build.element, this.note, this.gems);
  key = "";

  /** @param {Tile} tile @param {Shown} view @param {Seat} seat */
  show(tile, view, seat) {
    const solution = view.solutions[tile.seat];
    const [player, me] = [view.seats[tile.seat], tile.seat === view.seat];
    const { build, name, colour } = player;
    if (view.team) this.showPieces(toPlace(tile.seat, view), "to-place");
    else if (build && player.secret) this.showTally(build);
    else if (build && solution) this.build.showBuild({ ...build, placed: solution }, 0.5);
    else this.build.showBuild(build);
    write(this.note, tile.note);
    if (this.key && tile.cheering && !me && !this.element.matches(".solved")) sound("ubongo", 0.3);
    this.element.className = `seat${me ? " me" : ""}${tile.faded ? " away" : ""}${tile.cheering ? " solved" : ""}`;
    const key = JSON.stringify([name, player.face, colour, tile.cheering, tile.points, tile.actions]);
    if (key === this.key) return;
    if (me && tile.gems.length) sound("gems");
    this.key = key;
    fill(this.head, face(player, tile.cheering), nameOf(player));
    const won = tile.gain > 0 && make("div", "won", ...tile.gems.map(gemPicture), `+${tile.gain}`);
    const buttons = tile.actions.map((each) => button("", () => seat.press(each), each.label));
    fill(this.gems, won, tile.points && make("b", "", tile.points), ...buttons);
    if (buttons.length) void guard(this.gems);
  }

  /** Pictures of pieces take the build's place. @param {Piece[]} pieces @param {"tally" | "to-place"} form */
  showPieces(pieces, form) {
    const names = pieces.map((piece) => piece.name).join();
    if (names !== this.pieces.dataset.names) fill(this.pieces, ...pieces.map(piecePicture));
    this.pieces.dataset.names = names;
    this.build.element.replaceWith(Object.assign(this.pieces, { className: form }));
  }

  /** Of a secret build, only which pieces are in. @param {import("../link/guest-view").GuestBuild} build */
  showTally({ pieces, placed }) {
    this.showPieces(pieces, "tally");
    pieces.forEach((piece, index) => this.pieces.children[index].classList.toggle("in", isIn(piece, placed)));
    //: Read aloud: how many pieces the other player has on their card.
    const text = tr("Pieces in: {number} of {count}", { number: placed.length, count: pieces.length });
    withRole("img", named(this.pieces, text));
  }
}

export class SeatCards {
  /** By seat. @type {SeatCard[]} */
  cards = [];
  order = "";

  /** @param {"chips" | "cards"} form @param {Seat} seat */
  constructor(form, seat) {
    this.seat = seat;
    this.element = make("ul", form);
  }

  /** @param {Shown} view @param {(tile: Tile) => boolean} [only] for chips, which keep their places */
  show(view, only) {
    const tiles = only ? view.picture.tiles.filter(only).sort((a, b) => a.seat - b.seat) : view.picture.tiles;
    const cards = tiles.map((tile) => (this.cards[tile.seat] ??= new SeatCard()));
    const order = tiles.map((tile) => tile.seat).join();
    tiles.forEach((tile, index) => cards[index].show(tile, view, this.seat));
    if (order === this.order) return;
    this.order = order;
    fill(this.element, ...cards.map((card) => card.element));
    this.element.dataset.count = String(tiles.length);
    if (only || reducedMotion.matches) return;
    // Once the gems have been seen, each card glides from its old place in the standings to its new one.
    const places = cards.map((card) => card.element.getBoundingClientRect());
    tiles.forEach(({ was }, index) => {
      const [from, to] = [places[was ?? index], places[index]];
      const transform = [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, "none"];
      cards[index].element.animate({ transform }, GLIDE);
    });
  }
}
