"""The kind of race, the cards and the house rules."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from ....model.cards.games import EVEN_FIGURES, EVEN_RACE, MATCH_GAMES, TEAM, Game
from ....model.play.match import HOURGLASSES, MATCH_LENGTHS, Rules
from ....model.play.odds import hourglass_for
from ....model.skill.rating import Rating
from ... import kit, pace_words
from ...language import tr


class RulesPanel(QFrame):
    """`games` are the printed game's kinds of cards, by key. The screen lays out `race` elsewhere.

    It changes nothing by itself: the controller hears of each choice, and then calls `suit`.
    """

    changed = Signal()

    def __init__(self, rules: Rules, game: Game, games: Mapping[str, str], level: int) -> None:
        super().__init__()
        self.setProperty("role", "paper")
        self._level = level
        self._ratings: Sequence[Rating] = ()
        #: A match by the rules of the board game, where everyone picks a level.
        races = {False: tr("Like the box"), True: pace_words.even_race()}
        #: The players build one card together, and are not each other's rivals.
        self.race = kit.Chooser({**races, TEAM: tr("As a team")}, TEAM if game is TEAM else game.even)
        self._about = kit.label("", "strong", wrap=True)
        self.cards = kit.Picker(games, game.key)
        self._cards = kit.holding(kit.form((tr("Cards"), self.cards)))
        #: A tick box: in this match, figures are built in place of the usual cards.
        self.figures = kit.tick_box(tr("Build figures, such as animals"), game is EVEN_FIGURES)
        seconds = {each: tr("{seconds} s", seconds=each) for each in HOURGLASSES}
        self.hourglass = kit.named(kit.Chooser(seconds, rules.hourglass), tr("Hourglass"))
        self.rounds = kit.Chooser({count: str(count) for count in MATCH_LENGTHS}, rules.rounds)
        #: A house rule: nobody draws a gem from the bag, so only the places count.
        self.no_luck = kit.tick_box(tr("No lucky draws"), not rules.luck)
        kit.tip(self.no_luck, tr("Nobody draws from the bag, so only the places count."))
        cards = self._about, self._cards, self.figures
        glass = kit.column(kit.label(tr("Hourglass"), "strong"), self.hourglass, gap=3)
        rounds = kit.form((tr("Rounds"), self.rounds))
        self.setLayout(kit.column(*cards, kit.STRETCH, glass, rounds, self.no_luck, gap=14, margin=22))
        self._suited = self.game.hourglass(level)
        self._wanted = rules.hourglass if rules.hourglass != self._suited else 0
        self.hourglass.changed.connect(self._note_wish)
        self._show()
        choosers = self.hourglass.changed, self.rounds.changed
        for signal in (self.cards.currentIndexChanged, *choosers, self.figures.toggled, self.no_luck.toggled):
            signal.connect(self.changed)

    @property
    def even(self) -> bool:
        return self.race.value is True

    @property
    def team(self) -> bool:
        return self.race.value is TEAM

    @property
    def game(self) -> Game:
        even = EVEN_FIGURES if self.figures.isChecked() else EVEN_RACE
        return TEAM if self.team else even if self.even else MATCH_GAMES[self.cards.value]

    @property
    def rules(self) -> Rules:
        glass = TEAM.hourglass(1) if self.team else self.hourglass.value
        return Rules(glass, self.rounds.value, not self.no_luck.isChecked())

    def suit(self, level: int, ratings: Sequence[Rating]) -> None:
        """The glass follows the highest level at the table, or in an even race its slowest person."""
        self._level, self._ratings = level, ratings
        self._show()

    def _note_wish(self) -> None:
        self._wanted = self.hourglass.value if self.hourglass.value != self._suited else 0

    def _show(self) -> None:
        self._cards.setVisible(not self.even)
        self.figures.setVisible(self.even)
        self._about.setText(
            tr("Everyone gets cards that suit their own pace, so anyone can win.")
            if self.even
            else tr("Everyone picks a level. Level 1 is the easiest.")
        )
        # Only when the cards call for another, and never less than the players have asked for.
        suitable = self.game.hourglass(self._level)
        if self.even:
            suitable = hourglass_for(self._ratings, (each for each in HOURGLASSES if each >= suitable))
        if suitable != self._suited:
            self._suited = suitable
            wanted = self._wanted
            self.hourglass.choose(max(suitable, wanted))
            self._wanted = wanted
