"""The kind of race, the cards and the house rules."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from ....model.cards.games import DECK, EVEN_FIGURES, EVEN_RACE, MATCH_GAMES, TEAM, Game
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

    def __init__(
        self, rules: Rules, game: Game, games: Mapping[str, str], level: int, ratings: Sequence[Rating]
    ) -> None:
        super().__init__()
        self.setProperty("role", "paper")
        self._level, self._ratings = level, ratings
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
        # A glass that the players chose stays, as does a last one that differs from what would be offered.
        self.glass_is_chosen = rules.hourglass != self._suitable_glass()
        self._offering = False
        for each in HOURGLASSES:
            self.hourglass.option(each).clicked.connect(self._note_choice)  # also the one that is down
        self.hourglass.changed.connect(self._note_choice)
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

    @property
    def special_cards(self) -> list[str]:
        """The name of the cards, unless they are the usual ones."""
        if self.game is EVEN_FIGURES:
            return [tr("Figures")]
        return [] if self.even or self.game is DECK else [self.cards.currentText()]

    def suit(self, level: int, ratings: Sequence[Rating]) -> None:
        """Until the players choose a glass, it suits the cards, the highest level and the slowest person."""
        self._level, self._ratings = level, ratings
        self._show()

    def _note_choice(self) -> None:
        self.glass_is_chosen |= not self._offering

    def _suitable_glass(self) -> int:
        usual = self.game.hourglass(self._level)
        longer = (each for each in HOURGLASSES if each >= usual)
        return hourglass_for(self._ratings, longer) if self.even else usual

    def _show(self) -> None:
        self._cards.setVisible(not self.even)
        self.figures.setVisible(self.even)
        self._about.setText(
            tr("Everyone gets cards that suit their own pace, so anyone can win.")
            if self.even
            else tr("Everyone picks a level. Level 1 is the easiest.")
        )
        if not (self.glass_is_chosen or self.team):
            self._offering = True
            self.hourglass.choose(self._suitable_glass())
            self._offering = False
