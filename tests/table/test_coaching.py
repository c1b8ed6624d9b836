"""What is said to a builder agrees with what the arrow and the hand show."""

from tests.plainly import every_fit
from tests.things import STAIRS
from ubongo_desktop.model.play.devices import KEYS
from ubongo_desktop.model.puzzle.build import Place
from ubongo_desktop.model.puzzle.card import Card
from ubongo_desktop.model.solver.hints import advise
from ubongo_desktop.station.intents import Do, Nudge
from ubongo_desktop.storage.saving.exercises import Exercise
from ubongo_desktop.table.alone.lone_table import Exits
from ubongo_desktop.table.alone.practice import Practice
from ubongo_desktop.table.alone.tutorial import Lesson, Tutorial


def test_a_piece_that_a_hint_has_turned_is_to_be_moved_and_not_turned(evening):
    evening.sit(Practice(evening.services, "Ema", Exercise(Card.of("", 0, [STAIRS])), Exits(print, print)))
    evening.press(KEYS, Do.HINT, Do.HINT, Do.HINT, Do.TAKE_OR_PUT, *[Nudge(1, 1)] * 4, Do.TAKE_OR_PUT)
    assert evening.builder().station.scene.ghost.faults
    assert "Move the marked piece onto its see-through twin." in evening.text


def test_the_tutorial_leads_out_of_a_dead_end_and_skipping_a_step_leaves_it(evening):
    table = evening.sit(Tutorial(evening.services, "Ema", Exits(print, print)))
    evening.click("Skip this step")
    task = table.builder.build.task
    evening.move(Place(next(each for each in every_fit(task) if advise(task, (each,)).take_out)))
    evening.press(KEYS, Do.TAKE_OR_PUT)
    assert "First put this piece back on the table." in evening.text
    evening.click("Skip this step")
    assert (table.lesson, table.builder.build.placements) == (Lesson.TUMBLE, ())
    assert table.builder.station.scene.guide is not None
