// A small picture of somebody's build.

import { buildDrawing, USUAL } from "../drawing/cubes.js";
import { Sketch } from "../drawing/pens.js";
import { squaresOf } from "../puzzle/task.js";

export class BuildView extends Sketch {
  constructor() {
    super("build");
  }

  /** @param {import("../link/guest-view").GuestBuild | null} build @param {number} apart pulls the pieces away from each other @param {(pen: CanvasRenderingContext2D) => void} [marks] draws over it, in cubes */
  showBuild(build, apart = 0, angle = USUAL, marks) {
    if (!build) return this.show(null, () => {});
    const solids = build.placed.flatMap(({ piece: name, cubes }) =>
      build.pieces.filter(({ name: each }) => each === name).map((piece) => ({ piece, cubes })),
    );
    const drawing = buildDrawing(squaresOf(build.area), build.layers, solids, angle, apart);
    return this.show([build, angle, apart], (pen, ...size) => (drawing(pen, ...size), marks?.(pen)));
  }
}
