"""All that the table shows at one moment, as frozen data. The presenter animates what differs from before."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import Enum, auto

from ..model.journey.journey import Land
from ..model.journey.stops import Puzzle
from ..model.play.devices import MOUSE
from ..model.play.faces import Avatar
from ..model.play.gems import Gem
from ..model.play.solo import Result, RunType
from ..model.puzzle.build import Placements
from ..model.puzzle.card import Task
from ..model.puzzle.geometry import Shape
from ..model.puzzle.pieces import Piece, Placement
from ..pads.buttons import Make
from ..station.feedback import Feedback
from ..station.guiding import Drag
from ..station.intents import Intent
from .offers import Offer
from .phrases import Words

CHEERING = 1.7  # seconds for which a call of "Ubongo!" is celebrated
DEALING = 0.5  # seconds that a card takes to land
FLYING = 0.7  # seconds that a gem takes to reach its owner
NOTICING = 0.8  # seconds that a busy player takes to see that something has changed, and to stop
WARNING_SECONDS = 10
SAND_BEAT = 0.25  # seconds between two pictures while sand runs
# One of a card's tasks: the die faces that lead to it, and its pieces.
Listed = tuple[tuple[int, ...], tuple[Piece, ...]]


@dataclass(frozen=True)
class Plate:
    """Whose station it is. `note` is a word or two on how they stand.

    It is `lit` if they are waited for, and at the very end if they have won.
    """

    name: Words
    avatar: Avatar
    mood: str = "calm"
    points: int | None = None
    gems: tuple[Gem, ...] = ()
    note: Words = ""
    lit: bool = False


@dataclass(frozen=True)
class Cover:
    """A card whose area is hidden. `count` is the seconds until it turns up.

    Round the roll it shows its `tasks`, of which the `roll` picks one.
    """

    level: int
    count: int = 0
    with_face: bool = False
    tasks: tuple[Listed, ...] = ()
    roll: int | None = None


@dataclass(frozen=True)
class Built:
    """A card that lies face up. Unless `openly`, it shows which pieces are in, but not where.

    After a miss, the `right` pieces are ticked, the `wrong` one has the arrow, and `marked` cubes glow.
    `twin` is a piece that is shown see-through.
    """

    task: Task
    placements: Placements
    level: int = 0
    openly: bool = True
    right: tuple[Piece, ...] = ()
    wrong: Piece | None = None
    marked: Shape = frozenset()
    twin: Placement | None = None


@dataclass(frozen=True)
class Pointing:
    """The hand that shows the next step. It starts again when `progress` changes, even for the same step."""

    step: Drag | Intent
    progress: Hashable = None
    by_tumbling: bool = False


class Tip(Enum):
    """A control that is explained beside the build. The value is what stands for it in the settings."""

    MOVE = "move"
    TUMBLE = "tumble"
    SPIN = "spin"
    LOOK = "look"
    KEYS = "keys"


@dataclass(frozen=True)
class Controls:
    """Somebody at this computer builds at the station.

    `own` is the one device that works it, or None if any does, and `device` the one that was used last.
    `tips` are the controls that the player has yet to use.
    `felt` is the latest thing that the hand did, with a number that counts them.
    """

    own: int | None
    device: int
    make: Make | None
    by_finger: bool
    offers_ways: bool
    hints: bool
    tips: frozenset[Tip]
    at_work: bool
    fits: bool
    felt: tuple[int, Feedback] | None
    pointing: Pointing | None
    can_point: bool  # whether it can show a team a place

    @property
    def has_mouse(self) -> bool:
        return self.own in (None, MOUSE)


@dataclass(frozen=True)
class RealPieces:
    """A seat that builds with the box's pieces. `card` is its task, or the die's face for the box's card.

    Its buzzer takes the `main` offer, and the buzzer's second button takes the other.
    """

    level: int
    card: Task | int | None
    to_build: bool
    has_signs: bool
    device: int
    make: Make | None = None
    main: Offer | None = None
    second: Offer | None = None


@dataclass(frozen=True)
class Pillar:
    """A player's place on the podium. `most` is the points of the tallest."""

    points: int
    most: int
    gems: tuple[Gem, ...] = ()


@dataclass(frozen=True)
class Invite:
    """How a phone reaches the table. `place` is the address with its port."""

    place: str
    link: str
    code: str


class Cheer(Enum):
    """How much a call of "Ubongo!" shows. Each has all that the one before has."""

    COLOUR = auto()
    WORD = auto()
    FACE = auto()


@dataclass(frozen=True)
class StationPicture:
    """`player` is who hears the caption read aloud. One that is not `large` stands beside a builder's."""

    plate: Plate | None = None
    large: bool = True
    cover: Cover | None = None
    built: Built | None = None
    controls: Controls | None = None
    real: RealPieces | None = None
    pillar: Pillar | None = None
    caption: Words = ""
    player: str = ""
    cheer: Cheer | None = None
    ran_out: bool = False
    warning: bool = False  # in the last seconds
    way_back: Invite | None = None  # shown in place of the card of a guest who is away
    on_click: Offer | None = None  # taken by a click anywhere on the station
    # At a team's build: the other devices, whose each piece is, and who points where.
    other_hands: tuple[Controls, ...] = ()
    owners: tuple[tuple[Piece, Avatar], ...] = ()
    points: tuple[tuple[tuple[int, ...], Avatar], ...] = ()
    cards_built: int | None = None  # a team's result, shown large in place of a card
    # For a member of a team: their pieces that are not in yet.
    to_place: tuple[Piece, ...] | None = None

    @property
    def hands(self) -> tuple[Controls, ...]:
        return (self.controls, *self.other_hands) if self.controls else ()


@dataclass(frozen=True)
class Flight:
    """A gem that flies from the display or the bag, to a seat or else into the bag, after `delay`."""

    gem: Gem
    from_display: bool
    to: int | None
    delay: float = 0.0


@dataclass(frozen=True)
class Middle:
    """The middle of a match's table. `bag` is None without one. The die waits at the `roller`'s station."""

    rounds: int
    display: int
    bag: int | None
    die: int | None
    roller: int | None = None
    flights: tuple[Flight, ...] = ()


@dataclass(frozen=True)
class Sand:
    """A glass that is turned at one reading of the clock and is empty at another.

    Where time has no limit it is turned again and again, and the digits count up.
    """

    turned_at: float
    empty_at: float
    limits: bool = True


@dataclass(frozen=True)
class Glass:
    sand: Sand
    seconds: float
    flowing: bool

    @property
    def left(self) -> float | None:
        return max(self.sand.empty_at - self.seconds, 0.0) if self.sand.limits else None


@dataclass(frozen=True)
class Standing:
    """`won` are the gems of this round."""

    seat: int
    name: Words
    avatar: Avatar
    points: int
    won: tuple[Gem, ...]


@dataclass(frozen=True)
class Standings:
    """The leader comes first."""

    rows: tuple[Standing, ...]
    lead: Words


@dataclass(frozen=True)
class RunScore:
    run_type: RunType
    result: Result
    record: Result | None


@dataclass(frozen=True)
class Guide:
    """The animal of a stop's land. It shows how a lesson `begins`, or a solution that does not count."""

    land: Land
    puzzle: Puzzle
    begins: Placements = ()


@dataclass(frozen=True)
class Sheet:
    """A pause or a question, which hides the whole table. Esc takes the offer with the id `back`.

    `menu` has what is seldom needed. `players` are those whose settings can be changed on it.
    """

    title: Words
    text: Words
    offers: tuple[Offer, ...]
    back: str
    above: Words = ""
    menu: tuple[Offer, ...] = ()
    players: tuple[str, ...] = ()
    code: str = ""
    controls: tuple[Controls, ...] = ()  # of the mouse and the keys, which it explains in full
    is_pause: bool = False
    wants_pad: bool = False


@dataclass(frozen=True)
class Picture:
    """A picture with another `setting` is laid out afresh, and changes are animated only while it is `live`.

    `side` stands left of the table. `skip_with` are the pads whose Start button is drawn over the offers.
    While it `waits_for_others`, the place of the way on stays empty, so no button slides under the pointer.
    """

    setting: Hashable
    title: Words
    subtitle: Words = ""
    stations: tuple[StationPicture, ...] = ()
    offers: tuple[Offer, ...] = ()
    middle: Middle | None = None
    glass: Glass | None = None
    standings: Standings | None = None
    side: RunScore | Guide | None = None
    skip_with: frozenset[Make] = frozenset()
    waits_for_others: bool = False
    in_a_row: bool = False
    live: bool = True
    can_pause: bool = False
    keys_are_seated: bool = False
    buzzers: tuple[int, ...] = ()
