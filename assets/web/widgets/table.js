// The table with all that handles it: the 3D view, the coaching line, the layer maps and the thumb's buttons.

import {
  button,
  iconButton,
  make,
  named,
  picture,
  quicken,
  squeeze,
  withRole,
  writeToFit,
} from "../base/dom.js";
import { sound } from "../base/sounds.js";
import { tr } from "../base/words.js";
import { coaching } from "../handling/coaching.js";
import { Handling, settings } from "../handling/handling.js";
import { pressKey } from "../handling/keys.js";
import { Pointers } from "../handling/pointers.js";
import { homeFor } from "../table/camera.js";
import { Viewport } from "../table/viewport.js";
import { LayerMaps } from "./layer-maps.js";
import { sheetIsOpen } from "./sheet.js";
import { TeamMarks } from "./team-marks.js";
import { TurnPad } from "./turn-pad.js";

/** @type {Partial<Record<NonNullable<Act>, import("../base/sounds.js").Sound>>} */
const SOUNDS = {
  "picked-up": "pick-up",
  turned: "turn",
  way: "turn",
  "no-way": "refusal",
  refused: "refusal",
  placed: "drop",
  "laid-down": "drop",
};

/** There is one, since a phone allows few WebGL contexts. Its `parts` go into whichever screen needs them. */
export class Table {
  /** @type {Handling | null} */
  handling = null;
  /** In the first try it speaks in place of the usual coaching. @type {import("../handling/lesson.js").Lesson | null} */
  lesson = null;
  /** Why no move may be made, if none may. */
  stopped = "";
  /** False while the host cannot hear of a solve, which may then come too late. */
  mayCheer = true;
  marks = new TeamMarks();

  constructor() {
    const live = () => this.live;
    this.viewport = new Viewport(() => {
      this.handling?.resize();
      [this.line, this.buttons.way, this.buttons.drop].forEach(squeeze);
    });
    this.pointers = new Pointers(this.viewport.surface, live);
    this.pad = new TurnPad(live);
    this.maps = new LayerMaps();
    this.line = make("p", "coach");
    this.line.setAttribute("aria-live", "polite");
    this.cheer = picture("/art/ubongo.webp", tr("Ubongo!"), "cheer");
    this.reset = iconButton("/icons/view.svg", tr("Reset the view"), () => this.handling?.resetView());
    this.buttons = {
      left: iconButton("/art/spin-left.svg", tr("Spin left"), () => live()?.turn("spin_left")),
      right: iconButton("/art/spin-right.svg", tr("Spin right"), () => live()?.turn("spin_right")),
      undo: iconButton("/icons/undo.svg", tr("Undo"), () => live()?.edit("undo")),
      redo: iconButton("/icons/redo.svg", tr("Redo"), () => live()?.edit("redo")),
      way: button("", () => live()?.anotherWay(), tr("Another way")),
      drop: button("", () => (live()?.hand?.landing?.fits ? live()?.drop() : live()?.layDown())),
    };
    for (const [name, each] of Object.entries(this.buttons)) {
      each.classList.add(name);
      each.style.gridArea = name;
      quicken(each);
    }
    this.viewport.element.append(this.marks.element, this.reset, this.cheer);
    withRole("application", named(this.viewport.surface, tr("The table"))).tabIndex = 0;
    quicken(this.reset);
    const thumb = make("div", "thumb", this.pad.element, ...Object.values(this.buttons));
    // A click leaves the keys with the table, or Enter would press the button again.
    thumb.addEventListener("mousedown", (event) => event.preventDefault());
    this.parts = [this.line, this.maps.element, this.viewport.element, thumb];
    addEventListener("keydown", (event) => this.key(event));
  }

  get live() {
    const open = !this.stopped && this.viewport.element.isConnected && !this.handling?.build.full;
    return open ? this.handling : null;
  }

  /** @param {Build} build @param {number} level @param {Table["lesson"]} lesson */
  begin(build, level, lesson = null) {
    [this.lesson, this.stopped, this.mayCheer] = [lesson, "", true];
    this.marks.view = null;
    this.handling = new Handling(this.viewport, build, level, (act) => this.shown(act));
    this.handling.show();
  }

  /** The piece in hand goes back, and the build stays in view. @param {string} why empty lets the player go on */
  stop(why) {
    if (why === this.stopped) return;
    this.stopped = why;
    this.handling?.letGo(null);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const pressesButton = event.target instanceof HTMLButtonElement && ["Enter", " "].includes(event.key);
    if (this.live && !sheetIsOpen() && !pressesButton && pressKey(this.live, event)) event.preventDefault();
  }

  /** @param {Act} act */
  shown(act) {
    const { handling, buttons } = this;
    if (!handling) return;
    const { build, hand, table } = handling;
    const name = act && SOUNDS[act];
    if (name) sound(name);

    if (build.full && act === "placed" && this.mayCheer) {
      table.scene.cheeredAt = performance.now();
      sound("ubongo");
    }
    const said = this.lesson?.say(handling, act) ?? { text: coaching(handling) };
    const solved = build.full && !this.lesson && tr("Ubongo! Every piece fits.");
    writeToFit(this.line, this.stopped || solved || (!hand && this.marks.view?.picture.alert) || said.text);
    for (const each of [this.pad.element, ...Object.values(buttons)]) {
      each.classList.toggle("pointed", each.classList.contains(said.points ?? "none"));
    }
    const fits = Boolean(hand?.landing?.fits);
    const { live } = this;
    buttons.left.disabled = buttons.right.disabled = !live?.piece;
    buttons.way.disabled = !live?.piece || !settings.ways;
    buttons.undo.disabled = !live || !(build.canUndo || hand);
    buttons.redo.disabled = !live || !build.canRedo;
    buttons.drop.disabled = !live?.hand;
    //: A small button, for the piece in hand: onto the card, or back among the waiting pieces.
    writeToFit(buttons.drop, fits || !hand ? tr("Put it down") : tr("Put it back"));
    buttons.drop.classList.toggle("main", fits);
    this.cheer.hidden = !build.full;
    this.reset.hidden = handling.camera.angle === homeFor(build.task);
    this.viewport.surface.classList.toggle("holding", Boolean(hand));
    this.marks.show(handling);
    this.pad.show(handling);
    this.maps.show(handling);
  }
}
