// How this guest likes to play. The host keeps it with their player.

let ways = true;

/** Whether "Another way" is on offer (H17). */
export const wantsWays = () => ways;
/** @param {boolean} wanted */
export const offerWays = (wanted) => (ways = wanted);
