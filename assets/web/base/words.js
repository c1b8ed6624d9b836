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
  if (code !== "en") {
    const [english, own] = await Promise.all(["en", code].map((each) => fetchJson(`/words/${each}.json`)));
    for (const [n, text] of english.entries()) words[text] = own[n];
  }
  // A translation lists the forms that whole numbers take, in this order.
  const rules = new Intl.PluralRules(language);
  const used = new Set(Array.from({ length: 200 }, (_, n) => String(rules.select(n))));
  const forms = ["zero", "one", "two", "few", "many", "other"].filter((form) => used.has(form));
  formOf = (n) => forms.indexOf(rules.select(n));
}

/** Marks off a name that is written from right to left, or it would turn the sentence round it. @param {string} text */
const isolated = (text) => (/[\u0590-\u08ff\ufb1d-\ufefc]/.test(text) ? `\u2068${text}\u2069` : text);

/** @param {string} text @param {Values} values */
function filled(text, values) {
  return text.replace(/\{(\w+)\}(\s?…)?/g, (_, name, dots = "") => {
    const value = String(values[name]);
    // A shortened name has dots enough.
    return isolated(value) + (value.endsWith("…") ? "" : dots);
  });
}

/** @param {string} text */
const single = (text) => String(words[text] ?? text);
/** @param {string} one @param {string} many @param {number} n */
const plural = (one, many, n) => words[many]?.[formOf(n)] ?? (n === 1 ? one : many);

/** @param {string} text @param {Values} values */
export function tr(text, values = {}) {
  return filled(single(text), values);
}

/** @param {string} one @param {string} many @param {number} n @param {Values} values */
export function trN(one, many, n, values = {}) {
  return filled(plural(one, many, n), { n, ...values });
}

/** @param {number} number */
const decimal = (number) =>
  number.toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

/** @param {number} seconds */
export const duration = (seconds) => tr("{seconds} s", { seconds: decimal(seconds) });

/** @param {number} seconds whole ones */
export const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** A name, and the number that tells it from a namesake's, which must never be cut off. @param {string} name */
export const numbered = (name) => name.split(/( \(\d+\))$/, 2);

/** As the eye counts them: an emoji is one. @param {string} text */
export const lettersOf = (text) => Array.from(new Intl.Segmenter().segment(text), (each) => each.segment);

/** A name that fits in a sentence. @param {string} name */
export function short(name) {
  const [own, number = ""] = numbered(name);
  const letters = lettersOf(own);
  const room = 18 - number.length;
  return letters.length > room ? `${letters.slice(0, room - 1).join("")}…${number}` : name;
}

/** Japanese puts no space after its stops. @param {string[]} all */
export const sentences = (...all) =>
  all
    .map((each) => each.replace(/[^。！？]$/, "$& "))
    .join("")
    .trimEnd();

/** A copy of the host's data, with all its words as text in the page's language. @param {any} data @param {{name: string}[]} seats @returns {any} */
export function translated(data, seats) {
  // A phrase's values are revived before the phrase is.
  return JSON.parse(JSON.stringify(data), (_, part) => {
    if (part?.name_of !== undefined) return short(seats[part.name_of].name);
    if (part?.decimal !== undefined) return decimal(part.decimal);
    if (part?.list) return new Intl.ListFormat(language).format(part.list.map(isolated));
    if (part?.sentences) return sentences(...part.sentences);
    if (!part?.key) return part;
    return filled(part.one ? plural(part.one, part.key, part.values.n) : single(part.key), part.values);
  });
}
