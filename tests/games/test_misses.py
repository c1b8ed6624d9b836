"""Learning from a miss, through the window."""

from tests.driver import Key
from tests.misses import attempts_of
from ubongo_desktop.model.journey.ideas import Idea
from ubongo_desktop.model.journey.tricks import needs
from ubongo_desktop.storage.records.attempts import AttemptRecord
from ubongo_desktop.storage.records.results import Mode
from ubongo_desktop.view.screens.alone.solo import RunCards


def test_a_runs_miss_is_read_aloud_and_its_cards_are_met_again(game):
    game.store.players.read_aloud_to("Player 1", True)
    heard = []
    game.app.reader.speech.saying.connect(heard.append)
    game.click("Race the clock", "5 minutes")
    aside = game.build.task
    game.wait(20)
    game.click("Another card")
    last = game.build.task
    game.wait(283)
    game.finish_work()
    game.until(lambda: "This piece is a good one to begin with." in " ".join(heard))
    game.key(Key.Key_Return)
    assert [card.id for card in game.page.findChild(RunCards).cards] == ["Not solved", "Not solved"]
    game.page.findChild(RunCards).setFocus()
    game.key(Key.Key_Return)
    assert game.build.task == aside
    game.solve(5)
    game.click("Done", "Home", "Practice")
    game.select(game.page.bar.game, "missed")
    game.finish_work()
    assert [card.tasks for card in game.page.grid.cards] == [(last,)] and game.clipped() == []
    game.click("Print")


def test_progress_names_a_trick_and_leads_by_its_lesson_to_new_tasks(game):
    attempts = attempts_of(Idea.GAPS, seed=0, count=20)
    for attempt in attempts:
        record = AttemptRecord("Player 1", attempt, "deck", 1, Mode.SOLO, game.clock.today())
        game.store.database.write(game.store.attempts.stored(record))
    game.click("Progress")
    game.finish_work()
    assert "most time: Never leave a gap" in game.text and game.clipped() == []
    game.click("See the lesson")
    game.finish_work()
    game.click("Next", "Next", "Let me try")
    game.finish_work()
    assert needs(Idea.GAPS, game.build.task) and game.build.task not in [each.task for each in attempts]
    assert game.store.keepsakes.stars("Player 1") == {}
