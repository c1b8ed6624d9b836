// A seat at the table: turns each view into a screen. The host decides everything.

import { keep, recall } from "./base/memory.js";
import { readAloud } from "./base/speech.js";
import { tr } from "./base/words.js";
import { offerWays } from "./handling/settings.js";
import { linkCode } from "./link/device.js";
import { Link } from "./link/link.js";
import { Outbox } from "./link/outbox.js";
import { Refusal } from "./link/requests.js";
import { mine, roundKey } from "./link/view.js";
import { buzzerScreen } from "./screens/buzzer.js";
import { finishScreen, mayGoOn } from "./screens/finish.js";
import { firstTryScreen } from "./screens/first-try.js";
import { lobbyScreen } from "./screens/lobby.js";
import { endedNotice, excusedNotice, keptNotice, leavingNotice, silentNotice } from "./screens/notices.js";
import { LINGER, playScreen, TICK } from "./screens/play.js";
import { rollScreen } from "./screens/roll.js";
import { roundScreen } from "./screens/round.js";
import { waitingScreen } from "./screens/waiting.js";
import { winnerScreen } from "./screens/winner.js";
import { askToGiveUp, menuButton } from "./widgets/menu.js";
import { confirm } from "./widgets/sheet.js";

/** @typedef {import("./link/view.js").View} View */

// In milliseconds: how long the host may be silent before the page says so, and before it says that it has gone.
const [LOST, GONE] = [1200, 15000];

/** Whether the die has long been rolled, and the seat's card is still or again face down. @param {View} view */
function awaitsSand(view) {
  if (view.phase === "roll") return view.second_chance || view.waits_for === "glass";
  return view.phase === "building" && ["waiting", "building"].includes(mine(view).stage);
}

export class Game {
  /** @type {Outbox | null} */
  outbox = null;
  /** When the table last showed a build that could be worked on. */
  builtAt = -Infinity;
  /** Whether the player has turned to the first try, or back to the last round. */
  aside = false;
  phase = "";
  /** The end of the round whose card the player is finishing (D21). @type {View | null} */
  finishing = null;
  /** What the host last said of "Another way". A switch works at once, before the host has it. @type {boolean | null} */
  wayHeard = null;
  /** An act that the host has not yet answered. @type {{act: string, round: number} | null} */
  unanswered = null;

  /** @param {import("./screens/stage.js").Stage} stage @param {import("./widgets/table.js").Table} table @param {string} token @param {(why: string) => void} ended */
  constructor(stage, table, token, ended) {
    this.stage = stage;
    this.table = table;
    /** Whether the player has pressed Leave. That is sent until the host has it, also after a reload. */
    this.leaving = recall("leaving", "") === token;
    const ticker = setInterval(() => document.hidden || this.show(), TICK);
    this.link = new Link(token, {
      viewed: (view) => this.hear(view),
      linked: () => this.show(),
      ended: (why) => {
        clearInterval(ticker);
        stage.warn("");
        ended(why);
      },
    });
  }

  /** @param {View} view */
  hear(view) {
    if (this.leaving) this.sendLeave();
    if (view.task && this.outbox?.key !== roundKey(view)) {
      this.outbox = new Outbox(this.link, view, view.task, () => this.table.handling?.letGo(null));
    }
    this.outbox?.hear(view);
    if (view.another_way !== this.wayHeard) this.offerWays((this.wayHeard = view.another_way));
    const again = this.unanswered;
    this.unanswered = null;
    if (view.phase !== this.phase) this.aside = false;
    else if (again?.round === view.round) this.act(again.act, again);
    this.phase = view.phase;
    if (this.finishing && !mayGoOn(this.finishing, view)) this.finishing = null;
    this.show();
  }

  /** If the host does not answer, it is sent again when the host is back. @param {string} act @param {object} more */
  act(act, more = {}) {
    const body = { act, round: this.link.view?.round ?? 0, ...more };
    this.link.act(body).catch((error) => (this.unanswered = error instanceof Refusal ? null : body));
  }

  menu() {
    /** @returns {[string, () => void][]} */
    const entries = () => {
      const { live } = this.table;
      const leave = () => this.askToLeave();
      const giveUp = () => askToGiveUp(() => this.act("give_up"));
      const { view } = this.link;
      if (view?.phase === "lobby") {
        const wanted = !mine(view).real;
        const swap = () => this.act("real_pieces", { wanted });
        return [
          [wanted ? tr("Real pieces") : tr("Build on the screen"), swap],
          [tr("Leave"), leave],
        ];
      }
      if (this.stage.name.startsWith("buzzer")) {
        return [
          [tr("Give up this turn"), giveUp],
          [tr("Leave"), leave],
        ];
      }
      if (!live) return [[tr("Leave"), leave]];
      return [
        [tr("Clear the card"), () => live.edit("clear")],
        [tr("Give up this turn"), giveUp],
        [tr("Leave"), leave],
      ];
    };
    return menuButton(entries, (wanted) => {
      this.offerWays(wanted);
      this.act("another_way", { wanted });
    });
  }

  /** @param {boolean} wanted */
  offerWays(wanted) {
    offerWays(wanted);
    this.table.handling?.show();
  }

  askToLeave() {
    confirm(tr("Leave the match?"), tr("Stay"), tr("Leave"), () => this.wantToLeave(true));
  }

  /** @param {boolean} leaving */
  wantToLeave(leaving) {
    this.leaving = leaving;
    keep("leaving", leaving ? this.link.token : null);
    // Once the match is over, a host that has gone needs no telling.
    if (leaving && this.link.view?.phase === "over" && this.link.lostAt !== null) this.link.end("left");
    else if (leaving) this.sendLeave();
    this.show();
  }

  sendLeave() {
    this.link.act({ act: "leave" }).then(
      () => this.link.end("left"),
      () => {}, // the link tries again by itself, and its next view sends this anew
    );
  }

  startAgain() {
    linkCode("");
    this.link.end("left");
  }

  /** Whether a move is waiting that cannot be sent now. */
  get unheard() {
    return Boolean(this.outbox?.letters.length) && (this.link.lostAt !== null || !this.outbox?.open);
  }

  /** Whether the last piece of this round's build reached the host too late. */
  get late() {
    return Boolean(this.outbox?.late && this.link.view && this.outbox.key === roundKey(this.link.view));
  }

  /** @param {boolean} aside */
  turnAside(aside) {
    this.aside = aside;
    this.show();
  }

  /** The player is ready from now on, so that nobody waits for the card. @param {View | null} ended null to stop */
  finish(ended) {
    this.finishing = ended;
    if (ended?.waits_for === "next_round") this.act("ready");
    this.show();
  }

  show() {
    const { stage, link } = this;
    const { view } = link;
    if (link.life.signal.aborted) return;
    const finished = view?.phase === "over" && !view.held_back;
    const silence = link.lostAt === null || finished ? 0 : performance.now() - link.lostAt;
    const leave = () => this.askToLeave();
    if (view?.closed === "ended" && !finished) {
      stage.put("ended", () => endedNotice(() => this.startAgain()));
    } else if (this.leaving && link.lostAt !== null) {
      stage.put("leaving", () => leavingNotice(() => this.wantToLeave(false)));
    } else if (view?.closed === "kept") {
      stage.put("kept", () => keptNotice(leave));
    } else if (silence > (view ? GONE : LOST) && !this.table.live) {
      stage.put("gone", () => silentNotice(leave));
    } else if (view) this.choose(view);
    this.table.mayCheer = link.lostAt === null || view?.phase === "lobby";
    const lost = this.table.live
      ? tr("No link to the computer. Keep building!")
      : tr("Looking for the computer…");
    const told = ["ended", "leaving", "kept", "gone"].includes(stage.name);
    stage.warn(silence > LOST && !told ? lost : "");
    if (view) stage.screen?.show?.(view, link.since);
    readAloud(stage.spoken);
  }

  /** @param {View} view */
  choose(view) {
    const { stage, table, outbox, finishing } = this;
    const me = mine(view);
    const play = `play ${roundKey(view)}`;
    // A seat that nobody waits for must not look as if it had time to think.
    const playing = !view.paused && !me.excused;
    const building =
      view.phase === "building" && playing && me.stage === "building" && view.task && view.running;
    if (building) this.builtAt = performance.now();
    const lingering = stage.name === play && playing && performance.now() < this.builtAt + LINGER;

    if (me.real && playing && view.running && (me.stage === "building" || me.may_take_back)) {
      stage.put(`buzzer ${roundKey(view)}`, () => buzzerScreen(this));
    } else if (outbox && (building || lingering)) {
      stage.put(play, () => {
        if (table.handling?.build !== outbox.build) table.begin(outbox.build, view.task?.level ?? 0);
        return playScreen(this, table);
      });
    } else if (finishing) {
      stage.put("finish", () => finishScreen(this, table, finishing, () => this.finish(null)));
    } else if (view.phase === "lobby" && this.aside) {
      stage.put("first try", () => firstTryScreen(this, table, () => this.turnAside(false)));
    } else if (view.phase === "lobby") {
      stage.put("lobby", () => lobbyScreen(this, () => this.turnAside(true)));
    } else if (view.phase === "over" && !this.aside && !view.held_back) {
      stage.put("winner", () => winnerScreen(this, view, () => this.turnAside(true)));
    } else if (me.excused && view.phase !== "over") {
      stage.put("excused", () => excusedNotice(() => this.act("come_back")));
    } else if (view.paused || awaitsSand(view)) {
      stage.put("waiting", () => waitingScreen(this));
    } else if (view.phase === "roll" || view.phase === "look") {
      stage.put("roll", () => rollScreen(this));
    } else {
      stage.put(`round ${view.phase}`, () => roundScreen(this, () => this.turnAside(false)));
    }
  }
}
