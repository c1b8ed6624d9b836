// What tells this device from others, and the table that it was sent to.

import { keep, recall } from "../base/memory.js";

const randomKey = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (n) => n.toString(16).padStart(8, "0")).join("");

/** A seat belongs to this key. A browser that stores nothing keeps it in the address, which outlasts a reload. */
export function deviceKey() {
  const key = recall("key", "") || randomKey();
  if (keep("key", key)) return key;
  const kept = /^#key=(\w{16,64})$/.exec(location.hash)?.[1] ?? key;
  keep("key", kept);
  history.replaceState(history.state, "", `#key=${kept}`);
  return kept;
}

export const linkedCode = () => new URLSearchParams(location.search).get("code") ?? "";

/** Puts the table's code in the address, or takes it out. @param {string} code */
export function linkCode(code) {
  const search = code ? `?code=${encodeURIComponent(code)}` : location.pathname;
  history.replaceState(history.state, "", search + location.hash);
}
