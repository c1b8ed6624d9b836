// Holds the one screen that shows, and the line that says when the host does not answer.

import { make, mouse, write } from "../base/dom.js";
import { closeSheet, guard } from "../widgets/sheet.js";

export class Stage {
  name = "";
  /** @type {import("./screen.js").Screen | null} */
  screen = null;
  banner = make("p", "banner");

  constructor() {
    this.banner.setAttribute("role", "alert");
  }

  /** Changes the screen, unless the one of that name is there. @param {string} name @param {() => import("./screen.js").Screen} made */
  put(name, made) {
    if (name === this.name) return;
    closeSheet();
    const { element } = (this.screen = made());
    document.body.replaceChildren(element, this.banner);
    // The table answers at once, since its sand runs; and the first screen follows no other.
    const guarded = this.name && !element.classList.contains("play");
    this.name = name;
    void (guarded ? guard(element) : Promise.resolve()).then(() => {
      const first = element.querySelector(
        "input, .surface, :is(.ready:not([hidden]), footer, .notice .paper) > .main:not([hidden])",
      );
      if (mouse.matches && first instanceof HTMLElement) first.focus();
    });
  }

  /** What is read aloud: the line above the table, or else the screen's most telling heading. */
  get spoken() {
    const found = [".coach", "section h2", "h1"].map((kind) => this.screen?.element.querySelector(kind));
    return found.find(Boolean)?.textContent ?? "";
  }

  /** @param {string} text */
  warn(text) {
    // On the table it covers only wood; elsewhere the screen makes room.
    const home = this.screen?.element.querySelector(".viewport") ?? document.body;
    if (this.banner.parentNode !== home) home.append(this.banner);
    write(this.banner, text);
  }
}
