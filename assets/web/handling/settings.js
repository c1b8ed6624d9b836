// How this guest likes to play, kept on their own device.

import { keep, recall } from "../base/memory.js";

let ways = recall("another way", true);

/** Whether "Another way" is on offer (H17). */
export const wantsWays = () => ways;
/** @param {boolean} wanted */
export const offerWays = (wanted) => keep("another way", (ways = wanted));
