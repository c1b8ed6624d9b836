// Three pictures, by which a new player says how big they are.

import { make, picture } from "../base/dom.js";
import { tr } from "../base/words.js";

/** @param {string | undefined} chosen @param {(start: string) => void} picked */
export function startChoice(chosen, picked) {
  const names = {
    small: tr("Small child"),
    child: tr("Child"),
    adult: tr("Grown-up"),
  };
  const starts = Object.entries(names).map(([start, name]) => {
    const properties = {
      type: "radio",
      name: "start",
      checked: start === chosen,
    };
    const input = Object.assign(make("input"), properties, {
      onchange: () => picked(start),
    });
    const shown = make("span", "", picture(`/icons/start-${start}.svg`), make("small", "", name));
    return make("label", "", input, shown);
  });
  return make("fieldset", "levels starts", make("div", "", ...starts));
}
