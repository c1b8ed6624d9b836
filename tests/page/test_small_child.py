"""The page for a child who cannot read: three pictures, a voice, hints, and a card finished afterwards."""

from playwright.sync_api import expect

from tests.page.phone import ON_ITS_SIDE, UPRIGHT, link
from ubongo_desktop.model.cards.games import EVEN_RACE
from ubongo_desktop.model.play.commands import GiveUp, Ready
from ubongo_desktop.model.play.match import Seat

# A browser without a window has no voices, so this stands in for the device's.
VOICES = """
window.heard = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => [
    { name: "far", lang: "en-US", localService: false }, { name: "other", lang: "en-US", localService: true },
    { name: "own", lang: "en_GB", localService: true, default: true },
  ],
  speak: ({ text, voice }) => text && heard.push(`${voice.name}: ${text}`),
  cancel() {},
  addEventListener() {},
} });
"""


def fits_both_ways(phone):
    for size in (ON_ITS_SIDE, UPRIGHT):
        phone.resize(size)
        assert phone.faults_of_layout() == []


def join_as_small_child(phone, hosted):
    phone.page.goto(link(hosted.port, hosted.code))
    phone.page.get_by_role("textbox").fill("Ema")
    phone.page.get_by_role("radio", name="Small child").check()
    fits_both_ways(phone)
    phone.press("Join")
    phone.sees("Who is playing?")


def test_d21_a_small_child_is_read_to_and_finishes_her_card_while_nobody_waits(open_phone, open_table):
    phone, hosted = open_phone(), open_table(game=EVEN_RACE)
    phone.page.add_init_script(VOICES)
    join_as_small_child(phone, hosted)
    hosted.join("Dad")
    hosted.room.lobby.seats.append(Seat("", 1, 5, step=1))
    hosted.start()
    runner = hosted.room.runner
    assert runner.saved.match.round.steps[0] == 1 and hosted.do(hosted.store.players.named, "Ema").hints
    phone.until("heard.includes('own: Ema, roll the die!')")
    phone.press("Roll the die")
    phone.sees("Get ready…")
    hosted.wait(3)
    phone.waits_for_table()
    phone.press("Hint")
    phone.until("heard.at(-1).includes('see-through twin')")
    fits_both_ways(phone)
    for seat in (0, 1):
        hosted.do(runner.ask, seat, GiveUp(1))

    expect(phone.button("Keep building")).to_be_visible()
    fits_both_ways(phone)
    phone.until("heard.at(-1).includes('a good one to begin with')")
    phone.press("Keep building")
    phone.put(phone.solution()[0])
    for name in ("Back", "Keep building", "Undo"):
        phone.press(name)
    assert runner.session.state.awaited == [0, 1], "finishing a card is not Next round"
    with phone.page.expect_response("**/act"):
        phone.press("Next round")
    assert runner.session.state.awaited == [1]
    hosted.do(runner.ask, 1, Ready())
    phone.press("Hint")
    phone.sees("see-through twin")
    for placement in phone.solution():
        phone.place(placement)
    phone.sees("Every piece fits")
    assert runner.saved.match.scores[0] == 0
    hosted.do(runner.ask, 1, Ready())
    phone.sees("Get ready…")


def test_with_no_voice_for_the_language_the_switch_says_so(open_phone, open_table):
    phone, hosted = open_phone(locale="de-DE"), open_table()
    phone.page.add_init_script(VOICES)
    phone.page.goto(link(hosted.port, hosted.code))
    phone.page.get_by_role("textbox").fill("Ema")
    phone.page.get_by_role("radio", name="Kleines Kind").check()
    phone.page.get_by_role("textbox").press("Enter")
    phone.press("Menü")
    expect(phone.page.get_by_role("checkbox", name="Keine Stimme für diese Sprache")).to_be_disabled()
    assert phone.faults_of_layout() == [] and phone.look("return heard") == []


def test_voices_are_asked_for_only_in_the_menu_which_takes_them_when_they_come(open_phone, open_table):
    phone, hosted = open_phone(), open_table()
    phone.page.add_init_script(
        """window.voices = [], window.asked = 0;
        speechSynthesis.getVoices = () => (asked++, voices);"""
    )
    phone.join(hosted.port, hosted.code, "Ema")
    assert phone.page.evaluate("asked") == 0
    phone.press("Menu")
    phone.sees("No voice for this language")
    phone.page.evaluate(
        """voices.push({ lang: "en-GB", localService: true });
        speechSynthesis.dispatchEvent(new Event("voiceschanged"))"""
    )
    phone.sees("Read aloud")
