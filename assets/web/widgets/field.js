// A line to type in, with its label.

import { make } from "../base/dom.js";

/** @param {string} label @param {Record<string, string | number>} properties */
export function field(label, properties) {
  const input = Object.assign(make("input"), { type: "text", spellcheck: false, ...properties });
  input.setAttribute("autocorrect", "off");
  return { input, element: make("label", "field", label, input) };
}
