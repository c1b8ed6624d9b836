// What outlives a reload. What a browser refuses to store is kept in the tab's history.

/** @type {Map<string, unknown>} */
const unstored = new Map(history.state?.unstored);
const PREFIX = "ubongo.";

function keepInHistory() {
  try {
    history.replaceState({ ...history.state, unstored }, "");
  } catch {
    // Safari allows only so many changes a second. The next one carries this too.
  }
}
addEventListener("popstate", keepInHistory);

/** @template T @param {string} key @param {T} otherwise @returns {T} */
export function recall(key, otherwise) {
  if (unstored.has(key)) return /** @type {T} */ (unstored.get(key)) ?? otherwise;
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** Calls back with what another tab has stored there. @param {string} key @param {(value: any) => void} changed */
export function watch(key, changed) {
  addEventListener("storage", (event) => {
    if (event.key === PREFIX + key) changed(JSON.parse(event.newValue ?? "null"));
  });
}

/** @param {string} key @param {unknown} value null forgets it */
export function keep(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    if (unstored.delete(key)) keepInHistory();
  } catch {
    unstored.set(key, value);
    keepInHistory();
  }
}
