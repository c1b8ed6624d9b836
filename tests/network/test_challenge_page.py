"""A challenge's HTML file, as text. tests/page/test_challenge.py plays it."""

import re
from html.parser import HTMLParser

import pytest

from tests.challenges import FOX, made_up_challenge, solved_in
from tests.things import task
from ubongo_desktop.model.play.challenge import MOST_MOVES, MOST_TASKS, Challenge, Recording
from ubongo_desktop.model.play.names import LONGEST_NAME
from ubongo_desktop.network import one_script
from ubongo_desktop.network.challenge_page import challenge_html
from ubongo_desktop.storage.files.challenge_file import parse_challenge_file


class Markup(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.words = [], ""
        self.feed(text)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.words += data * (self.lasttag not in ("script", "style"))


def test_the_file_is_at_most_600_kb_with_all_pieces_and_the_most_moves():
    whole_box = task("####/####/####/####", "red2,green3,blue4,red4,yellow4,blue5,green5,yellow5")
    build = Recording.of(solved_in(whole_box, 4321.9, detours=MOST_MOVES // 2 - 4))
    assert len(build.moves) == MOST_MOVES
    page = challenge_html(Challenge("🦊" * LONGEST_NAME, FOX, (build,) * MOST_TASKS))
    assert len(page.encode()) <= 600_000


@pytest.mark.parametrize(
    "name", ['</title></script><img src="x"><!-- $script {name} \\1', '<b id="ubongo-challenge">{}</b>']
)
def test_a_name_stays_text_and_the_game_reads_the_challenge_back(name):
    challenge = made_up_challenge(name=name)
    page = challenge_html(challenge)
    assert Markup(page).tags == Markup(challenge_html(made_up_challenge())).tags
    assert f"\u2068{name}\u2069 challenges you!" in Markup(page).words
    assert parse_challenge_file(page) == challenge


def test_plain_markup_says_what_to_do_in_every_language_and_first_in_the_senders():
    page = challenge_html(made_up_challenge(), "pt_BR")
    advice = dict(re.findall('<p lang="(.*?)">(.*)</p>', page))
    assert list(advice)[:2] == ["pt-BR", "en"] and len(advice) == 10
    assert len({text.rpartition("</b> ")[2] for text in advice.values() if "iPhone" in text}) == 10
    assert "<h1>\u2068Ema\u2069 quer um duelo" in page


def test_the_file_names_no_address_and_holds_no_request():
    page = challenge_html(made_up_challenge()).replace('url("${wood.src}")', "")
    assert not re.search(r'https?://|/api/|(src|href)="(?!data:)|url\((?!"data:)', page)


@pytest.mark.parametrize("line", ["export default 1;", 'import * as a from "./a.js";', 'a("</script>");'])
def test_a_module_that_cannot_be_joined_is_named(line, tmp_path, monkeypatch):
    monkeypatch.setattr(one_script, "asset", lambda *parts: tmp_path / parts[-1])
    (tmp_path / "main.js").write_text(f"{line}\n", "utf-8")
    with pytest.raises(ValueError, match=r"/main\.js: this cannot go into one script"):
        one_script.one_script("/main.js")
