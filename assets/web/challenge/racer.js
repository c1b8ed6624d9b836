// The racer's seat. It takes the actions that a host would.

import { button, make, named } from "../base/dom.js";
import { keep, recall, watch } from "../base/memory.js";
import { tr } from "../base/words.js";
import { panelScreen } from "../screens/panel.js";
import { Seat } from "../screens/seat.js";
import { face } from "../widgets/faces.js";
import { invitationScreen } from "./invitation.js";
import { showReply } from "./reply-sheet.js";
import { lower, timesOf, timeText, viewOf } from "./views.js";

const LONGEST_REPLAY = 100; // tenths; a longer race is shown faster

export class Racer extends Seat {
  /** The task whose replay shows, and when that began. @type {{index: number, since: number} | null} */
  replay = null;

  /** @param {Stage} stage @param {Table} table @param {Race} race */
  constructor(stage, table, race) {
    super(stage, table);
    this.race = race;
    this.showsOther = race.over;
    super.chooseWays(recall("ways", true));
    setInterval(() => document.hidden || this.show(), 200);
    setInterval(() => race.running && race.store(), 1000);
    // A call on the phone must not cost the race.
    document.addEventListener("visibilitychange", () => document.hidden && this.act("pause"));
    addEventListener("pagehide", () => race.pause());
    // With the file open twice, the one that went on last leads.
    watch(race.key, (kept) => {
      if (race.running && kept?.wentOn < race.wentOn) return;
      race.load();
      [this.showsOther, this.replay] = [race.over, null];
      this.show();
    });
  }

  /** @param {string} act */
  act(act) {
    const { race } = this;
    if (act === "ready") race.goOn();
    else if (act === "pause") race.pause();
    else if (act === "give_up") race.giveUp();
    else if (act === "race_again") race.raceAgain();
    else if (act === "reply") showReply(race);
    else if (act === "stop_replay") this.showsOther = true;
    else if (act === "hand_over") {
      for (const key of ["racer", "tried"]) keep(key, null);
      race.handTo(null);
    }
    if (act !== "pause") this.replay = null;
    if (race.running) keep("tried", true);
    this.show();
  }

  /** @param {boolean} wanted */
  chooseWays(wanted) {
    super.chooseWays(wanted);
    keep("ways", wanted);
  }

  /** @param {Person} racer @param {boolean} tryFirst */
  start(racer, tryFirst) {
    this.race.handTo(racer);
    this.showsOther = this.race.over;
    if (this.race.turn) this.show();
    else if (tryFirst) this.practise();
    else this.act("ready");
  }

  /** @param {Picture["screen"]} name */
  panel(name) {
    if (name === "lobby") return invitationScreen(this.race.challenge, (...chosen) => this.start(...chosen));
    return panelScreen(this, name, name === "final" ? this.times() : undefined);
  }

  /** Both times for each task, on a button that replays it. */
  times() {
    const { race } = this;
    const people = [race.racer ?? race.challenge, race.challenge];
    const buttons = race.turns.map((_, index) => {
      const times = timesOf(race, index);
      const lines = people.map((each, seat) =>
        make(lower(times) === seat ? "b" : "span", "", named(face(each), each.name), timeText(times[seat])),
      );
      const replay = () => ((this.replay = { index, since: performance.now() }), this.show());
      return button("", replay, make("small", "", tr("Round {number}", { number: index + 1 })), ...lines);
    });
    return make("div", "times", ...buttons);
  }

  show() {
    const { race, replay } = this;
    if (!replay) return this.draw(viewOf(race, null), 0, race.build);
    const { index, since } = replay;
    const end = Math.max(race.turns[index].tenths, race.challenge.rounds[index].sent.tenths);
    const passed = ((performance.now() - since) / 100) * Math.max(end / LONGEST_REPLAY, 1);
    return this.draw(viewOf(race, { index, tenths: Math.min(passed, end) }), 0, race.build);
  }
}
