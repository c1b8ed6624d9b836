// The faces on a team's build: whose each piece is, and who points where.

import { fill, make } from "../base/dom.js";
import { topOf } from "../handling/aiming.js";
import { face } from "./faces.js";

export class TeamMarks {
  element = make("div", "marks");
  /** @type {Shown | null} */
  view = null;
  key = "";

  /** @param {Handling} handling */
  show({ build, camera, hand }) {
    const { view } = this;
    const placed = view?.team && !build.full ? build.without(hand?.piece.name) : [];
    const built = placed.flatMap((each) => each.cubes);
    /** @param {Vector} square or a figure's cube */
    const spotOf = ([x, y, z]) => camera.project([x, y, z === undefined ? topOf(built, [x, y]) : z + 0.5]);
    const marks = [
      // A piece that is covered has no face, which would seem to be on the piece above.
      ...placed.flatMap(({ piece, cubes }) => {
        const top = cubes.find((cube) => topOf(built, cube) === cube[2] + 1);
        return top ? [{ kind: "owner", seat: view?.task?.owners?.[piece], at: spotOf(top.slice(0, 2)) }] : [];
      }),
      ...(view?.team?.points ?? []).map(({ seat, square }) => ({ kind: "pin", seat, at: spotOf(square) })),
    ];
    if (this.key === (this.key = JSON.stringify(marks))) return;
    const elements = marks.map(({ kind, seat, at }) => {
      const element = make("span", kind, view && seat !== undefined && face(view.seats[seat]));
      Object.assign(element.style, { left: `${at[0]}px`, top: `${at[1]}px` });
      return element;
    });
    fill(this.element, ...elements);
  }
}
