// The reply, to copy into a chat.

import { button, make, named, withRole, write } from "../base/dom.js";
import { short, tr } from "../base/words.js";
import { closeSheet, openSheet } from "../widgets/sheet.js";
import { replyText } from "./reply.js";

/** @param {Race} race */
export function showReply({ challenge, racer, turns, first }) {
  if (!racer) return;
  //: The first line of a chat message. A long code follows. At most 120 letters.
  const opening = tr("I took your challenge! Paste this message into the game to see who won:");
  const text = `${opening}\n${replyText(challenge, racer, first ?? turns)}`;
  const letters = Object.assign(make("textarea", "reply"), { value: text, readOnly: true, rows: 4 });
  const name = short(challenge.name);
  const how = tr("Copy this into a message. {name} pastes it into the game, and sees both builds.", { name });
  const advice = withRole("status", make("p", "", how));
  const copy = button("main", copyLetters, tr("Copy"));
  function copyLetters() {
    letters.focus();
    letters.setSelectionRange(0, text.length);
    // The newer clipboard is not there for a file, or a page on plain HTTP, in every browser.
    if (document.execCommand("copy")) write(copy, tr("Copied"));
    else write(advice, tr("This browser will not copy it for you. Select all of the text, and copy it."));
  }
  // The racer may close the list of apps without choosing one.
  const send = () => navigator.share({ text }).catch(() => {});
  //: A button: opens the phone's list of apps that can send a message.
  const share = "share" in navigator && button("", send, tr("Share…"));
  const buttons = make("div", "pair", copy, share, button("", closeSheet, tr("Back")));
  openSheet(advice, named(letters, tr("Your reply")), buttons);
  copy.focus();
}
