// Every screen but the table and the buzzer: the picture's words, its seats and its actions.

import { fill, make, withRole, write } from "../base/dom.js";
import { sound } from "../base/sounds.js";
import { sentences, trN } from "../base/words.js";
import { Actions } from "../widgets/actions.js";
import { BuildView } from "../widgets/build-view.js";
import { Die } from "../widgets/die.js";
import { face } from "../widgets/faces.js";
import { menuButton } from "../widgets/menu.js";
import { Miss } from "../widgets/miss.js";
import { Sand } from "../widgets/sand.js";
import { gemPicture, SeatCards, SeatRows } from "../widgets/seats.js";

/** @param {Seat} seat @param {Picture["screen"]} name @param {HTMLElement} [extra] @returns {import("./screen.js").Screen} */
export function panelScreen(seat, name, extra) {
  const [title, headline, text] = [make("h1"), make("h2"), make("p")];
  const alert = withRole("alert", make("p", "alert"));
  const [sand, die, crown, actions] = [new Sand(), new Die(), make("div", "crown"), new Actions(seat)];
  const round = name === "round";
  const miss = round ? new Miss() : null;
  const seats = round ? new SeatCards("cards", seat) : new SeatRows(seat);
  const figures = { roll: die.element, wait: sand.element, final: crown };
  const figure = figures[/** @type {keyof figures} */ (name)];
  const top = round ? [make("div", "", headline, title), sand.element] : [title];
  const header = make("header", "", ...top, menuButton(seat));
  const section = make("section", "", figure, !round && headline, text);
  die.element.addEventListener("click", () => actions.main?.click());
  return {
    element: make("main", name, header, alert, miss?.element, section, seats.element, extra, actions.element),
    show(view, since) {
      const { picture } = view;
      const left = Math.ceil((picture.opens_at ?? 0) - view.seconds - since);
      const soon = trN("Your card turns up in {n} second.", "Your card turns up in {n} seconds.", left);
      write(title, picture.title);
      write(headline, picture.headline);
      write(text, sentences(picture.text, left > 0 ? soon : ""));
      write(alert, picture.alert);
      miss?.show(view);
      seats.show(view);
      actions.show(picture.actions, picture.waiting);
      sand.element.hidden = !picture.shows_sand;
      if (picture.shows_sand) sand.show(view, since);
      if (name === "roll") {
        if (view.die && !die.face) sound("die");
        die.show(view.die, true);
      } else if (name === "final" && !crown.firstChild) {
        const winners = picture.tiles.map((tile) => tile.cheering && face(view.seats[tile.seat], true));
        if (view.team) {
          const views = view.team.builds.map(() => new BuildView());
          fill(crown, ...view.seats.map((each) => face(each, views.length > 0)));
          section.append(make("div", "built", ...views.map((each) => each.element)));
          view.team.builds.forEach((build, index) => views[index].showBuild(build));
        } else fill(crown, gemPicture("ruby"), ...winners, gemPicture("sapphire"));
        if (view.team?.built !== 0) sound("ubongo");
      }
    },
  };
}
