// Holds the one screen that shows, and the line that says when the host does not answer.

import { focus, make, withRole, writeToFit } from "../base/dom.js";
import { closeSheet, guard } from "../widgets/sheet.js";

export class Stage {
  name = "";
  /** @type {import("./screen.js").Screen | null} */
  screen = null;
  banner = withRole("alert", make("p", "banner"));

  /** Changes the screen, unless the one of that name is there. @param {string} name @param {() => import("./screen.js").Screen} made */
  put(name, made) {
    if (name === this.name) return;
    closeSheet();
    const { element } = (this.screen = made());
    // The scripts stay, so that a copy of a challenge that the browser saves can be played.
    for (const old of document.querySelectorAll("body > :not(script)")) old.remove();
    document.body.prepend(element, this.banner);
    // The table answers at once, since its sand runs; and the first screen follows no other.
    const bar = element.querySelector(".bar");
    const guarded = this.name && guard(bar ?? element);
    this.name = name;
    void Promise.resolve(bar || guarded).then(() =>
      focus(element.querySelector(".surface") ?? element.querySelector("input, :is(footer, .paper) > .main")),
    );
  }

  /** What is read aloud: the line above the table, or else the screen's most telling heading. */
  get spoken() {
    const found = [".coach", ".miss p:not(:empty)", "h2:not(:empty)", "h1"].map((kind) =>
      this.screen?.element.querySelector(kind),
    );
    return found.find(Boolean)?.textContent ?? "";
  }

  /** @param {string} text */
  warn(text) {
    // While the sand runs the table must not move; elsewhere the screen makes room.
    const home = this.screen?.element.querySelector(".play > .bar:not(.lesson)") ?? document.body;
    if (this.banner.parentNode !== home) home.append(this.banner);
    writeToFit(this.banner, text);
  }
}
