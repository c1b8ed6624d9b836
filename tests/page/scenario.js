// The body of a function: plays one of tests/scenarios on the page's table, and gives the state after each step.

const [{ Build }, { Task, rotationFor, shapeOf }, { bounds, minus, plus }] = await Promise.all(
  ["/puzzle/build.js", "/puzzle/task.js", "/base/vectors.js"].map((path) => import(path)),
);
const [data, { built = {}, steps }] = values;
const cubesOf = (text) => text.split(" ").map((cube) => cube.split(",").map(Number));

let moves = 0;
const build = new Build(new Task(data), () => moves++);
for (const [piece, cubes] of Object.entries(built)) build.play({ act: "place", piece, cubes: cubesOf(cubes) });
table.begin(build, 1);
const builder = table.handling;

/** Turns the piece in hand to the shape of these cubes, and gives the one of them by which it is held. */
function turnFor(text) {
  const [{ hand }, cubes] = [builder, cubesOf(text)];
  hand.turn(rotationFor(hand.piece, cubes, hand.rotation));
  return plus(shapeOf(hand.piece, hand.rotation)[hand.grip], bounds(cubes).low);
}

const intents = {
  take: ({ piece }) => builder.choose(build.task.piece(piece)),
  hold: ({ cubes }) => builder.standOver(turnFor(cubes).slice(0, 2)),
  drag: ({ cubes, beside = [0, 0] }) =>
    builder.carry(builder.camera.project(plus(turnFor(cubes), [...beside, 0.5]))),
  tap: ({ square }) => builder.putOn(square),
  turn: ({ way }) => builder.turn(way),
  another_way: () => builder.anotherWay(),
  put_down: () => builder.drop(),
  put_back: () => builder.letGo(),
  take_off: () => builder.layDown(),
  undo: () => builder.edit("undo"),
  redo: () => builder.edit("redo"),
  clear: () => builder.edit("clear"),
  sand_out: () => (builder.lastGrains(), table.stop("The sand ran out.")),
};

const states = [];
for (const step of steps) {
  intents[step.do](step);
  const { hand } = builder;
  const landing = hand?.landing;
  states.push({
    held: hand?.piece.name ?? null,
    cubes: landing?.cubes ?? null,
    fits: landing?.fits ?? false,
    faults: landing?.cubes.filter((_, index) => landing.faults[index]) ?? [],
    rise: landing ? Math.floor(minus(hand.pose.at, landing.cubes[hand.grip])[2] - 0.5) : 0,
    ways: hand?.ways?.all.length ?? null,
    says_nowhere: table.line.textContent.includes("fits nowhere"),
    placed: build.placed,
    moves,
    solved: build.full,
  });
}
return states;
