"""The cards that players made in the workshop."""

from ...model.puzzle.card import Card
from ..database import Records
from ..rows import card_text, read_card


def _read(id: int, text: str) -> tuple[int, Card]:
    return id, read_card(text)


class OwnCards(Records):
    def all(self) -> list[Card]:
        return list(self._by_id().values())

    def add(self, card: Card) -> None:
        self._database.write([("INSERT OR IGNORE INTO own_cards (card) VALUES (?)", (card_text(card),))])

    def remove(self, card: Card) -> None:
        ids = self._database.column("SELECT id FROM own_cards WHERE card = ?", card_text(card))
        # Only a card that was spelled otherwise, by hand or by another release, has to be searched for.
        ids = ids or [id for id, stored in self._by_id().items() if stored == card]
        self._database.write([("DELETE FROM own_cards WHERE id = ?", (id,)) for id in ids])

    def _by_id(self) -> dict[int, Card]:
        query = "SELECT id, card FROM own_cards ORDER BY id"
        return dict(self._database.read(query, (), _read, "cards"))
