// A name, a size, a level and "Join"; or, for whoever has a seat already, their picture.

import { button, fill, make, picture, write } from "../base/dom.js";
import { keep, recall } from "../base/memory.js";
import { switchReading } from "../base/speech.js";
import { short, tr } from "../base/words.js";
import { deviceKey, linkCode, linkedCode } from "../link/device.js";
import { Refusal, request } from "../link/requests.js";
import { face } from "../widgets/faces.js";
import { field } from "../widgets/field.js";
import { levelChoice } from "../widgets/levels.js";
import { nameOf } from "../widgets/seats.js";
import { closeSheet, openSheet } from "../widgets/sheet.js";
import { startChoice } from "../widgets/starts.js";

/** @typedef {import("../link/guest-view").Offer} Offer */

const [LONGEST_NAME, CODE_LENGTH] = [200, 4];
// In milliseconds: how often the table is asked what it offers, and how long it may take to answer.
const [PEEK, ANSWER] = [1500, 6000];

/** @param {unknown} error */
function explain(error) {
  if (!(error instanceof Refusal)) return tr("The computer does not answer. Are you on the same Wi-Fi?");
  if (error.status === 429) return tr("Too many tries. Wait a minute, and try again.");
  if (error.status === 403) return tr("That is not the code. Look at the computer’s screen.");
  if (error.why === "name") return tr("Type a name first.");
  if (error.why === "taken") return tr("That player is back, so the seat is not free.");
  // The table's next offer says these, for as long as they are true.
  return ["full", "started"].includes(error.why) ? "" : error.message;
}

/** @param {string} loss as the host calls it; "unknown" if it does not know @param {boolean} closed */
function lossText(loss, closed) {
  if (loss === "freed") return tr("You were away for a while, so your seat was freed.");
  if (loss === "moved") return tr("Your seat has moved to another phone.");
  if (loss === "unknown" && closed) return tr("That table has closed.");
  return ["sent_away", "unknown"].includes(loss) ? tr("You have no seat at this table any more.") : "";
}

/** Why no new seat can be had, if none can. @param {Offer} offer @param {string} loss */
function noSeatText({ started, full, away }, loss) {
  const why = started ? tr("The match has begun.") : full ? tr("All the seats are taken.") : "";
  const mayHaveOne = why && !away.length && !loss;
  return [why, mayHaveOne ? tr("If you have a seat, your picture shows here in a few seconds.") : ""];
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
  news = make("p", "news");
  problem = make("p", "problem");
  noSeat = make("p", "no-seat");
  faces = make("div", "faces");
  returning = make("div", "returning", make("h2", "", tr("Which one are you?")), this.faces);
  form = make(
    "form",
    "paper",
    ...[this.news, this.code.element, this.noSeat, this.returning],
    ...[this.name.element, make("div", "choices", this.starts, this.levels), this.problem, this.button],
  );
  element = make("main", "join", picture("/art/ubongo.webp", "Ubongo", "logo"), this.form);
  /** A code that the table has refused is not tried again unasked: it allows only so many. */
  refused = "";
  /** Whether `problem` says that the host is silent, which ends when it answers. */
  silent = false;
  offered = "";

  /** @param {string} loss how the player lost a seat, if they did @param {(token: string) => void} joined */
  constructor(loss, joined) {
    this.loss = loss;
    this.joined = joined;
    this.code.element.hidden = Boolean(linkedCode());
    for (const each of [this.news, this.problem, this.noSeat]) each.setAttribute("role", "alert");
    this.showOffer(null);
    // An unknown loss is explained once it is clear whether this is still the same table.
    if (loss !== "unknown" || !linkedCode()) write(this.news, lossText(loss, false));
    this.form.addEventListener("input", (event) => {
      write(this.problem, "");
      if (event.target === this.code.input) void this.peek();
    });
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
    const watch = () => this.peek().then(() => setTimeout(() => this.element.isConnected && watch(), PEEK));
    void watch();
  }

  get typed() {
    return this.code.input.value.replace(/\s/g, "").toUpperCase();
  }

  async peek() {
    const code = this.typed;
    const unfinished = !this.code.element.hidden && code.length !== CODE_LENGTH;
    if (unfinished || code === this.refused || document.hidden) return;
    try {
      /** @type {Offer} */
      const offer = await request("peek", { body: { code, key: deviceKey() }, patience: ANSWER });
      if (this.silent) write(this.problem, "");
      this.silent = false;
      if (this.loss === "unknown") write(this.news, lossText(this.loss, false));
      if (offer.seated) await this.join({ name: "" });
      else this.showOffer(offer);
    } catch (error) {
      if (code === this.typed) this.fail(error);
    }
  }

  /** @param {Offer | null} offer null if none is known */
  showOffer(offer) {
    if (this.offered === JSON.stringify(offer)) return;
    this.offered = JSON.stringify(offer);
    const reasons = offer ? noSeatText(offer, this.loss).filter(Boolean) : [];
    fill(this.noSeat, ...reasons.map((text) => make("span", "", text)));
    this.name.element.hidden = this.starts.hidden = this.button.hidden = reasons.length > 0;
    this.levels.hidden = this.button.hidden || Boolean(offer?.even);
    this.returning.hidden = !offer?.away.length;
    const faces = (offer?.away ?? []).map((each) => {
      const question = tr("Are you {name}?", { name: short(each.name) });
      const take = () => (closeSheet(), this.join({ name: "", seat: each.seat }));
      const answers = [button("main", take, tr("Yes, that is me")), button("", closeSheet, tr("Back"))];
      const ask = () => openSheet(make("h2", "", question), ...answers);
      return button("", ask, face(each), nameOf(each));
    });
    fill(this.faces, ...faces);
  }

  submit() {
    this.guest.name = this.name.input.value.trim();
    if (this.typed && this.guest.name) {
      keep("guest", this.guest);
      void this.join(this.guest);
      return;
    }
    write(this.problem, this.typed ? tr("Type a name first.") : tr("Type the code first."));
    (this.typed ? this.name : this.code).input.focus();
  }

  /** @param {{name: string, level?: number, start?: string, seat?: number}} who */
  async join(who) {
    if (this.button.disabled || !this.element.isConnected) return;
    this.button.disabled = true;
    const code = this.typed;
    try {
      const { token } = await request("join", { body: { code, key: deviceKey(), ...who }, patience: ANSWER });
      linkCode(code);
      this.joined(token);
    } catch (error) {
      this.fail(error);
    }
    this.button.disabled = false;
  }

  /** @param {unknown} error */
  fail(error) {
    this.silent = !(error instanceof Refusal) || error.status === 429;
    write(this.problem, explain(error));
    if (!(error instanceof Refusal && error.status === 403)) return;
    this.refused = this.typed;
    this.showOffer(null);
    if (!this.code.element.hidden) return;
    // Nobody typed this code: it came with the link, from a table that is gone.
    this.code.element.hidden = false;
    this.code.input.value = "";
    this.loss = "";
    linkCode("");
    write(this.problem, "");
    write(this.news, lossText("unknown", true));
  }
}
