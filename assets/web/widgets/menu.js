// What is seldom needed, and so takes no room beside the table.

import { button, iconButton, make, mouse } from "../base/dom.js";
import { soundIsOn, switchSound } from "../base/sounds.js";
import { hasVoice, readsAloud, switchReading, whenVoicesCome } from "../base/speech.js";
import { tr } from "../base/words.js";
import { settings } from "../handling/handling.js";
import { closeSheet, openSheet } from "./sheet.js";

/** Each control, as a name and what to do (H10). */
function controls() {
  const byMouse = [
    [tr("Move"), tr("Drag a piece, or click it and click again. Esc puts it back.")],
    [tr("Turn the piece"), tr("Drag its picture, roll the wheel, or press Q, W, E, A, S or D.")],
    [tr("Another way"), tr("Press F to see each way that the piece fits on a square.")],
    [tr("Look round"), tr("Drag the bare table, or hold Shift and press the arrows. R resets the view.")],
    [tr("Without a mouse"), tr("A digit or Space picks a piece, the arrows move it, and Enter drops it.")],
  ];
  const byFinger = [
    [tr("Move"), tr("Drag a piece, or tap it and then tap a square.")],
    [tr("Turn the piece"), tr("Swipe over its picture, or tap the arrows.")],
    [tr("Another way"), tr("Tap it to see each way that the piece fits on a square.")],
    [tr("Look round"), tr("Drag the bare table.")],
  ];
  const lines = mouse.matches ? byMouse : byFinger;
  return make("dl", "", ...lines.flatMap(([name, text]) => [make("dt", "", name), make("dd", "", text)]));
}

/** @param {string} text @param {boolean} checked @param {(on: boolean) => void} changed */
function setting(text, checked, changed) {
  const box = Object.assign(make("input"), { type: "checkbox", checked });
  box.onchange = () => changed(box.checked);
  return make("label", "setting", box, text);
}

function readingSetting() {
  const able = hasVoice();
  //: A tick box: the phone speaks the game's instructions, for a child who cannot read yet.
  const text = able ? tr("Read aloud") : `${tr("Read aloud")} (${tr("No voice for this language")})`;
  const element = setting(text, able && readsAloud(), switchReading);
  element.firstElementChild?.toggleAttribute("disabled", !able);
  if (!able) whenVoicesCome(() => element.isConnected && element.replaceWith(readingSetting()));
  return element;
}

/** @param {Seat} seat */
export function menuButton(seat) {
  const back = () => button("main", closeSheet, tr("Back"));
  return iconButton("/art/menu.svg", tr("Menu"), () => {
    const boxes = [
      setting(tr("Sound"), soundIsOn(), switchSound),
      setting(tr("Another way"), settings.ways, (wanted) => seat.chooseWays(wanted)),
      readingSetting(),
    ];
    const own = seat.picture?.menu.map((each) =>
      button("", () => (closeSheet(), seat.press(each)), each.label),
    );
    const help = button("", () => openSheet(controls(), back()), tr("Controls"));
    openSheet(back(), make("div", "pair", ...boxes), make("div", "menu", help, ...(own ?? [])));
  });
}
