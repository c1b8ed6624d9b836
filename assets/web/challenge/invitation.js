// Who sent the challenge, the racer's name and picture, and "Start".

import { box } from "../base/box.js";
import { button, fill, make, named, picture, withRole, write } from "../base/dom.js";
import { keep, recall } from "../base/memory.js";
import { short, tr, trN } from "../base/words.js";
import { face, pickLook } from "../widgets/faces.js";
import { field } from "../widgets/field.js";
import { nameKey } from "./recording.js";
import { NAME_LETTERS } from "./reply.js";

/** A newcomer, who looks unlike the sender. @param {Person} sender */
function newcomer(sender) {
  const other = (/** @type {string[]} */ all, /** @type {string} */ taken) =>
    all[(all.indexOf(taken) + 3) % all.length];
  const colour = other(Object.keys(box.colours), sender.colour);
  return { name: "", face: other(box.faces, sender.face), colour };
}

/** @param {Challenge} challenge @param {(racer: Person, tryFirst: boolean) => void} start @returns {import("../screens/screen.js").Screen} */
export function invitationScreen(challenge, start) {
  const racer = recall("racer", newcomer(challenge));
  const tried = recall("tried", false);
  const name = field(tr("Your name"), { value: racer.name, maxLength: NAME_LETTERS, enterKeyHint: "go" });
  const problem = withRole("alert", make("p", "problem"));
  const change = () => pickLook(racer, [challenge], (look) => fill(own, face(Object.assign(racer, look))));
  const own = named(button("own", change, face(racer)), tr("Change your picture"));
  const begin = (/** @type {boolean} */ tryFirst) => {
    racer.name = name.input.value.trim();
    const sendersOwn = nameKey(racer) === nameKey(challenge);
    if (nameKey(racer) && !sendersOwn) {
      keep("racer", racer);
      start(racer, tryFirst);
    } else {
      const taken = tr("That is the sender’s name. Type one that tells you apart.");
      write(problem, sendersOwn ? taken : tr("Type a name first."));
      name.input.focus();
    }
  };
  //: A button: begin the race.
  const go = make("button", "main", tr("Start"));
  const tryAgain = tried && button("", () => begin(true), tr("Try the controls"));
  const form = make("form", "paper", make("div", "racer", own, name.element), problem, go, tryAgain);
  form.addEventListener("input", () => write(problem, ""));
  form.addEventListener("submit", (event) => (event.preventDefault(), begin(!tried)));
  const count = challenge.rounds.length;
  const sender = make(
    "div",
    "sender",
    picture("/art/ubongo.webp", "Ubongo", "logo"),
    face(challenge, true),
    make("h1", "", tr("{name} challenges you!", { name: short(challenge.name) })),
    make("p", "", trN("{n} task. Can you build faster?", "{n} tasks. Can you build faster?", count)),
  );
  return { element: make("main", "join invitation", sender, form) };
}
