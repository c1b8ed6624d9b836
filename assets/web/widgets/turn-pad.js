// The piece itself, to tumble with a stroke or to tip with a tap on one of its arrows (H16).

import { make, named, ownTouches, withRole } from "../base/dom.js";
import { matrixOf, minus } from "../base/vectors.js";
import { tr } from "../base/words.js";
import { Sketch } from "../drawing/pens.js";
import { tipFor, Tumble } from "../handling/tumble.js";
import { pieceDrawing } from "./piece-picture.js";

export class TurnPad {
  /** @param {() => Handling | null} live */
  constructor(live) {
    this.live = live;
    this.sketch = new Sketch("");
    this.frame = 0;
    /** @type {{id: number, tumble: Tumble} | null} */
    this.stroke = null;
    /** For the keyboard and screen readers only: the pad itself follows fingers and the mouse. @param {Turn} turn @param {string} name */
    const arrow = (turn, name) =>
      Object.assign(named(make("button", `arrow ${turn}`), name), {
        onclick: (/** @type {MouseEvent} */ event) => event.detail || live()?.turn(turn),
      });
    const pad = make("div", "pad", this.sketch.element);
    pad.append(arrow("tip_away", tr("Tip away")), arrow("tip_left", tr("Tip left")));
    pad.append(arrow("tip_right", tr("Tip right")), arrow("tip_towards", tr("Tip towards you")));
    this.element = withRole("group", named(pad, tr("Turn the piece")));
    pad.addEventListener("pointerdown", (event) => this.down(event));
    pad.addEventListener("pointermove", (event) => {
      if (event.pointerId === this.stroke?.id) this.stroke.tumble.move([event.clientX, event.clientY]);
    });
    pad.addEventListener("pointerup", (event) => this.up(event));
    pad.addEventListener("pointercancel", (event) => this.up(event));
    ownTouches(pad);
  }

  /** @param {PointerEvent} event */
  down(event) {
    const handling = this.live();
    if (!handling?.piece || (this.stroke && !event.isPrimary)) return;
    this.element.setPointerCapture(event.pointerId);
    this.stroke = { id: event.pointerId, tumble: new Tumble(handling, [event.clientX, event.clientY]) };
  }

  /** @param {PointerEvent} event */
  up(event) {
    if (event.pointerId !== this.stroke?.id) return;
    const { tumble } = this.stroke;
    this.stroke = null;
    if (event.type === "pointercancel" || tumble.handling !== this.live()) tumble.handling.tumble(null);
    else if (!tumble.end()) {
      const { left, top, width, height } = this.element.getBoundingClientRect();
      const [across, down] = minus(tumble.start, [left + width / 2, top + height / 2]);
      const way = [across / width, down / height];
      tumble.handling.turn(Math.hypot(...way) < 0.18 ? "spin_right" : tipFor(way));
    }
  }

  /** Follows the piece on the table for as long as that moves. @param {Handling} handling */
  show(handling) {
    const { piece, camera } = handling;
    const glider = piece && handling.table.scene.gliders.get(piece);
    cancelAnimationFrame(this.frame);
    if (glider?.moving) this.frame = requestAnimationFrame(() => this.show(handling));
    const turn = glider ? matrixOf(glider.pose.attitude) : [];
    this.sketch.show(
      [piece?.name, turn.map((part) => Math.round(part * 200)), camera.angle],
      piece ? pieceDrawing(piece, piece.cubes, camera.axes, 0.41, turn) : () => {},
    );
  }
}
