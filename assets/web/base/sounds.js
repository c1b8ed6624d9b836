// The window's sounds. A browser allows none before the first touch, and without them nothing else changes.

import { keep, recall } from "./memory.js";

const NAMES = /** @type {const} */ ([
  "pick-up",
  "turn",
  "drop",
  "refusal",
  "die",
  "last-seconds",
  "ubongo",
  "gems",
]);
/** @typedef {typeof NAMES[number]} Sound */

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<Sound, AudioBuffer>} */
const buffers = new Map();

export const soundIsOn = () => recall("sound", true);
/** @param {boolean} on */
export const switchSound = (on) => keep("sound", on);

/** Call it on every touch: a phone also stops the sound when its screen locks. */
export function wakeSound() {
  if (!window.AudioContext) return;
  if (!context) {
    context = new AudioContext();
    for (const name of NAMES) load(context, name).catch(() => {});
  }
  if (context.state !== "running") context.resume().catch(() => {});
}

/** @param {AudioContext} audio @param {Sound} name */
async function load(audio, name) {
  const answer = await fetch(`/sounds/${name}.wav`);
  buffers.set(name, await audio.decodeAudioData(await answer.arrayBuffer()));
}

/** @param {Sound} name @param {number} volume */
export function sound(name, volume = 0.7) {
  const buffer = buffers.get(name);
  if (!buffer || context?.state !== "running" || !soundIsOn() || document.hidden) return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain: volume })).connect(context.destination);
  source.start();
}
