import subprocess

import numpy as np
import pytest

from tests.things import STAIRS
from ubongo_desktop.model.puzzle.card import Card
from ubongo_desktop.storage.files.card_file import write_card_file
from ubongo_desktop.storage.store import Store

DOTS_A_MM = 10


def poppler(*command):
    return subprocess.run([str(part) for part in command], capture_output=True, check=True).stdout


def first_page(pdf):
    _, size, _, data = poppler("pdftoppm", "-r", 25.4 * DOTS_A_MM, "-l", 1, pdf).split(b"\n", 3)
    width, height = map(int, size.split())
    return np.frombuffer(data, np.uint8).reshape(height, width, 3).astype(int)


@pytest.fixture
def card_file(tmp_path):
    write_card_file(tmp_path / "card.ubongo", Card.of("Žofie <b>&", 0, [STAIRS]))
    return tmp_path / "card.ubongo"


@pytest.mark.parametrize(
    ("paper", "cube", "size"), [("a4", 15, (297, 210)), ("letter", 27.5, (279.4, 215.9))]
)
def test_a_square_and_the_ruler_measure_true(ubongo, tmp_path, card_file, paper, cube, size):
    assert (
        ubongo("print", tmp_path / "o.pdf", "--card", card_file, "--paper", paper, "--cube", cube).returncode
        == 0
    )
    page = first_page(tmp_path / "o.pdf")
    assert np.array(page.shape[:2]) / DOTS_A_MM == pytest.approx(size, abs=0.3)
    light = (page == (0xFF, 0xF3, 0xC4)).all(axis=2)
    for lines in (light[light.sum(axis=1).argmax()], light[:, light.sum(axis=0).argmax()]):
        # From where the second square starts to where the third does.
        _, second, third = np.flatnonzero(np.diff(lines.astype(int)) == 1)
        assert (third - second) / DOTS_A_MM == pytest.approx(cube, abs=0.15)
    foot = page[-20 * DOTS_A_MM :].sum(axis=2) < 600
    assert np.ptp(np.flatnonzero(foot[foot.sum(axis=1).argmax()])) / DOTS_A_MM == pytest.approx(100, abs=0.3)


@pytest.mark.whole
def test_a_level_is_vector_with_ids_as_text_and_solutions_on_pages_of_their_own(ubongo, tmp_path):
    done = ubongo("print", tmp_path / "o.pdf", "--level", 2, "--solutions")
    assert (done.returncode, done.stderr) == (0, "")
    pages = poppler("pdftotext", tmp_path / "o.pdf", "-").decode().split("\f")[:-1]
    solutions = ["Solutions for" in page for page in pages]
    assert solutions == sorted(solutions)
    assert not any("Level 2" in page for page in pages[solutions.index(True) :])
    assert all("".join(pages).count(f"2-{number:02}") == 2 for number in range(1, 37))
    assert len(poppler("pdfimages", "-list", tmp_path / "o.pdf").splitlines()) == 2  # its heading alone


@pytest.mark.whole
def test_fresh_and_own_cards(ubongo, tmp_path, data_folder):
    assert "no cards to print" in ubongo("print", tmp_path / "own.pdf", "--own").stderr
    store = Store(data_folder / "ubongo.sqlite3")
    store.own_cards.add(Card.of("Žofie <b>&", 0, [STAIRS]))
    store.database.close()
    ubongo("print", tmp_path / "own.pdf", "--own", "--language", "cs")
    text = poppler("pdftotext", tmp_path / "own.pdf", "-").decode()
    assert "Žofie <b>&" in text and "2 patra" in text
    ubongo("print", tmp_path / "fresh.pdf", "--fresh", 3, "--level", 4, "--game", "three")
    assert poppler("pdftotext", tmp_path / "fresh.pdf", "-").decode().count("3 layers") == 3


def test_a_name_with_ligatures_can_be_searched_for(ubongo, tmp_path):
    write_card_file(tmp_path / "card.ubongo", Card.of("fifi waffle", 0, [STAIRS]))
    ubongo("print", tmp_path / "o.pdf", "--card", tmp_path / "card.ubongo")
    assert "fifi waffle" in poppler("pdftotext", tmp_path / "o.pdf", "-").decode()


def test_it_needs_no_font_of_the_system(ubongo, tmp_path, card_file):
    (tmp_path / "fonts.conf").write_text("<fontconfig></fontconfig>")
    fonts = {"FONTCONFIG_FILE": str(tmp_path / "fonts.conf")}
    ubongo("print", tmp_path / "o.pdf", "--card", card_file, "--language", "ja", env=fonts)
    assert b"UbongoRoundedJP" in poppler("pdffonts", tmp_path / "o.pdf")


@pytest.mark.parametrize(("country", "paper"), [("es_MX", b"(letter)"), ("es_ES", b"(A4)")])
def test_with_no_printer_the_paper_is_the_countrys(ubongo, tmp_path, card_file, country, paper):
    system = {"LANG": f"{country}.UTF-8", "CUPS_SERVER": str(tmp_path / "no server")}
    ubongo("print", tmp_path / "o.pdf", "--card", card_file, env=system)
    assert paper in poppler("pdfinfo", tmp_path / "o.pdf")


def test_it_never_replaces_a_file_unasked_or_leaves_half_of_one(ubongo, tmp_path, card_file):
    out = tmp_path / "o.pdf"
    out.write_text("mine")
    for arguments, cause in [
        ((out, "--level", 1), "there already"),
        ((out, "--force", "--level", 1, "--cube", 40), "does not fit"),
        ((tmp_path / "nowhere" / "o.pdf", "--card", card_file), "cannot be written"),
    ]:
        done = ubongo("print", *arguments)
        assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
        assert cause in done.stderr
    assert (out.read_text(), sorted(tmp_path.iterdir())) == ("mine", [card_file, out])
    assert ubongo("print", out, "--force", "--card", card_file).returncode == 0
    assert out.read_bytes().startswith(b"%PDF")
