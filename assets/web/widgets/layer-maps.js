// A map of each layer, which shows the gaps that the build hides (H12).

import { fill, make } from "../base/dom.js";
import { bounds } from "../base/vectors.js";
import { tr } from "../base/words.js";
import { drawLayer } from "../drawing/card.js";
import { Sketch, zoom } from "../drawing/pens.js";

export class LayerMaps {
  element = make("div", "maps");
  /** @type {Sketch[]} */
  sketches = [];

  /** @param {Handling} handling */
  show({ build, hand, camera: { side } }) {
    const { task } = build;
    if (this.sketches.length !== task.layers) this.layOut(task.layers);
    /** @type {import("../drawing/card.js").Solid[]} */
    const solids = build
      .without(hand?.piece.name)
      .map(({ piece, cubes }) => ({ piece: task.piece(piece), cubes }));
    if (hand?.landing) {
      const { cubes, faults } = hand.landing;
      solids.push({ piece: hand.piece, cubes, faults: cubes.filter((_, index) => faults[index]) });
    }
    const { middle, size } = bounds(task.squares);
    const [across, down] = (side % 2 ? [size[1], size[0]] : size).map((length) => length + 1.3);
    const what = (/** @type {number} */ layer) => [
      task.room,
      side,
      solids.flatMap(({ piece, cubes, faults }) =>
        cubes.flatMap((cube) => (cube[2] === layer ? [piece.name, cube, faults?.includes(cube)] : [])),
      ),
    ];
    this.sketches.forEach((sketch, layer) =>
      sketch.show(what(layer), (pen, width, height) => {
        zoom(pen, Math.min(width / across, height / down));
        pen.rotate((side * Math.PI) / 2);
        pen.translate(-middle[0], middle[1]);
        drawLayer(pen, task, layer, solids);
      }),
    );
  }

  /** @param {number} layers */
  layOut(layers) {
    const name = (/** @type {number} */ layer) =>
      layers > 3
        ? String(layer + 1)
        : layer === 0
          ? tr("bottom")
          : layer === layers - 1
            ? tr("top")
            : tr("middle");
    this.sketches = Array.from({ length: layers }, () => new Sketch(""));
    this.element.classList.toggle("many", layers > 3);
    fill(
      this.element,
      ...this.sketches.map(({ element }, layer) => make("div", "map", element, layers > 1 && name(layer))),
    );
  }
}
