// Picking up, turning and putting down (H1 to H17): what the player meant goes in, and moves come out.

import { distance, least } from "../base/vectors.js";
import { rotationFor } from "../puzzle/task.js";
import { after } from "../puzzle/turns.js";
import { homeFor } from "../table/camera.js";
import { pick } from "../table/picking.js";
import { hiddenGaps } from "../table/sight.js";
import { over } from "./aiming.js";
import { Hand } from "./hand.js";
import { Tabletop } from "./tabletop.js";

/** @typedef {"picked-up" | "aimed" | "turned" | "way" | "no-way" | "placed" | "refused" | "laid-down" | "looked" | "hinted" | null} Act */

/** Whether "Another way" is on offer (H17). The host keeps that with the player. */
export const settings = { ways: true };

export class Handling {
  /**
   * @param {import("../table/viewport.js").Viewport} viewport @param {Build} build
   * @param {number} level @param {(act: Act) => void} shown
   */
  constructor(viewport, build, level, shown) {
    this.viewport = viewport;
    this.camera = viewport.camera;
    this.camera.angle = homeFor(build.task);
    this.build = build;
    this.shown = shown;
    this.table = new Tabletop(viewport, build, level);
    /** @type {Hand | null} */
    this.hand = null;
    /** The piece last held or pointed at. @type {Piece | null} */
    this.touched = null;
    /** How the piece stands while it is being tumbled. @type {Vector | null} */
    this.tumbling = null;
  }

  /** The piece that a turn acts on. */
  get piece() {
    const { waiting } = this.table;
    return this.hand?.piece ?? waiting.find((piece) => piece === this.touched) ?? waiting.at(0) ?? null;
  }

  get rotation() {
    return this.hand?.rotation ?? (this.piece ? this.table.rotationOf(this.piece) : 0);
  }

  /** The cube of the piece in hand that is under the pointer. @param {Vector} spot */
  handAt(spot) {
    const pose = this.hand?.pose;
    if (this.hand && !pose)
      return this.table.slotAt(spot) === this.hand.piece ? this.table.pieceAt(spot, undefined) : null;
    return this.hand && pose ? pick(this.camera.ray(spot), [[this.hand.piece, pose]], 0.1) : null;
  }

  /** Whoever reaches for another piece is done with the one in hand. @param {import("../table/picking.js").Hit} hit */
  take(hit) {
    if (this.hand?.landing?.fits) this.drop();
    else if (this.hand) this.layDown();
    if (this.build.full) return;
    const { table } = this;
    this.hand = new Hand(hit, table.rotationOf(hit.piece), table.cubesOf(hit.piece), this.build, this.camera);
    this.touched = hit.piece;
    this.show("picked-up");
  }

  /** Takes a piece by the cube nearest its middle. @param {Piece | null | undefined} piece */
  choose(piece) {
    if (!piece || piece === this.hand?.piece || !this.build.owns(piece.name)) return;
    const cube = least(piece.cubes, (each) =>
      piece.cubes.reduce((sum, other) => sum + distance(each, other), 0),
    );
    this.take({ piece, grip: piece.cubes.indexOf(cube), offset: [0, 0, 0] });
  }

  /** @param {Piece | null} piece */
  hover(piece) {
    if (!piece || piece === this.touched) return;
    this.touched = piece;
    this.show();
  }

  /** @param {Vector} spot */
  carry(spot) {
    const before = this.hand?.landing;
    this.hand?.follow(spot);
    const now = this.hand?.landing;
    // Over the card it steps from square to square. It glides only out of its slot, and on or off the card.
    if (!now || now !== before)
      this.show("aimed", this.table.scene.held?.piece !== this.hand?.piece || !now !== !before);
    this.dropIfLast();
  }

  /** @param {number} right @param {number} away */
  nudge(right, away) {
    if (!this.hand) this.choose(this.piece);
    const { hand } = this;
    if (hand) this.standOver(hand.landing ? hand.columnBeside(right, away) : hand.square);
  }

  /** @param {Vector} column for the cube by which the piece is held */
  standOver(column) {
    this.hand?.standAt(this.hand.aim.inColumn(column));
    this.show("aimed");
    this.dropIfLast();
  }

  /** @param {Vector} square */
  putOn(square) {
    this.hand?.standAt(this.hand.aim.covering(square));
    this.drop();
  }

  /** @param {Turn} turn */
  turn(turn) {
    this.turnTo(after(this.rotation, turn, this.camera.side));
  }

  /** @param {Vector | null} attitude */
  tumble(attitude) {
    this.tumbling = attitude;
    this.show();
  }

  /** @param {number} rotation */
  turnTo(rotation) {
    const { hand, piece } = this;
    this.tumbling = null;
    if (hand) hand.turn(rotation);
    else if (piece) this.table.rotations.set(piece, rotation);
    this.table.arrange();
    this.show("turned");
    this.dropIfLast();
  }

  anotherWay() {
    if (!settings.ways) return;
    if (!this.hand) this.choose(this.piece);
    if (!this.hand) return;
    const { guide } = this.table.scene;
    const found = this.hand.anotherWay(guide?.piece === this.hand.piece ? guide.cubes : undefined);
    this.show(found ? "way" : "no-way");
    this.dropIfLast();
  }

  /** Points at a piece to take out; or turns one, and shows where it goes. @param {string} name @param {Vector[] | null} cubes */
  hint(name, cubes) {
    const { table } = this;
    const piece = table.task.piece(name);
    this.hand = null;
    table.scene.hinted = piece;
    if (cubes) {
      table.rotations.set(piece, rotationFor(piece, cubes, table.rotationOf(piece)));
      table.scene.guide = { piece, cubes, pose: table.poseAt(piece, cubes) };
      this.touched = piece;
    }
    this.letGo("hinted");
  }

  /** After a change by the team. A piece that was `lost` to a quicker one is in hand again. @param {string} [lost] */
  followTeam(lost) {
    const { build, table } = this;
    if (this.hand && !build.owns(this.hand.piece.name)) this.hand = null;
    this.hand?.aimAnew(build);
    table.resize();
    if (lost && !this.hand) this.choose(build.task.piece(lost));
    this.show(lost ? "refused" : "placed");
  }

  /** The last piece needs no putting down: once it fits, there is nothing to think over (H21). */
  dropIfLast() {
    const { hand, build } = this;
    if (hand?.landing?.fits && build.without(hand.piece.name).length + 1 === build.task.pieces.length)
      this.drop();
  }

  /** The sand is about to run out, so a piece that fits goes down (H21). */
  lastGrains() {
    if (this.hand?.landing?.fits) this.drop();
  }

  /** A piece that does not fit stays in hand (H5). */
  drop() {
    const { hand } = this;
    if (!hand) return;
    if (hand.unmoved) this.letGo();
    else if (!hand.landing) this.layDown();
    else if (hand.landing.fits) {
      this.table.rotations.set(hand.piece, hand.rotation);
      this.play({ act: "place", piece: hand.piece.name, cubes: hand.landing.cubes }, "placed");
    } else {
      hand.park();
      this.show("refused");
    }
  }

  /** Off the card, as it was turned. */
  layDown() {
    const { hand } = this;
    if (!hand) return;
    this.table.rotations.set(hand.piece, hand.rotation);
    if (hand.origin) this.play({ act: "lift", piece: hand.piece.name }, "laid-down");
    else this.letGo();
  }

  /** Back to where it came from. @param {Act} act */
  letGo(act = "laid-down") {
    this.hand = this.tumbling = null;
    this.table.arrange();
    this.show(act);
  }

  /** @param {"undo" | "redo" | "clear"} act */
  edit(act) {
    const { build, hand } = this;
    // What the player sees last done is the piece in hand, so that goes back first.
    if (act === "undo" && hand) this.letGo();
    else if ({ undo: build.canUndo, redo: build.canRedo, clear: build.placed.length }[act]) {
      this.play({ act }, "laid-down");
    }
  }

  /** @param {Move} move @param {Act} act */
  play(move, act) {
    this.table.scene.hinted = this.table.scene.guide = null;
    this.build.play(move);
    this.letGo(act);
  }

  /** @param {number} across @param {number} up */
  orbit(across, up) {
    this.camera.orbit(across, up);
    this.table.frame();
    this.show("looked", false);
  }

  resetView() {
    this.camera.angle = homeFor(this.build.task);
    this.table.frame();
    this.show(null, false);
  }

  resize() {
    this.hand?.park();
    this.table.resize();
    this.show(null, false);
  }

  /** @param {Act} act @param {boolean} glide */
  show(act = null, glide = true) {
    const { hand, table, tumbling, piece: turning } = this;
    const { scene } = table;
    for (const [piece, resting] of table.poses) {
      const pose = piece === hand?.piece ? (hand.pose ?? table.inSlot(piece, hand.rotation)) : resting;
      const glider = scene.gliders.get(piece);
      // A drag glides up and down, and does not cut short a glide that has begun.
      const climbs = Math.abs(pose.at[2] - (glider?.goal.at[2] ?? 0)) > 0.5;
      const glides = glide || (act === "aimed" && (climbs || Boolean(glider?.moving)));
      glider?.go(piece === turning && tumbling ? { ...pose, attitude: tumbling } : pose, glides);
    }
    const landing = tumbling ? null : hand?.landing;
    const lifted = hand?.pose ? hand.piece : null;
    scene.held = lifted && {
      piece: lifted,
      faults: landing?.faults ?? [],
      fills: landing?.fits ? landing.cubes : [],
      beneath: (landing && hand?.beneath) ?? [],
    };
    scene.waiting = table.waiting;
    // A hint to take a piece out has the only gold on the table.
    scene.chosen = lifted || (scene.hinted && !scene.guide && !hand) ? null : turning;
    if (act !== "aimed") {
      scene.empty = table.empty(hand?.piece);
      scene.gaps = hiddenGaps(table.gaps(hand?.piece), table.onCard(hand?.piece), this.camera.eye);
    }
    const ways = hand?.ways;
    scene.asked =
      (ways?.all.length === 0 && table.gaps(hand?.piece).find((gap) => over(gap, ways.square))) || null;
    this.viewport.redraw();
    this.shown(act);
  }
}
