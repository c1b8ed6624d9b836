// What the table shows. Handling writes it, and the painter reads it.

export class Scene {
  /** @type {Map<Piece, import("./glider.js").Glider>} */
  gliders = new Map();
  /** @type {Piece[]} */
  waiting = [];
  /** The waiting piece that the turn pad turns. @type {Piece | null} */
  chosen = null;
  /**
   * `faults` says for each of its cubes whether it sticks out or collides. It either `fills` cubes of the room,
   * or does not fit, and shades the tops `beneath` it.
   * @type {{piece: Piece, faults: boolean[], fills: Vector[], beneath: Vector[]} | null}
   */
  held = null;
  /** The cubes of the room that no resting piece takes. @type {Vector[]} */
  empty = [];
  /** The empty cubes whose floor is hidden. @type {Vector[]} */
  gaps = [];
  /** The square over which "Another way" found none. @type {Vector | null} */
  asked = null;
  /** @type {Piece | null} */
  hinted = null;
  /** A see-through twin that shows where a piece goes. @type {{piece: Piece, cubes: number[][], pose: Pose} | null} */
  guide = null;
  /** When the task was solved, by `performance.now`. @type {number | null} */
  cheeredAt = null;

  /** @param {Task} task @param {number} level */
  constructor(task, level) {
    this.task = task;
    this.level = level;
  }
}
