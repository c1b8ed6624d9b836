// The racer's seat: chooses the screen for where the race stands, as game.js does for a host's views.

import { button } from "../base/dom.js";
import { keep, recall, watch } from "../base/memory.js";
import { readAloud } from "../base/speech.js";
import { tr } from "../base/words.js";
import { offerWays } from "../handling/settings.js";
import { finishScreen } from "../screens/finish.js";
import { firstTryScreen } from "../screens/first-try.js";
import { LINGER, playScreen, TICK } from "../screens/play.js";
import { roundScreen } from "../screens/round.js";
import { notice } from "../screens/screen.js";
import { winnerScreen } from "../screens/winner.js";
import { askToGiveUp, menuButton } from "../widgets/menu.js";
import { confirm } from "../widgets/sheet.js";
import { invitationScreen } from "./invitation.js";
import { replyButton } from "./reply-sheet.js";
import { movesSeen, viewOf } from "./views.js";

export class Racer {
  /** No move has to travel. */
  unheard = false;
  late = false;
  /** When the table last showed a build that could be worked on. */
  builtAt = -Infinity;
  /** A screen that the racer has turned to. @type {"first try" | "finish" | "count" | null} */
  aside = null;
  /** Screens draw anew only for a new view. @type {{key: string, view: import("../link/view.js").View} | null} */
  shown = null;

  /** @param {import("../screens/stage.js").Stage} stage @param {import("../widgets/table.js").Table} table @param {import("./race.js").Race} race */
  constructor(stage, table, race) {
    this.stage = stage;
    this.table = table;
    this.race = race;
    if (race.over) this.aside = "count";
    offerWays(recall("ways", true));
    setInterval(() => {
      if (race.running) race.store();
      if (!document.hidden) this.show();
    }, TICK);
    // A call on the phone must not cost the race.
    document.addEventListener("visibilitychange", () => document.hidden && this.act("pause"));
    addEventListener("pagehide", () => race.pause());
    // With the file open twice, the one that went on last leads.
    watch(race.key, (kept) => {
      if (race.running && kept?.wentOn < race.wentOn) return;
      race.load();
      this.turnTo(race.over ? "count" : null);
    });
  }

  /** @param {string} act */
  act(act) {
    const { race } = this;
    if (act === "pause") race.pause();
    else if (act === "give_up") race.giveUp();
    else if (act === "ready") {
      keep("tried", true);
      race.goOn();
    }
    this.show();
  }

  /** @param {import("../link/view.js").View | null} ended */
  finish(ended) {
    this.turnTo(ended && "finish");
  }

  /** @param {Racer["aside"]} aside */
  turnTo(aside) {
    this.aside = aside;
    this.show();
  }

  /** @param {import("./recording.js").Person} racer @param {boolean} tryFirst */
  start(racer, tryFirst) {
    this.race.racer = racer;
    if (tryFirst) this.turnTo("first try");
    else this.act("ready");
  }

  menu() {
    const { race, table } = this;
    const startAgain = () => {
      for (const key of ["racer", "tried"]) keep(key, null);
      race.forget();
      this.turnTo(null);
    };
    //: Asked before somebody else takes the same challenge on this device.
    const question = tr("Your times and your reply will be gone.");
    //: In a challenge's menu: start it afresh, for another person.
    const handOver = tr("Somebody else’s turn");
    /** @returns {[string, () => void][]} */
    const entries = () =>
      race.running
        ? [
            [tr("Pause"), () => this.act("pause")],
            [tr("Clear the card"), () => table.live?.edit("clear")],
            [tr("Give up this turn"), () => askToGiveUp(() => this.act("give_up"))],
          ]
        : [[handOver, () => confirm(question, tr("Back"), handOver, startAgain)]];
    return menuButton(entries, (wanted) => {
      keep("ways", wanted);
      offerWays(wanted);
      table.handling?.show();
    });
  }

  show() {
    const { stage, race } = this;
    if (race.running) this.builtAt = performance.now();
    const cheering =
      race.build?.full && stage.name === this.play && performance.now() < this.builtAt + LINGER;
    const atTable = Boolean(cheering || race.turn?.done === false);
    const { racer, turns, running } = race;
    const key = JSON.stringify([
      racer,
      turns.length,
      race.turn?.done,
      running,
      atTable,
      movesSeen(race).length,
    ]);
    if (key !== this.shown?.key) this.shown = { key, view: viewOf(race, atTable) };
    const { view } = this.shown;
    this.choose(view);
    stage.screen?.show?.(view, race.tenths / 10 - view.seconds);
    readAloud(stage.spoken);
  }

  get play() {
    return `play ${this.race.turns.length}`;
  }

  /** @param {import("../link/view.js").View} view */
  choose(view) {
    const { stage, table, race, aside } = this;
    const { build } = race;
    const back = () => this.turnTo(null);
    if (!build && aside === "first try") {
      stage.put(aside, () => firstTryScreen(this, table, back));
    } else if (!build) {
      stage.put("invitation", () => invitationScreen(race.challenge, (...chosen) => this.start(...chosen)));
    } else if (view.phase === "building" && (race.running || build.full)) {
      stage.put(this.play, () => {
        if (table.handling?.build !== build) table.begin(build, view.task?.level ?? 0);
        return playScreen(this, table);
      });
    } else if (view.phase === "building") {
      const goOn = () => button("main", () => this.act("ready"), tr("Go on"));
      stage.put("paused", () =>
        notice(tr("Paused"), tr("The clock has stopped. Go on when you are ready."), goOn()),
      );
    } else if (aside === "finish") {
      stage.put(aside, () => finishScreen(this, table, view, back));
    } else if (aside === "count") {
      stage.put(aside, () => winnerScreen(this, view, back, replyButton(race)));
    } else {
      stage.put(`round ${view.round}`, () => roundScreen(this, () => this.turnTo("count")));
    }
  }
}
