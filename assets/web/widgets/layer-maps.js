// A map of each layer, which shows the gaps that the build hides (H12).

import { fill, make } from "../base/dom.js";
import { tr } from "../base/words.js";
import { layerDrawing } from "../drawing/card.js";
import { Sketch } from "../drawing/pens.js";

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
    this.sketches.forEach((sketch, layer) => {
      const inLayer = solids.flatMap(({ piece, cubes, faults }) =>
        cubes.flatMap((cube) => (cube[2] === layer ? [piece.name, cube, faults?.includes(cube)] : [])),
      );
      sketch.show([task.room, side, inLayer], layerDrawing(task, layer, solids, side));
    });
  }

  /** @param {number} layers */
  layOut(layers) {
    const names = layers === 3 ? [tr("bottom"), tr("middle"), tr("top")] : [tr("bottom"), tr("top")];
    const label = (/** @type {number} */ z) => (layers > 3 ? String(z + 1) : layers > 1 && names[z]);
    this.sketches = Array.from({ length: layers }, () => new Sketch(""));
    this.element.classList.toggle("many", layers > 3);
    fill(this.element, ...this.sketches.map(({ element }, z) => make("div", "map", element, label(z))));
  }
}
