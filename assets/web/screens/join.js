// A name, a level, and "Join".

import { make, picture, write } from "../base/dom.js";
import { keep, recall } from "../base/memory.js";
import { tr } from "../base/words.js";
import { Refusal, request } from "../link/requests.js";

const LONGEST_NAME = 200;

/** @param {unknown} error */
function explain(error) {
  if (!(error instanceof Refusal)) return tr("The computer does not answer. Are you on the same Wi-Fi?");
  if (error.status === 429) return tr("Too many tries. Wait a minute, and try again.");
  if (error.status === 403) return tr("That is not the code. Look at the computer’s screen.");
  const causes = new Map([
    ["name", tr("Type a name first.")],
    ["full", tr("All the seats are taken.")],
    ["started", tr("The match has begun without you. If you had a seat, type the same name as before.")],
  ]);
  return causes.get(error.why) ?? error.message;
}

/** @param {string} label @param {Record<string, string | number>} properties */
function field(label, properties) {
  const input = Object.assign(make("input"), { type: "text", spellcheck: false, ...properties });
  input.setAttribute("autocorrect", "off");
  return { input, element: make("label", "field", label, input) };
}

/** @param {number} chosen */
function levelChoice(chosen) {
  const levels = [1, 2, 3, 4].map((level) => {
    const properties = { type: "radio", name: "level", value: String(level), checked: level === chosen };
    return make(
      "label",
      `level-${level}`,
      Object.assign(make("input"), properties),
      make("span", "", String(level)),
    );
  });
  return make(
    "fieldset",
    "levels",
    make("legend", "", tr("Level (1 is easiest)")),
    make("div", "", ...levels),
  );
}

/** @param {string} news why the player is here, if not for the first time @param {(token: string) => void} joined @returns {import("./screen.js").Screen} */
export function joinScreen(news, joined) {
  const before = recall("guest", { name: "", level: 1 });
  const linked = new URLSearchParams(location.search).get("code") ?? "";
  const code = field(tr("The code on the computer’s screen"), {
    value: linked,
    className: "code",
    autocomplete: "off",
    autocapitalize: "characters",
    maxLength: 12,
  });
  const name = field(tr("Name"), { value: before.name, maxLength: LONGEST_NAME, enterKeyHint: "go" });
  const problem = make("p", "problem", news);
  problem.setAttribute("role", "alert");
  //: A button: take a seat at the table.
  const join = make("button", "main", tr("Join"));
  const form = make(
    "form",
    "paper",
    !linked && code.element,
    name.element,
    levelChoice(before.level),
    problem,
    join,
  );

  form.addEventListener("input", () => write(problem, ""));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const guest = { name: name.input.value.trim(), level: Number(new FormData(form).get("level")) };
    const typed = code.input.value.replace(/\s/g, "").toUpperCase();
    if (!typed || !guest.name) {
      write(problem, typed ? tr("Type a name first.") : tr("Type the code first."));
      (typed ? name : code).input.focus();
      return;
    }
    join.disabled = true;
    try {
      const { token } = await request("join", { body: { code: typed, ...guest }, patience: 6000 });
      keep("guest", guest);
      history.replaceState(history.state, "", `?code=${encodeURIComponent(typed)}`);
      joined(token);
    } catch (error) {
      write(problem, explain(error));
      if (error instanceof Refusal && error.status === 403) form.prepend(code.element);
    }
    join.disabled = false;
  });
  return { element: make("main", "join", picture("/art/ubongo.webp", "Ubongo", "logo"), form) };
}
