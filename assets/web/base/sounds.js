// The window's sounds, played from their notes: as files they would be half the page.

import { box } from "./box.js";
import { keep, recall } from "./memory.js";

/** @typedef {"pick-up" | "turn" | "drop" | "refusal" | "die" | "last-seconds" | "ubongo" | "gems"} Sound */
/** @typedef {{loudness: number, timbre: Record<string, number>, notes: number[][]}} Tune */

const RATE = 22050;

/** @type {AudioContext | undefined} */
let context;
/** @type {Map<Sound, AudioBuffer>} */
const buffers = new Map();

export const soundIsOn = () => recall("sound", true);
/** @param {boolean} on */
export const switchSound = (on) => keep("sound", on);

/** Call it on every touch: a browser allows no sound before one, and a locked screen stops it again. */
export function wakeSound() {
  if (!window.AudioContext || !soundIsOn()) return;
  // Otherwise an iPhone's silent switch mutes the page. The menu has a switch of its own.
  const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);
  if (audioSession) audioSession.type = "playback";
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
}

// After a screen lock an iPhone's context may stay silent, whatever its state says. The next touch makes a new one.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) return;
  context?.close().catch(() => {});
  context = undefined;
});

/** Each note is its start, its pitch and its length, and is a few decaying sine waves. @param {Sound} name */
export function samplesOf(name) {
  const { loudness, timbre, notes } = box.tunes[name];
  const mixed = new Float32Array(Math.max(...notes.map(([start, , length]) => start + length)) * RATE + 2);
  for (const [start, pitch, length] of notes) {
    for (const [key, strength] of Object.entries(timbre)) {
      const [first, overtone] = [Math.floor(start * RATE), Number(key)];
      for (let step = 0; step < Math.floor(length * RATE); step++) {
        const time = step / RATE;
        const swell = Math.exp((-6 * time * Math.sqrt(overtone)) / length) * Math.min(time / 0.002, 1);
        mixed[first + step] += strength * swell * Math.sin(2 * Math.PI * pitch * overtone * time);
      }
    }
  }
  const peak = mixed.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  return mixed.map((sample) => (sample / peak) * loudness);
}

/** @param {Sound} name @param {number} volume */
export function sound(name, volume = 0.7) {
  if (context?.state !== "running" || !soundIsOn() || document.hidden) return;
  let buffer = buffers.get(name);
  if (!buffer) {
    const samples = samplesOf(name);
    buffer = context.createBuffer(1, samples.length, RATE);
    buffer.copyToChannel(samples, 0);
    buffers.set(name, buffer);
  }
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain: volume })).connect(context.destination);
  source.start();
}
