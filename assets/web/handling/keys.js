// The window's keys (H8), by their place on the keyboard, so that they work on any layout.

/** @type {Record<string, Turn>} */
const TURNS = {
  KeyQ: "spin_left",
  KeyW: "tip_away",
  KeyE: "spin_right",
  KeyA: "tip_left",
  KeyS: "tip_towards",
  KeyD: "tip_right",
};
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const ORBIT = 15; // degrees

/** Whether the table had a use for the key. @param {Handling} handling @param {KeyboardEvent} event */
export function pressKey(handling, event) {
  const act = actFor(handling, event);
  if (act && (!event.repeat || event.code in ARROWS)) act();
  return Boolean(act);
}

/** @param {Handling} handling @param {KeyboardEvent} event @returns {(() => void) | undefined} */
function actFor(handling, event) {
  const { code, shiftKey } = event;
  const { hand } = handling;
  const pieces = handling.table.own;
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) {
    // Undo goes by the printed letter, where that is a Latin one.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : code.slice(3);
    const redo = letter === "Y" || shiftKey;
    return letter === "Y" || letter === "Z" ? () => handling.edit(redo ? "redo" : "undo") : undefined;
  }
  if (code in TURNS) return () => handling.turn(TURNS[code]);
  if (code in ARROWS) {
    const [right, away] = ARROWS[code];
    return () => (shiftKey ? handling.orbit(-right * ORBIT, -away * ORBIT) : handling.nudge(right, away));
  }
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(code);
  // A chosen piece waits in its slot for an arrow or Enter, so that looking through them puts none down.
  if (digit) return () => handling.choose(pieces[Number(digit[1]) - 1]);
  const enter = () => (hand?.landing ? handling.drop() : handling.nudge(0, 0));
  return {
    Enter: enter,
    NumpadEnter: enter,
    Space: () =>
      handling.choose(hand ? pieces[(pieces.indexOf(hand.piece) + 1) % pieces.length] : handling.piece),
    Escape: () => hand && handling.letGo(),
    Delete: () => handling.layDown(),
    Backspace: () => handling.layDown(),
    KeyF: () => handling.anotherWay(),
    KeyC: () => handling.edit("clear"),
    KeyP: () => hand?.column && handling.build.point?.(hand.column),
    KeyR: () => handling.resetView(),
  }[code];
}
