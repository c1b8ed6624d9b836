"""What goes into the bundles, as far as it shows without building one."""

import ast
import runpy
import sys
from pathlib import PurePath
from unittest.mock import MagicMock

import licences
import pytest
from contents import LEFT_OUT, is_used, requirements
from PIL import Image

from tests.packaging.commands import ROOT, run

# Between them they reach every library, and every screen.
USE_LIBRARIES = (
    "cli/test_host", "cli/test_print", "games/test_together", "network/test_addresses",
    "network/test_refusals", "storage/test_store", "view/test_fit", "view/test_table", "view/test_window",
)  # fmt: skip


def test_the_game_imports_nothing_that_the_bundles_leave_out():
    for path in (ROOT / "ubongo_desktop").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            names = [each.name for each in node.names] if isinstance(node, ast.Import) else []
            names += [node.module] if isinstance(node, ast.ImportFrom) and not node.level else []
            for name in names:
                assert not any(f"{name}.".startswith(f"{out}.") for out in LEFT_OUT), (path, name)
                assert not name.startswith("PySide6.") or is_used(PurePath(*name.split("."))), (path, name)


def test_the_bundles_keep_each_systems_voices():
    plugins = PurePath("PySide6", "Qt", "plugins", "texttospeech")
    for name in ("qtexttospeech_winrt.dll", "libqtexttospeech_darwin.dylib"):
        assert is_used(plugins / name)
    assert not is_used(plugins / "libqtexttospeech_mock.so")


def test_the_server_and_the_pads_load_without_what_is_left_out():
    blocked = f"import sys; sys.modules.update(dict.fromkeys({LEFT_OUT}))"
    run(sys.executable, "-c", f"{blocked}; import aiohttp.web, msgspec, psutil, segno, sdl2, wakepy")


def test_every_library_has_its_licence_and_so_has_what_is_compiled_into_qt(tmp_path):
    licences.write_licences(tmp_path / "licences", licences.needed_libraries())
    texts = {path.stem: path.read_text("utf-8") for path in (tmp_path / "licences").iterdir()}
    for name in (
        "numpy",
        "msgspec",
        "aiohttp",
        "yarl",
        "segno",
        "psutil",
        "pyopengl",
        "colorama",
        "sdl2",
        "wakepy",
        "jeepney",
        "fonts",
    ):
        assert "copyright" in texts[name].lower()
    for name in ("PCRE2", "HarfBuzz", "Freetype", "LibPNG", "zlib", "XSVG"):
        assert any(name in line for line in texts["qt-third-party"].splitlines() if line.startswith("==="))


def test_of_sdl_only_the_core_is_taken_on_each_system():
    core = "libSDL2-2.0.so", "SDL2.dll", "SDL2.framework/Versions/A/SDL2"
    others = "libSDL2_ttf-2.0.so", "libgme.so.0", "SDL2_image.dll", "SDL2_mixer.framework/SDL2_mixer"
    assert tuple(name for name in core + others if is_used(PurePath("sdl2dll", "dll", name))) == core


def test_the_recipe_for_a_mac_asks_for_an_app_with_our_icon(tmp_path, monkeypatch):
    """PyInstaller makes an app only on a Mac, so here it is only asked."""
    import icon  # noqa: F401  (Qt must not load as on a Mac)

    import ubongo_desktop.cli.doctor  # noqa: F401

    installer = MagicMock()
    for name in ("building.api", "building.build_main", "building.osx", "utils.hooks"):
        monkeypatch.setitem(sys.modules, f"PyInstaller.{name}", installer)
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(sys, "path", list(sys.path))
    places = {"SPECPATH": str(ROOT / "packaging"), "workpath": str(tmp_path)}
    runpy.run_path(str(ROOT / "packaging" / "ubongo.spec"), places)
    app = installer.BUNDLE.call_args.kwargs
    with Image.open(app["icon"]) as image:
        assert (app["name"], image.format, image.size) == ("Ubongo Desktop.app", "ICNS", (1024, 1024))
        assert image.convert("RGBA").getpixel((512, 512))[3] == 255
    assert installer.EXE.call_args.kwargs["console"] is False


@pytest.mark.whole
def test_the_lowest_versions_that_we_claim_will_do(tmp_path):
    lowest = [each.replace(">=", "==") for each in requirements()]
    assert all("==" in each for each in lowest)
    run(sys.executable, "-m", "venv", tmp_path / "lowest")
    python = tmp_path / "lowest" / "bin" / "python"
    run(python, "-m", "pip", "install", *lowest, "pytest", "pytest-qt", "hypothesis", "zxing-cpp", "pillow")
    run(python, "-m", "pip", "install", "--no-deps", "--editable", ROOT)
    run(python, "-m", "pytest", "-q", *(f"tests/{name}.py" for name in USE_LIBRARIES), cwd=ROOT)
