// A sheet over the screen: the menu, a question, a solution.

import { button, make } from "../base/dom.js";

const GUARD = 500; // milliseconds

/** Keeps a tap that was meant for what was there before from landing on what is new (H20). @param {Element} element */
export function guard(element) {
  element.classList.add("fresh");
  return new Promise((resolve) => setTimeout(resolve, GUARD)).then(() => element.classList.remove("fresh"));
}

export function closeSheet() {
  document.querySelector("dialog")?.remove();
}

export const sheetIsOpen = () => Boolean(document.querySelector("dialog"));

/** @param {import("../base/dom.js").Child[]} children */
export function openSheet(...children) {
  closeSheet();
  const sheet = make("dialog", "", make("div", "paper", ...children));
  sheet.addEventListener("close", () => sheet.remove());
  sheet.addEventListener("click", (event) => {
    if (event.target === sheet && !sheet.classList.contains("fresh")) sheet.remove();
  });
  document.body.append(sheet);
  sheet.showModal();
  void guard(sheet);
}

/** @param {string} question @param {string} no @param {string} yes @param {() => void} act */
export function confirm(question, no, yes, act) {
  const agree = () => (closeSheet(), act());
  openSheet(make("h2", "", question), button("main", closeSheet, no), button("", agree, yes));
}
