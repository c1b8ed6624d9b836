// A name, a size, a level and "Join"; or, for whoever has a seat already, their picture.

import { button, fill, make, picture, withRole, write } from "../base/dom.js";
import { keep, recall } from "../base/memory.js";
import { switchReading } from "../base/speech.js";
import { short, tr } from "../base/words.js";
import { deviceKey, linkCode, linkedCode } from "../link/device.js";
import { Refusal, request } from "../link/requests.js";
import { face } from "../widgets/faces.js";
import { field } from "../widgets/field.js";
import { levelChoice, startChoice } from "../widgets/levels.js";
import { nameOf } from "../widgets/seats.js";
import { closeSheet, openSheet } from "../widgets/sheet.js";

/** @typedef {import("../link/guest-view").JoinOffer} JoinOffer */
/** @typedef {{name: string, level?: number, start?: string, seat?: number, if_known?: string}} Who */

const [LONGEST_NAME, CODE_LENGTH] = [200, 4];
// In milliseconds: how often the table is asked what it offers, and how long it may take to answer.
const [PEEK, ANSWER] = [1500, 6000];

/** @param {unknown} error */
function explain(error) {
  if (!(error instanceof Refusal)) return tr("The computer does not answer. Are you on the same Wi-Fi?");
  if (error.status === 429) return tr("Too many tries. Wait a minute, and try again.");
  if (error.status === 403) return tr("That is not the code. Look at the computer’s screen.");
  if (error.why === "name") return tr("Type a name first.");
  if (error.why === "seated") {
    const name = short(error.answer.name);
    return tr("{name} has a seat at the computer. Choose “Phone” for it there.", { name });
  }
  if (error.why === "taken") {
    return tr("That seat is open on another phone. If it is yours, close the game there.");
  }
  // The table's next offer says these, for as long as they are true.
  return ["full", "started", "known"].includes(error.why) ? "" : error.message;
}

/** @param {string} loss as the host calls it; "unknown" if it does not know */
function lossText(loss) {
  if (loss === "freed") return tr("You were away for a while, so your seat was freed.");
  if (loss === "moved") return tr("Your seat has moved to another phone.");
  return ["sent_away", "unknown"].includes(loss) ? tr("You have no seat at this table any more.") : "";
}

/** Why no new seat can be had, and what to do. @param {JoinOffer} offer @param {boolean} mayHaveOne @param {boolean} hasFaces */
function noSeatText({ started, full, over, again }, mayHaveOne, hasFaces) {
  if (!started && !full) return [];
  const moved = tr("Is your seat open on another phone? Close the game there, and your picture shows here.");
  const next = again
    ? tr("You can join when the next match is set up at the computer.")
    : tr("This table has no other match.");
  return [
    over ? tr("The match is over.") : started ? tr("The match has begun.") : tr("All the seats are taken."),
    started && !hasFaces ? next : "",
    mayHaveOne && !over ? moved : "",
  ];
}

/** @param {import("../link/guest-view").AwaySeat} player @param {() => void} yes @param {HTMLElement} no */
function askIfItIs(player, yes, no, why = "") {
  const question = make("h2", "", tr("Are you {name}?", { name: short(player.name) }));
  const agree = button("main", () => (closeSheet(), yes()), tr("Yes, that is me"));
  openSheet(make("div", "is-it-you", face(player), question, why && make("p", "", why)), agree, no);
}

export class JoinScreen {
  /** @type {{name: string, level: number, start?: string}} */
  guest = recall("guest", { name: "", level: 1 });
  code = field(tr("The code on the computer’s screen"), {
    value: linkedCode(),
    className: "code",
    autocomplete: "off",
    autocapitalize: "characters",
    maxLength: 12,
  });
  name = field(tr("Name"), { value: this.guest.name, maxLength: LONGEST_NAME, enterKeyHint: "go" });
  levels = levelChoice(this.guest.level, (level) => (this.guest.level = level));
  starts = startChoice(this.guest.start, (start) => {
    this.guest.start = start;
    switchReading(start === "small");
  });
  //: A button: take a seat at the table.
  button = make("button", "main", tr("Join"));
  news = withRole("alert", make("p", "news"));
  problem = withRole("alert", make("p", "problem"));
  noSeat = withRole("alert", make("p", "no-seat"));
  faces = make("div", "faces");
  //: A button, under the pictures of players.
  none = button("none", () => this.decline(this.offer?.away), tr("None of these"));
  back = button("none", () => this.decline([]), tr("Back"));
  returning = make("div", "returning", make("h2", "", tr("Which one are you?")), this.faces, this.none);
  form = make(
    "form",
    "paper",
    ...[this.news, this.code.element, this.noSeat, this.returning, this.back],
    ...[this.name.element, make("div", "choices", this.starts, this.levels), this.problem, this.button],
  );
  element = make("main", "join", picture("/art/ubongo.webp", "Ubongo", "logo"), this.form);
  /** A code that the table has refused is not tried again unasked: it allows only so many. */
  refused = "";
  /** The code that a table last answered to. */
  accepted = recall("code", "");
  /** Whether `problem` says that the host is silent, which ends when it answers. */
  silent = false;
  /** @type {JoinOffer | null} */
  offer = null;
  /** What is on show, and the pictures that the player has said are not theirs. */
  shown = "";
  declined = "";
  /** A join that is tried again until the player's seat is free. @type {Who | null} */
  retry = null;

  /** @param {string} loss how the player lost a seat, if they did @param {(token: string) => void} joined */
  constructor(loss, joined) {
    this.loss = loss;
    this.joined = joined;
    // The old code will show whether this is still the same table, and only then is the loss explained.
    if (loss === "unknown") this.code.input.value ||= recall("code", "");
    else write(this.news, lossText(loss));
    this.code.element.hidden = Boolean(this.typed);
    this.showOffer(null);
    this.form.addEventListener("input", (event) => {
      write(this.problem, "");
      this.retry = null;
      if (event.target !== this.code.input) return;
      write(this.news, "");
      void this.peek();
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
    void this.watch();
  }

  async watch() {
    await this.peek();
    // A saved match may have been taken up, in which this page still has its seat.
    const token = document.hidden ? "" : recall("token", "");
    const seated = token && (await request("view?unsent", { token, patience: ANSWER }).catch(() => null));
    if (seated && this.element.isConnected) this.joined(token);
    else setTimeout(() => this.element.isConnected && this.watch(), PEEK);
  }

  get typed() {
    return this.code.input.value.normalize("NFKC").replace(/\s/g, "").toUpperCase();
  }

  async peek() {
    const code = this.typed;
    const unfinished = !this.code.element.hidden && code.length !== CODE_LENGTH;
    if (unfinished || code === this.refused || document.hidden) return;
    try {
      /** @type {JoinOffer} */
      const offer = await request("peek", { body: { code, key: deviceKey() }, patience: ANSWER });
      if (this.silent) write(this.problem, "");
      this.silent = false;
      this.accepted = code;
      if (this.loss === "unknown") write(this.news, lossText(this.loss));
      if (offer.seated) await this.join({ name: "" });
      else this.showOffer(offer);
      if (this.retry) await this.join(this.retry);
    } catch (error) {
      if (code === this.typed) this.fail(error);
    }
  }

  /** @param {JoinOffer["away"] | undefined} faces */
  decline(faces) {
    this.declined = JSON.stringify(faces);
    this.showOffer(this.offer);
  }

  /** @param {JoinOffer | null} offer null if none is known */
  showOffer(offer) {
    this.offer = offer;
    const away = !offer || JSON.stringify(offer.away) === this.declined ? [] : offer.away;
    const reasons = offer
      ? noSeatText(offer, !away.length && !this.loss, away.length > 0).filter(Boolean)
      : [];
    if (this.shown === (this.shown = JSON.stringify([offer, reasons, away]))) return;
    fill(this.noSeat, ...reasons.map((text) => make("span", "", text)));
    this.name.element.hidden = this.starts.hidden = this.button.hidden = reasons.length > 0;
    // Levels are asked for only where they count. Until a code is typed, that is not known.
    this.levels.hidden = this.button.hidden || (offer ? offer.even : !this.code.element.hidden);
    this.returning.hidden = !away.length;
    this.back.hidden = !reasons.length || away.length === offer?.away.length;
    const faces = away.map((each) => {
      const take = () => this.join({ name: "", seat: each.seat });
      const ask = () => askIfItIs(each, take, button("", closeSheet, tr("Back")));
      return button("", ask, face(each), nameOf(each));
    });
    fill(this.faces, ...faces);
  }

  submit() {
    this.guest.name = this.name.input.value.trim();
    if (this.typed && this.guest.name) {
      keep("guest", this.guest);
      void this.join({ ...this.guest, if_known: "ask" });
      return;
    }
    write(this.problem, this.typed ? tr("Type a name first.") : tr("Type the code first."));
    (this.typed ? this.name : this.code).input.focus();
  }

  /** @param {Who} who */
  async join(who) {
    if (this.button.disabled || !this.element.isConnected) return;
    this.button.disabled = true;
    const code = this.typed;
    try {
      const { token } = await request("join", { body: { code, key: deviceKey(), ...who }, patience: ANSWER });
      linkCode(code);
      keep("code", code);
      this.joined(token);
    } catch (error) {
      const why = error instanceof Refusal ? error.why : "";
      this.retry = ["taken", "seated"].includes(why) && who.name ? who : null;
      if (why === "known") this.askAbout(/** @type {any} */ (error).answer, who);
      this.fail(error);
    }
    this.button.disabled = false;
  }

  /** Somebody has that name, and the host does not know this device. @param {import("../link/guest-view").AwaySeat} player @param {Who} who */
  askAbout(player, who) {
    const other = () => (closeSheet(), this.join({ ...who, if_known: "other" }));
    askIfItIs(
      player,
      () => this.join({ ...who, if_known: "me" }),
      button("", other, tr("No, I am somebody else")),
      tr("Somebody with that name and this picture plays here already."),
    );
  }

  /** @param {unknown} error */
  fail(error) {
    const refusal = error instanceof Refusal ? error : null;
    this.silent = !refusal || refusal.status === 429;
    const gone = tr("That table has closed, or is out of reach. This page keeps looking for it.");
    write(this.problem, !refusal && this.typed === this.accepted ? gone : explain(error));
    if (!refusal && this.offer?.started) {
      // What the table last said may be true no more.
      if (this.offer.over) write(this.problem, tr("That table has closed."));
      fill(this.noSeat);
      this.shown = "";
      this.returning.hidden = this.back.hidden = true;
    }
    if (refusal?.status !== 403) return;
    this.refused = this.typed;
    const wasRight = this.refused === this.accepted;
    const mistyped = !wasRight && !this.code.element.hidden;
    this.code.element.hidden = false;
    this.shown = "";
    this.showOffer(null);
    if (mistyped) return;
    // This code is from a table that is gone, or came with a mistyped link.
    this.code.input.value = this.loss = "";
    linkCode("");
    write(this.problem, "");
    write(this.news, wasRight ? tr("The computer has a new table, with a new code.") : explain(error));
  }
}
