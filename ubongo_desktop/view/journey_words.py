"""What the journey's lands and stops are called, and what its animals say."""

from ..model.journey.ideas import Idea
from ..model.journey.stops import StopKind
from .language import tr, tr_n


def land_name(idea: Idea) -> str:
    return {
        #: A land on the map: a meadow with tall stones. It teaches standing pieces up.
        Idea.STANDING: tr("Standing Stones"),
        #: A land on the map. It teaches filling the tightest corner first.
        Idea.CORNER: tr("Corner Canyon"),
        #: A land on the map. It teaches pieces that are mirror images.
        Idea.TWINS: tr("Mirror Lake"),
        #: A land on the map: a savanna with a gorge. It teaches leaving no gaps.
        Idea.GAPS: tr("Gap Gorge"),
        #: A land on the map: a waterfall over a cave. It teaches sliding one piece under another.
        Idea.OVERHANG: tr("Overhang Falls"),
        #: A land on the map: snowy mountains. It teaches counting cubes.
        Idea.COUNTING: tr("Counting Peaks"),
    }[idea]


def motto(idea: Idea) -> str:
    return {
        Idea.STANDING: tr("Flat pieces can stand up."),
        Idea.CORNER: tr("Fill the tightest corner first."),
        Idea.TWINS: tr("Mirror twins are not the same."),
        Idea.GAPS: tr("Never leave a gap that nothing fills."),
        Idea.OVERHANG: tr("A piece can slide under another."),
        Idea.COUNTING: tr("Count the cubes before you build."),
    }[idea]


def lesson_lines(idea: Idea) -> tuple[str, str, str]:
    """One for each slide."""
    return {
        Idea.STANDING: (
            tr("We must fill two layers. If this piece lies flat, the other cannot fill the glowing gap."),
            tr("So tip the piece over, and stand it up!"),
            tr("Now the other piece fits. When you are stuck, stand a piece up."),
        ),
        Idea.CORNER: (
            tr("Where do you start? Look for the tightest corner. Here it is, glowing."),
            tr("Only one piece can reach it, so that piece goes in first."),
            tr("Now the rest is easy. Wide spaces can wait until last."),
        ),
        Idea.TWINS: (
            tr("Twins are like your two hands. The glowing gap fits only the twin that we don’t have!"),
            tr("No turning makes one twin into the other. So move the other piece, to change the gap."),
            tr("Now the gap twists the same way as our twin, and it fits."),
        ),
        Idea.GAPS: (
            tr("This piece fits, but look: it shuts in two cubes. No piece here is that small!"),
            tr("Put it this way instead, and every empty cube can still be reached."),
            tr("After each piece, look for gaps. It saves a lot of time."),
        ),
        Idea.OVERHANG: (
            tr("This piece makes a little cave. Can we still fill it?"),
            tr("Yes! Hold a piece over the cave, and it slides underneath by itself."),
            tr("A cave is fine, as long as a piece can reach into it."),
        ),
        Idea.COUNTING: (
            tr("Two rooms! Count the cubes of the small one, top and bottom."),
            tr("Now count the cubes of the pieces. These add up to just that number."),
            tr("The others must go in the big room. Counting saved a lot of trying."),
        ),
    }[idea]


def kind_name(kind: StopKind) -> str:
    return {
        StopKind.LESSON: tr("A new trick"),
        #: A kind of stop on the journey: build a whole task.
        StopKind.BUILD: tr("Build it"),
        StopKind.FINISH: tr("Finish the build"),
        StopKind.MEND: tr("Find the wrong piece"),
        StopKind.CHOOSE: tr("Choose the pieces"),
        StopKind.SECOND: tr("Find a second solution"),
        #: A kind of stop on the journey: finish before the hourglass runs out.
        StopKind.SAND: tr("Beat the sand"),
        #: The last stop of a land: a short match against its animal.
        StopKind.MATCH: tr("The big race"),
    }[kind]


def way_to_three_stars(kind: StopKind, helped: bool) -> str:
    if helped:
        #: Encourages a player who was helped, and so got fewer stars. It must not sound like a reproach.
        return tr("Build it all by yourself for three stars.")
    if kind is StopKind.SAND:
        return tr("Finish before the sand runs out for three stars.")
    #: After a wrong choice of piece, which cost a star.
    return tr("Choose right at the first try for three stars.")


def stop_name(number: int, kind: StopKind) -> str:
    #: A place on the journey's map, and what is done there: "Stop 5: Beat the sand".
    return tr("Stop {number}: {kind}", number=number, kind=kind_name(kind))


def stars(count: int) -> str:
    return tr_n("{n} star", "{n} stars", count)
