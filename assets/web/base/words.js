// The game's words in the phone's language, from the window's own translation files.

import { fetchJson } from "./files.js";

/** @typedef {Record<string, string | number>} Values */

/** @type {Record<string, string | string[]>} */
let words = {};
let language = "en";
/** @type {(n: number) => number} */
let formOf = () => 0;

/** The first of the phone's languages that the host has. @param {string[]} codes */
function chooseLanguage(codes) {
  const nearest = navigator.languages.flatMap((name) => {
    const [tongue, ...rest] = name.split("-");
    const ours = ["en", ...codes].filter((each) => each.split("_")[0] === tongue);
    return [...ours.filter((each) => rest.includes(each.split("_")[1])), ...ours];
  });
  const code = nearest[0] ?? "en";
  language = document.documentElement.lang = code.replace("_", "-");
  return code;
}

/** For when no file can be fetched: the document itself carries the few words that say so. */
export function speakFirstWords() {
  const first = JSON.parse(document.documentElement.dataset.firstWords ?? "{}");
  words = first[chooseLanguage(Object.keys(first))] ?? {};
}

/** @param {string[]} codes */
export async function speak(codes) {
  const code = chooseLanguage(codes);
  if (code !== "en") words = await fetchJson(`/words/${code}.json`);
  // A translation lists the forms that whole numbers take, in this order.
  const rules = new Intl.PluralRules(language);
  const used = new Set(Array.from({ length: 200 }, (_, n) => String(rules.select(n))));
  const forms = ["zero", "one", "two", "few", "many", "other"].filter((form) => used.has(form));
  formOf = (n) => forms.indexOf(rules.select(n));
}

/** People's text, which then cannot turn the sentence round it from right to left. @param {string} text */
const isolated = (text) => (/[\u0590-\u08ff\ufb1d-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text);

/** @param {string} text @param {Values} values */
function filled(text, values) {
  return text.replace(/\{(\w+)\}(\s?…)?/g, (_, name, dots = "") => {
    const value = String(values[name]);
    // A shortened name has dots enough.
    return isolated(value) + (value.endsWith("…") ? "" : dots);
  });
}

/** @param {string} text @param {Values} values */
export function tr(text, values = {}) {
  return filled(String(words[text] ?? text), values);
}

/** @param {string} one @param {string} many @param {number} n @param {Values} values */
export function trN(one, many, n, values = {}) {
  return filled(words[many]?.[formOf(n)] ?? (n === 1 ? one : many), { n, ...values });
}

/** @param {number} seconds */
export function duration(seconds) {
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return tr("{seconds} s", { seconds: seconds.toLocaleString(language, tenths) });
}

/** @param {number} seconds whole ones */
export function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A name that fits in a sentence. @param {string} name */
export function short(name) {
  const letters = [...name];
  return letters.length > 18 ? `${letters.slice(0, 17).join("")}…` : name;
}

/** @param {string[]} names */
export function listed(names) {
  return new Intl.ListFormat(language).format(names.map(short).map(isolated));
}

/** Japanese puts no space after its stops. @param {string} first @param {string} second */
export const sentences = (first, second) => first + (/[。！？]$/.test(first) ? "" : " ") + second;
