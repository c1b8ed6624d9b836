// The four levels, to pick one from.

import { make } from "../base/dom.js";
import { tr } from "../base/words.js";

/** @param {number} chosen @param {(level: number) => void} picked */
export function levelChoice(chosen, picked) {
  const levels = [1, 2, 3, 4].map((level) => {
    const properties = { type: "radio", name: "level", checked: level === chosen };
    const input = Object.assign(make("input"), properties, { onchange: () => picked(level) });
    return make("label", `level-${level}`, input, make("span", "", String(level)));
  });
  return make(
    "fieldset",
    "levels",
    make("legend", "", tr("Level (1 is easiest)")),
    make("div", "", ...levels),
  );
}
