// Makes elements. Text only ever goes in as text.

import { addressOf } from "./files.js";

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {Child[]} children
 */
export function make(tag, classes = "", ...children) {
  const made = document.createElement(tag);
  if (classes) made.className = classes;
  fill(made, ...children);
  return made;
}

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
  parent.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
}

/** Leaves an equal text alone, or a screen reader would say it again. @param {Node} node @param {string} text */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** Shrinks a text until it fits its box: some languages are much longer. @param {HTMLElement} element */
export function squeeze(element) {
  element.style.fontSize = "";
  const overflows = () =>
    element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth;
  for (let steps = 0; steps < 6 && overflows(); steps++) {
    element.style.fontSize = `${0.94 * parseFloat(getComputedStyle(element).fontSize)}px`;
  }
}

/** Writes a text, and shrinks it until it fits. @param {HTMLElement} element @param {string} text */
export function writeToFit(element, text) {
  if (element.textContent === text) return;
  element.textContent = text;
  squeeze(element);
}

/** Tells screen readers what kind of thing it is. @template {Element} T @param {string} role @param {T} element */
export function withRole(role, element) {
  element.setAttribute("role", role);
  return element;
}

/** Names a thing for screen readers. @template {Element} T @param {T} element @param {string} name */
export function named(element, name) {
  element.setAttribute("aria-label", name);
  return element;
}

/** @param {string} url @param {string} name empty for a decoration @param {string} classes */
export function picture(url, name = "", classes = "") {
  return Object.assign(make("img", classes), { src: addressOf(url), alt: name, draggable: false });
}

/** @param {string} classes @param {() => void} act @param {Child[]} children */
export function button(classes, act, ...children) {
  return Object.assign(make("button", classes, ...children), { type: "button", onclick: () => act() });
}

/** @param {string} url @param {string} name @param {() => void} act */
export function iconButton(url, name, act) {
  return Object.assign(named(button("icon", act, picture(url)), name), { title: name });
}

/** Keeps the browser from making gestures of touches here: after a quick drag it would swallow the next tap. @param {HTMLElement} element */
export function ownTouches(element) {
  const prevent = (/** @type {Event} */ event) => event.cancelable && event.preventDefault();
  element.addEventListener("touchstart", prevent, { passive: false });
  element.addEventListener("contextmenu", prevent);
}

/** Lets a button answer however quickly it is tapped, and to a second finger too. @param {HTMLElement} element */
export function quicken(element) {
  // A mouse or a pen sends no touch, and so gets its click from the browser.
  let owned = false;
  ownTouches(element);
  element.addEventListener("pointerdown", () => (owned = false));
  element.addEventListener("touchstart", (event) => (owned = event.defaultPrevented), { passive: true });
  element.addEventListener("pointerup", (event) => {
    const under = document.elementFromPoint(event.clientX, event.clientY);
    if (owned && element.contains(under)) element.click();
  });
}

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const mouse = matchMedia("(hover: hover) and (pointer: fine)");

/** For those who play with keys. On a phone it would only draw a ring, or open the keyboard. @param {Element | null | undefined} element */
export const focus = (element) => mouse.matches && element instanceof HTMLElement && element.focus();
