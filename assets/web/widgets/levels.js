// Rows of radio buttons: the four levels, and the three sizes by which a new player says how big they are.

import { make, picture } from "../base/dom.js";
import { tr } from "../base/words.js";

/** @param {string} name of the group @param {boolean} checked @param {() => void} onchange */
const radio = (name, checked, onchange) =>
  Object.assign(make("input"), { type: "radio", name, checked, onchange });

/** @param {number} chosen @param {(level: number) => void} picked */
export function levelChoice(chosen, picked) {
  const levels = [1, 2, 3, 4].map((level) => {
    const input = radio("level", level === chosen, () => picked(level));
    return make("label", `level-${level}`, input, make("span", "", String(level)));
  });
  const legend = make("legend", "", tr("Level (1 is easiest)"));
  return make("fieldset", "levels", legend, make("div", "", ...levels));
}

/** @param {string | undefined} chosen @param {(start: string) => void} picked */
export function startChoice(chosen, picked) {
  const names = { small: tr("Small child"), child: tr("Child"), adult: tr("Grown-up") };
  const starts = Object.entries(names).map(([start, name]) => {
    const input = radio("start", start === chosen, () => picked(start));
    const icon = picture(`/icons/start-${start}.svg`);
    return make("label", "", input, make("span", "", icon, make("small", "", name)));
  });
  return make("fieldset", "levels starts", make("div", "", ...starts));
}
