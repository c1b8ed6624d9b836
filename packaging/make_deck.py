"""Writes `assets/deck.json`. The same seed gives the same file."""

from ubongo_desktop.content.box import box_set, deck_text
from ubongo_desktop.model.cards.deck_maker import make_deck
from ubongo_desktop.resources import asset

if __name__ == "__main__":
    asset("deck.json").write_bytes(deck_text(make_deck(box_set("family"))).encode())
