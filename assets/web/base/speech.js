// Reading aloud, by the device's own voice. With no voice for the language there is only silence.

import { keep, recall } from "./memory.js";

// A text is spoken once it has stood so many milliseconds: the table's line changes with every move of a drag.
const SETTLING = 350;

/** Not every browser has it. @type {SpeechSynthesis | undefined} */
const synthesis = globalThis.speechSynthesis;
let [latest, timer] = ["", 0];

/** The user's own choice for the page's language, or else one of their country. Never an online voice, which would be sent the names. */
function voice() {
  const wanted = document.documentElement.lang.toLowerCase();
  const code = (/** @type {SpeechSynthesisVoice} */ each) => each.lang.toLowerCase().replace("_", "-");
  const able = (synthesis?.getVoices() ?? []).filter(
    (each) => each.localService && code(each).split("-")[0] === wanted.split("-")[0],
  );
  // Safari calls every voice the default.
  const chosen = able.some((each) => each.default) ? able.filter((each) => each.default) : able;
  const near = (/** @type {string} */ name) => chosen.find((each) => code(each) === name.toLowerCase());
  return near(wanted) ?? near(navigator.language) ?? chosen[0];
}

function speak() {
  const chosen = voice();
  if (!chosen || !latest || !readsAloud()) return;
  const words = new SpeechSynthesisUtterance(latest);
  synthesis?.speak(Object.assign(words, { voice: chosen, lang: chosen.lang, rate: 0.9 }));
}

export const hasVoice = () => Boolean(voice());
export const readsAloud = () => recall("aloud", false);

/** Call it from a tap: an iPhone speaks later only if it has once been asked in one. @param {boolean} on */
export function switchReading(on) {
  if (!on && !readsAloud()) return;
  keep("aloud", on);
  latest = "";
  synthesis?.cancel();
  if (!on) return;
  synthesis?.getVoices();
  synthesis?.speak(new SpeechSynthesisUtterance(""));
}

/** In place of whatever is being said. The same text is not said twice running. @param {string} text */
export function readAloud(text) {
  if (text === latest || !readsAloud()) return;
  latest = text;
  synthesis?.cancel();
  clearTimeout(timer);
  timer = setTimeout(speak, SETTLING);
}

/** Browsers list their voices only some time after the first question. @param {() => void} act */
export const whenVoicesCome = (act) => synthesis?.addEventListener("voiceschanged", act, { once: true });

// Asked only if reading is on, since Firefox puts a warning over the page where it finds no voices.
if (readsAloud()) synthesis?.getVoices();
addEventListener("click", () => readsAloud() && switchReading(true), { once: true });
