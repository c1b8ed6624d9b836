"""The preview, the Print button, and the way back from paper to Practice."""

import os
import re
import socket
import subprocess
from select import select
from unittest.mock import patch

import numpy as np
import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from tests.driver import Key, pixels
from tests.screens import xdotool
from ubongo_desktop.content import box
from ubongo_desktop.view import printer
from ubongo_desktop.view.printer import ask_printer


@pytest.fixture(autouse=True)
def real_dialog(game, monkeypatch, tmp_path):
    monkeypatch.setattr(printer, "ask_printer", ask_printer)
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no server"))


def print_to_file(game, desktop, folder):
    """Two pages, through the real dialog, which offers a PDF file where it finds no printer.

    No path is typed: the field's completer would take the focus back whenever it has read a folder.
    """
    with patch.dict(os.environ, DISPLAY=desktop.display, HOME=str(folder)):
        game.click("Print")
    game.until(lambda: "Looking for printers" not in game.text)
    dialog = xdotool(desktop.display, "search", "--sync", "--onlyvisible", "--name", "^Print$").split()[0]
    xdotool(desktop.display, "windowfocus", "--sync", dialog)
    # A shortcut clicks its button a moment later, so keys that follow at once can miss the options.
    folded = xdotool(desktop.display, "getwindowgeometry", dialog)
    desktop.press("alt+o")
    game.until(lambda: xdotool(desktop.display, "getwindowgeometry", dialog) != folded)
    desktop.press("alt+f", "Tab", "Tab", "Tab", "Down", "Tab", "Tab", "2", "Return")
    game.until(lambda: "Saved as Ubongo cards.pdf." in game.text)
    return folder / "Ubongo cards.pdf"


def test_the_printed_cards_are_those_of_the_preview_and_open_in_practice(game, open_desktop, tmp_path):
    game.click("Print new cards")
    cards, pages = game.nav.activity.cards, int(re.search(r"1 / (\d+)", game.text)[1])
    first = pixels(game.page.preview.grab().toImage())
    game.click("Next page")
    assert f"2 / {pages}" in game.text
    assert not np.array_equal(first, pixels(game.page.preview.grab().toImage()))
    out = print_to_file(game, open_desktop(), tmp_path)
    text = subprocess.check_output(["pdftotext", out, "-"], text=True)
    printed = re.findall(r"E1-\w{6}", text)
    assert printed == [card.id for card in cards[: max(len(printed), 4)]] and text.count("\f") == 2 < pages

    subprocess.run(["pdftoppm", "-r", "254", "-l", "1", "-singlefile", "-png", out, out], check=True)
    # At ten pixels a millimetre, the ruler's base line runs from 10 to 110 mm, 18 mm above the paper's edge.
    ruler = np.flatnonzero((pixels(QImage(f"{out}.png"))[-183:-177].min(axis=(0, 2))) < 128)
    assert abs(ruler[0] - 100) <= 2 and abs(ruler[-1] - 1100) <= 2

    game.nav.home()
    game.click("Practice")
    for card in (cards[-1], list(box.ladder().easy_cards())[3], box.deck().cards[100]):
        game.page.code.setFocus()
        game.page.code.insert(card.id.lower())
        game.key(Key.Key_Return)
        game.until(lambda card=card: game.page.grid.card == card)


def test_cubes_too_large_for_the_page_are_named_before_anything_is_printed(game):
    game.click("Print new cards")
    game.page.source.setCurrentIndex(0)
    game.page.cube.setValue(40)
    assert "does not fit on the page" in game.text and game.page.preview.page is None
    game.click("Print")
    assert "Looking for printers" not in game.text


def test_a_stuck_print_server_is_named_and_the_window_goes_on(game, monkeypatch, tmp_path_factory):
    monkeypatch.setenv("CUPS_SERVER", path := str(tmp_path_factory.mktemp("cups") / "socket"))
    game.click("Print new cards")
    with socket.create_server(path, family=socket.AF_UNIX) as server:
        game.click("Print")
        game.until(lambda: select([server], [], [], 0.05)[0])
        game.click("Next page")
        assert "2 / " in game.text and "Looking for printers" in game.text
        [job] = [each for each in QApplication.instance().findChildren(printer.PrintJob) if each.is_running]
        job._patience.start(0)
        game.until(lambda: "The printer does not answer" in game.text)
    assert not job.is_running
