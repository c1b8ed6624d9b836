// Fingers and the mouse on the table: taps, drags and the wheel, tidied into what the player meant.

import { ownTouches } from "../base/dom.js";
import { clamp, distance, minus } from "../base/vectors.js";
import { Tumble } from "./tumble.js";
import { Wheel } from "./wheel.js";

/** @typedef {{drag: (spot: Vector) => void, end: (dragged: boolean, spot: Vector) => void}} Gesture */
/** @typedef {Gesture & {id: number, handling: Handling, start: Vector, dragged: boolean}} Press until it is let go */

const SLOP = { finger: 9, mouse: 5 }; // pixels that are still a tap
const CLEAR_OF_FINGER = 56; // pixels (H19)
const DEGREES_A_PIXEL = 0.4;

export class Pointers {
  /** @param {HTMLElement} element @param {() => Handling | null} live none while no move may be made */
  constructor(element, live) {
    this.element = element;
    this.live = live;
    /** @type {Press | null} */
    this.press = null;
    /** Where the mouse was when the piece in hand last obeyed it. */
    this.rested = [0, 0];
    this.wheel = new Wheel();
    element.addEventListener("pointerdown", (event) => this.down(event));
    element.addEventListener("pointermove", (event) => this.move(event));
    element.addEventListener("pointerup", (event) => this.up(event));
    element.addEventListener("pointercancel", (event) => event.pointerId === this.press?.id && this.cancel());
    element.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && this.leave());
    element.addEventListener("wheel", (event) => this.roll(event), { passive: false });
    ownTouches(element);
    // A second button, pressed during a drag, comes as no pointerdown.
    element.addEventListener("mousedown", (event) => this.otherButton(event));
    addEventListener("mouseup", (event) => event.button === 2 && this.endTumble());
    /** @type {Tumble | null} */
    this.tumble = null;
    /** Where the mouse stood over the card when it last let a piece hang. @type {Vector | null} */
    this.parking = null;
  }

  /** @param {MouseEvent} event */
  spotOf(event) {
    const { left, top } = this.element.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  /** @param {PointerEvent} event */
  down(event) {
    const handling = this.live();
    if (!handling || (this.press && !event.isPrimary)) return;
    this.element.setPointerCapture(event.pointerId);
    if (event.button) return;
    const spot = (this.rested = this.spotOf(event));
    const gesture =
      event.pointerType === "mouse" ? this.byMouse(handling, spot) : this.byFinger(handling, spot);
    this.press = { id: event.pointerId, handling, start: spot, dragged: false, ...gesture };
  }

  /** @param {PointerEvent} event */
  move(event) {
    const [{ press }, handling, spot] = [this, this.live(), this.spotOf(event)];
    const byMouse = event.pointerType === "mouse";
    if (!handling) return;
    if (this.tumble) this.tumble.move(spot);
    else if (press?.id === event.pointerId && press.handling === handling) {
      press.dragged ||= distance(spot, press.start) > (byMouse ? SLOP.mouse : SLOP.finger);
      if (press.dragged) press.drag(spot);
    } else if (byMouse && handling.hand) {
      const { ways, pointer, landing } = handling.hand;
      // A way that the button gave waits for its click, and a tremble takes no piece from the keys.
      if (ways && !pointer && landing?.fits) return;
      if (distance(spot, this.rested) <= SLOP.mouse && (ways || !pointer)) return;
      handling.carry((this.rested = spot));
    } else if (byMouse) {
      const hit = handling.table.pieceAt((this.rested = spot), undefined);
      handling.hover(hit && handling.table.waiting.includes(hit.piece) ? hit.piece : null);
      this.element.classList.toggle("grab", Boolean(hit));
    }
  }

  /** @param {PointerEvent} event */
  up(event) {
    const { press } = this;
    if (press?.id !== event.pointerId) return;
    this.press = null;
    if (press.handling === this.live()) press.end(press.dragged, this.spotOf(event));
  }

  /** A call, or a swipe of the phone's own, has taken the finger away. Nothing is dropped (H20). */
  cancel() {
    this.press?.handling.hand?.park();
    this.press?.handling.show();
    this.press = null;
  }

  /** On the way to the turn pad, the piece waits where it can be seen. */
  leave() {
    const handling = this.live();
    if (!handling?.hand?.pointer || this.press) return;
    if (this.parking) handling.hand.follow(this.parking);
    else handling.hand.landing = handling.hand.column = null;
    handling.hand.park();
    handling.show("aimed");
  }

  /** @param {Handling} handling @param {Vector} start @returns {Gesture} */
  byFinger(handling, start) {
    const { hand, table } = handling;
    const own = handling.handAt(start);
    const hit = own ? null : table.pieceAt(start, hand?.piece);
    const square = hand && !own && !table.slotAt(start) ? table.squareAt(start, hand.piece) : null;
    if (hand && square) {
      // A tap sends the piece there. A drag pulls out the piece under the finger, or else brings the one in hand.
      const carrying = this.carrying(handling, start, !hit);
      let pulled = hit;
      return {
        drag: (spot) => {
          if (pulled) handling.take(pulled);
          pulled = null;
          carrying(spot);
        },
        end: (dragged, spot) => (dragged ? this.letGo(handling, spot) : handling.putOn(square)),
      };
    }
    if (!own && !hit) return this.orbiting(handling, start, () => this.tapBeside(handling, start));
    if (own) hand?.regrip(own.grip, own.offset);
    if (hit) handling.take(hit);
    return {
      drag: this.carrying(handling, start, !handling.hand?.landing?.fits),
      end: (dragged, spot) => (dragged ? this.letGo(handling, spot) : own && handling.drop()),
    };
  }

  /** With an empty hand, a square takes the piece that has the ring, or is shown to the team. @param {Handling} handling @param {Vector} spot */
  tapBeside(handling, spot) {
    const square = handling.hand ? null : handling.table.squareAt(spot, undefined);
    if (!square) return handling.drop();
    if (handling.build.point) return handling.build.point(square);
    handling.choose(handling.piece);
    return handling.putOn(square);
  }

  /** Among the waiting pieces, one that does not fit is put back. @param {Handling} handling @param {Vector} spot */
  letGo(handling, spot) {
    const { width, height } = handling.table.plan.area;
    const away = spot[0] > width || spot[1] > height + CLEAR_OF_FINGER / 2;
    if (away && !handling.hand?.landing?.fits) handling.layDown();
    else handling.drop();
  }

  /** The piece rises clear of the finger: at once, or bit by bit, so that a small correction is exact. @param {Handling} handling @param {Vector} start @param {boolean} atOnce */
  carrying(handling, start, atOnce) {
    let rise = 0;
    return (/** @type {Vector} */ spot) => {
      const full = Math.max(CLEAR_OF_FINGER, 0.8 * handling.camera.cube);
      rise = atOnce ? full : clamp((distance(spot, start) - handling.camera.cube) / 2, rise, full);
      // It comes down again among the waiting pieces, and at the screen's edge, so that all is in reach.
      const edge = innerHeight - this.element.getBoundingClientRect().top - 12;
      const below = Math.min(edge, handling.table.plan.area.height + 0.8 * full) - spot[1];
      handling.carry(this.inside(handling, minus(spot, [0, clamp(1.5 * below, 0, rise)])));
    };
  }

  /** @param {Handling} handling @param {Vector} spot */
  inside({ viewport }, spot) {
    return spot.map((part, k) => clamp(part, 0, viewport.size[k]));
  }

  /** A piece is dragged, or carried between two clicks (H1). @param {Handling} handling @param {Vector} start @returns {Gesture} */
  byMouse(handling, start) {
    const { hand, table } = handling;
    const hit = table.pieceAt(start, hand?.piece);
    const drag = (/** @type {Vector} */ spot) => handling.carry(this.inside(handling, (this.rested = spot)));
    const drop = (/** @type {Vector} */ spot) => {
      handling.drop();
      this.parking = spot;
    };
    if (hand && !(hit && table.waiting.includes(hit.piece) && !hand.landing?.fits)) {
      drop(start);
      return { drag, end: (dragged, spot) => dragged && drop(spot) };
    }
    if (!hit)
      return this.orbiting(handling, start, () => handling.build.point && this.tapBeside(handling, start));
    handling.take(hit);
    this.parking = handling.hand?.origin ? start : null;
    return { drag, end: (dragged, spot) => dragged && drop(spot) };
  }

  /** @param {Handling} handling @param {Vector} start @param {() => void} tapped @returns {Gesture} */
  orbiting(handling, start, tapped) {
    let last = start;
    return {
      drag: (spot) => {
        const [across, down] = minus(spot, last);
        last = spot;
        handling.orbit(-across * DEGREES_A_PIXEL, down * DEGREES_A_PIXEL);
      },
      end: (dragged) => dragged || tapped(),
    };
  }

  /** @param {MouseEvent} event */
  otherButton(event) {
    const handling = this.live();
    if (event.button === 1) {
      event.preventDefault();
      handling?.anotherWay();
    } else if (event.button === 2 && handling) this.tumble = new Tumble(handling, this.spotOf(event));
  }

  endTumble() {
    if (this.tumble?.handling === this.live()) this.tumble?.end();
    this.rested = this.tumble?.last ?? this.rested;
    this.tumble = null;
  }

  /** @param {WheelEvent} event */
  roll(event) {
    if (event.ctrlKey) return;
    event.preventDefault();
    const spins = this.wheel.spins(event);
    if (spins) this.live()?.turn(spins < 0 ? "spin_left" : "spin_right");
  }
}
