import ast
import json
import posixpath
import re
from pathlib import Path

import pytest

from ubongo_desktop.model.puzzle.geometry import ROTATIONS
from ubongo_desktop.model.solver import solutions
from ubongo_desktop.network import aids, page_words
from ubongo_desktop.network.files import first_try, page_files, served_words

FILES = page_files()
SOURCES = {url: file.body.decode() for url, file in FILES.items() if file.content_type.startswith("text/")}


def test_a_guest_could_fetch_at_most_400_kb_and_50_more_for_japanese_letters():
    sizes = {url: len(file.body) for url, file in FILES.items()}
    assert sizes.pop("/art/japanese.woff2") <= 50_000
    words = [sizes.pop(url) for url in FILES if url.startswith("/words/") and url != "/words/en.json"]
    assert sum(sizes.values()) + max(words) <= 400_000


def test_all_that_the_page_names_is_served_and_every_module_is_used():
    named = {
        posixpath.normpath(posixpath.join(posixpath.dirname(url), path))
        for url, source in SOURCES.items()
        for path in re.findall(r'"(\.{0,2}/[\w./-]+\.\w+)"', source)
    }
    assert named <= set(FILES)
    assert {url for url in SOURCES if url != "/"} <= named


def test_the_page_has_nothing_inline_and_asks_no_other_host():
    assert not re.search(r"<style|style=|\son\w+=|<script(?![^>]*src=)", SOURCES["/"])
    assert [url for url, source in SOURCES.items() if re.search("https?://", source)] == []
    assert FILES["/main.js"].content_type == "text/javascript; charset=utf-8"


def test_the_page_is_sent_a_translation_of_every_phrase_that_a_view_may_hold():
    """Those of the modules that make a guest's view, and of the table's modules that they import."""
    table = Path(aids.__file__).parents[1] / "table"
    makers = {Path(aids.__file__), *table.glob("guest_*.py")}

    def nodes(paths, kind):
        trees = (ast.parse(path.read_text("utf-8")) for path in paths if path.exists())
        return [node for tree in trees for node in ast.walk(tree) if isinstance(node, kind)]

    names = {node.module or each.name for node in nodes(makers, ast.ImportFrom) for each in node.names}
    imported = {table / f"{name.removeprefix('table.').replace('.', '/')}.py" for name in names}
    texts = {
        call.args[call.func.id == "phrase_n"].value
        for call in nodes(makers | imported, ast.Call)
        if getattr(call.func, "id", "") in ("phrase", "phrase_n")
    }
    assert "{n} cards built" in texts
    assert texts - set(served_words()["cs"]) == set()


def test_the_first_try_is_solved_by_turning_one_piece_and_not_without():
    sent = json.loads(FILES["/data.json"].body)["first_try"]["table"]["pieces"]
    lying = {piece["name"]: ROTATIONS[piece["lying"]] for piece in sent}
    turned = [
        sum(each.shape != each.piece.turned(lying[each.piece.name]) for each in solution)
        for solution in solutions(first_try())
    ]
    assert min(turned) == 1


def test_texts_are_found_with_their_plurals_and_comments_and_only_plain_ones(tmp_path, monkeypatch):
    monkeypatch.setattr(page_words, "asset", lambda _: tmp_path)
    module = tmp_path / "a.js"
    module.write_text(
        'function tr(text) {}\n//: A gem.\nx(tr("ruby"));\ntrN(\n  "{n} gem",\n  "{n} \\"gems\\"", 2);',
        "utf-8",
    )
    found = [(each.text, each.plural, each.comment) for each in page_words.page_texts()]
    assert found == [("ruby", False, "A gem."), ('{n} "gems"', True, "")]
    module.write_text('\ntr("Level " + level);', "utf-8")
    with pytest.raises(ValueError, match=r"a\.js:2: only a plain string"):
        list(page_words.page_texts())
