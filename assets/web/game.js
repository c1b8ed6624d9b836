// A guest's seat. The host's picture says what to show; the page adds only the notices of a lost link.

import { button } from "./base/dom.js";
import { keep, recall } from "./base/memory.js";
import { readAloud } from "./base/speech.js";
import { tr } from "./base/words.js";
import { Link } from "./link/link.js";
import { RaceBuild } from "./link/race-build.js";
import { Refusal } from "./link/requests.js";
import { TeamBuild } from "./link/team-build.js";
import { roundKey } from "./link/view.js";
import { notice } from "./screens/screen.js";
import { Seat } from "./screens/seat.js";
import { confirm } from "./widgets/sheet.js";

// In milliseconds: how long the host may be silent before the page says so, and before it says that it has gone.
const [LOST, GONE] = [1200, 15000];
// Like moves, these acts count at the time when they were made.
const TIMED = ["call", "take_back", "give_up"];

export class Game extends Seat {
  /** @type {RaceBuild | TeamBuild | null} */
  build = null;
  /** What the host last said of "Another way". A switch works at once, before the host has it. @type {boolean | null} */
  wayHeard = null;
  /** An act that the host has not yet answered, and the phase in which it was meant. @type {{body: {round: number}, phase: string} | null} */
  unanswered = null;

  /** @param {Stage} stage @param {Table} table @param {string} token @param {(why: string) => void} ended */
  constructor(stage, table, token, ended) {
    super(stage, table);
    /** Whether the player has pressed Leave. That is sent until the host has it, also after a reload. */
    this.leaving = recall("leaving", "") === token;
    this.link = new Link(token, {
      viewed: (view) => this.hear(view),
      ticked: () => this.show(),
      ended: (why) => {
        stage.warn("");
        ended(why);
      },
    });
  }

  /** @param {View} view */
  hear(view) {
    if (this.leaving) this.sendLeave();
    if (view.task && this.build?.key !== roundKey(view)) {
      const { link, table } = this;
      const follow = (/** @type {string=} */ lost) =>
        table.handling?.build === this.build && table.handling?.followTeam(lost);
      this.build = view.team
        ? new TeamBuild(link, view, view.task, follow)
        : new RaceBuild(link, view, view.task, () => table.handling?.letGo(null));
    }
    this.build?.hear(view);
    if (view.another_way !== this.wayHeard) super.chooseWays((this.wayHeard = view.another_way));
    const again = this.unanswered;
    this.unanswered = null;
    if (again?.phase === view.phase && again.body.round === view.round) this.send(again.body);
    this.show();
  }

  /** @param {string} act */
  act(act, more = {}) {
    const { view } = this.link;
    if (act === "leave") this.wantToLeave(true);
    else if (act === "join_anew") this.link.end("left");
    else if (TIMED.includes(act) && view?.phase === "building") this.link.post({ act });
    else if (view) this.send({ ...{ act, ...more }, round: view.round });
  }

  /** If the host does not answer, it is sent again when the host is back. @param {{round: number}} body */
  send(body) {
    const phase = this.link.view?.phase ?? "";
    this.link
      .act(body)
      .catch((error) => (this.unanswered = error instanceof Refusal ? null : { body, phase }));
  }

  /** @param {boolean} wanted */
  chooseWays(wanted) {
    super.chooseWays(wanted);
    this.act("another_way", { wanted });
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

  show() {
    const { stage, link, table, build } = this;
    const { view } = link;
    if (link.life.signal.aborted) return;
    // A move that was refused brings no new view.
    if (view?.team) build?.hear(view);
    // A host that has closed its table, or told the result, may well be silent.
    const expected = view?.closed || (view?.phase === "over" && !view.held_back);
    const silence = link.lostAt === null || expected ? 0 : performance.now() - link.lostAt;
    const leaving = this.leaving && link.lostAt !== null && view?.closed !== "ended";
    const buzzing = view?.picture.screen === "buzzer" && link.since < view.sand;
    const silent = leaving || (silence > (view ? GONE : LOST) && !table.live && !buzzing);
    this.unheard = link.unsent && link.lostAt !== null;
    const number = link.late;
    this.late = number ? tr("Your solve in round {number} reached the computer too late.", { number }) : "";
    if (silent) {
      stage.put(`silent ${leaving}`, () => this.silentNotice(leaving));
      readAloud(stage.spoken);
    } else if (view) this.draw(view, link.since, build);
    table.mayCheer = link.lostAt === null || Boolean(this.practising);
    let lost = link.unsent
      ? tr("No link to the computer. Your time is kept.")
      : tr("Looking for the computer…");
    if (table.live || (buzzing && !link.unsent)) lost = tr("No link to the computer. Keep building!");
    stage.warn(silence > LOST && !silent ? lost : "");
  }

  /** @param {boolean} leaving */
  silentNotice(leaving) {
    const leave = () =>
      confirm(tr("Leave the match?"), tr("Stay"), tr("Leave"), () => this.wantToLeave(true));
    const text = leaving
      ? tr("It does not know yet that you are leaving. This page keeps trying.")
      : tr("Is the game still open on the computer, and are you on the same Wi-Fi? This page keeps trying.");
    const stay = () => this.wantToLeave(false);
    const choice = leaving ? button("", stay, tr("Stay")) : button("", leave, tr("Leave"));
    return notice(tr("The computer does not answer"), text, choice);
  }
}
