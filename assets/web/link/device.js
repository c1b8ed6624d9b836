// What tells this device from others, and the table that it was sent to.

import { keep, recall } from "../base/memory.js";

const randomKey = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(16).padStart(8, "0")).join("");

/** The host knows the device by this, at this table and the next. */
export function deviceKey() {
  const key = recall("key", "") || randomKey();
  keep("key", key);
  return key;
}

export const linkedCode = () => new URLSearchParams(location.search).get("code") ?? "";

/** Puts the table's code in the address, or takes it out. @param {string} code */
export function linkCode(code) {
  const search = code ? `?code=${encodeURIComponent(code)}` : location.pathname;
  history.replaceState(history.state, "", search + location.hash);
}
