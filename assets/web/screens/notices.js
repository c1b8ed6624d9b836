// What stands in for the game while a seat cannot play.

import { button } from "../base/dom.js";
import { tr } from "../base/words.js";
import { notice } from "./screen.js";

/** @typedef {() => void} Act */

/** @param {Act} leave */
export const silentNotice = (leave) =>
  notice(
    tr("The computer does not answer"),
    tr("Is the game still open on the computer, and are you on the same Wi-Fi? This page keeps trying."),
    button("", leave, tr("Leave")),
  );

/** @param {Act} stay */
export const leavingNotice = (stay) =>
  notice(
    tr("The computer does not answer"),
    tr("It does not know yet that you are leaving. This page keeps trying."),
    button("", stay, tr("Stay")),
  );

/** @param {Act} leave */
export const keptNotice = (leave) =>
  notice(
    tr("The match is saved for later"),
    tr("When it goes on at the computer, this page finds your seat again."),
    button("", leave, tr("Leave")),
  );

/** @param {Act} startAgain */
export const endedNotice = (startAgain) =>
  notice(
    tr("That table has closed."),
    tr("The game was ended at the computer."),
    button("main", startAgain, tr("Join a new table")),
  );

/** @param {Act} comeBack */
export const excusedNotice = (comeBack) =>
  notice(
    tr("The match went on without you"),
    tr("Your seat and your gems are kept."),
    button("main", comeBack, tr("I am back")),
  );
