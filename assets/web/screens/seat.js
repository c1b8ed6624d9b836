// Draws a seat's picture, and takes its actions. A guest's game and a challenge each extend it.

import { readAloud } from "../base/speech.js";
import { sentences } from "../base/words.js";
import { settings } from "../handling/handling.js";
import { roundKey } from "../link/view.js";
import { closeSheet, confirm } from "../widgets/sheet.js";
import { buzzerScreen } from "./buzzer.js";
import { panelScreen } from "./panel.js";
import { playScreen } from "./play.js";
import { practiceScreen } from "./practice.js";
import { showSolution } from "./solution.js";

// How many milliseconds a build stays in view after its turn (H20).
const LINGER = 2000;

export class Seat {
  /** @type {Shown | null} */
  view = null;
  /** Whether the picture's `other` shows: the final count or the last round. */
  showsOther = false;
  /** The view from which the player went to the first try, or to finish a card. @type {Shown | null} */
  practising = null;
  /** The action whose question is open. @type {Action | null} */
  asked = null;
  /** When the table last showed a build that could be worked on. */
  builtAt = -Infinity;
  /** Whether the host lacks a move that cannot be sent now. */
  unheard = false;
  /** Says so, if a solve reached the host after its round was scored. */
  late = "";
  /** The alert of the last screen before the table, which does not repeat it. */
  told = "";

  /** @param {Stage} stage @param {Table} table */
  constructor(stage, table) {
    this.stage = stage;
    this.table = table;
  }

  get picture() {
    return (this.showsOther && this.view?.picture.other) || this.view?.picture;
  }

  /** Takes an action that is not the screens' own. @abstract @type {(act: string, more?: object) => void} */
  act() {}

  /** Calls `draw`, or puts up a screen of its own. @abstract */
  show() {}

  /** @param {Action} action */
  press(action) {
    const { view } = this;
    const { id, label, question, wanted, seat } = action;
    this.asked = question && action;
    if (question)
      return confirm(question.text, question.no, label, () => this.press({ ...action, question: null }));
    if (id === "solution") return showSolution(view);
    if (id === "clear") return this.table.live?.edit("clear");
    if (id === "try" || id === "finish") return this.practise();
    if (id === "other") [this.showsOther, this.practising] = [!this.showsOther, null];
    else {
      if (view?.picture.screen === "lobby") this.practising = null;
      this.act(id, { wanted, seat });
    }
    return this.show();
  }

  practise() {
    this.practising = this.view;
    this.show();
  }

  /** @param {boolean} wanted */
  chooseWays(wanted) {
    settings.ways = wanted;
    this.table.handling?.show();
  }

  /** @param {Picture["screen"]} name */
  panel(name) {
    return panelScreen(this, name);
  }

  /** @param {Shown} view @param {number} since @param {Build | null | undefined} build the seat's own */
  draw(view, since, build) {
    const { stage, table, asked } = this;
    this.view = view;
    this.showsOther &&= Boolean(view.picture.other);
    const picture = this.picture ?? view.picture;
    if (!picture.may_practise || this.practising?.match !== view.match) this.practising = null;
    if (asked && ![...picture.actions, ...picture.menu].some((each) => each.label === asked.label)) {
      this.asked = null;
      closeSheet();
    }
    const { practising } = this;
    const name = `${picture.screen} ${roundKey(view)}`;
    const play = `play ${roundKey(view)}`;
    if (name === play) this.builtAt = performance.now();
    else this.told = sentences(this.late, picture.alert);
    const hidden = view.paused || picture.screen === "notice";
    const lingers = stage.name === play && !hidden && performance.now() < this.builtAt + LINGER;

    if (build && (name === play || lingers)) {
      stage.put(play, () => {
        if (table.handling?.build !== build) table.begin(build, view.task?.level ?? 0);
        return playScreen(this);
      });
    } else if (practising) stage.put("practice", () => practiceScreen(this, practising));
    else if (picture.screen === "buzzer") stage.put(name, () => buzzerScreen(this, view));
    else stage.put(name, () => this.panel(picture.screen));
    // After a solve that came too late, the host's review is of a build that the player has gone past.
    const [alert, miss] = [sentences(this.late, picture.alert), this.late ? null : view.miss];
    stage.screen?.show?.({ ...view, miss, picture: { ...picture, alert } }, since);
    readAloud(stage.spoken);
  }
}
