"""The fixed list of what is served outside /api. A request never names a path on the disk."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ..content.box import box_set
from ..model.play.faces import COLOURS, FACES
from ..model.puzzle.card import Area, Task
from ..model.puzzle.geometry import ROTATIONS, UNTURNED
from ..model.skill.start import Start
from ..resources import asset
from ..station import tuning
from .one_script import slimmed
from .page_words import Words, page_words, with_first_words, word_files
from .task_data import task_data, turns_data

# Not asked of the system: Windows' registry can call a script plain text, and browsers then refuse it.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
_ICONS = (
    "ubongo-desktop",
    "undo",
    "redo",
    "view",
    "hint",
    "show",
    "tick",
    *(f"start-{each.value}" for each in Start),
)
_MOODS = ("calm", "cheering")
_ES_HEADER = "#version 300 es\nprecision highp float;\n"


@dataclass(frozen=True)
class File:
    """`content_type` is the whole header."""

    body: bytes
    content_type: str


def first_try() -> Task:
    """The lobby's lesson: two pieces, of which one must be turned."""
    return Task(Area.parse("##/#.").raised(2), box_set("family").pick(["red2", "yellow4"]))


@cache
def page_files() -> dict[str, File]:
    """From the path of a URL to its file."""
    files = dict(wordless_files())
    words = served_words()
    files |= {url: _json(texts) for url, texts in word_files(words).items()}
    files["/"] = File(with_first_words(files["/"].body.decode(), words).encode(), _TYPES[".html"])
    return files


def served_words() -> Words:
    return page_words(file.body.decode() for url, file in wordless_files().items() if url.endswith(".js"))


@cache
def wordless_files() -> dict[str, File]:
    """All but the translations. What only a challenge needs is not among them."""
    web = asset("web")
    paths = {f"/{path.relative_to(web).as_posix()}": path for path in sorted(web.rglob("*.*"))}
    paths["/"] = paths.pop("/index.html")
    paths |= {f"/icons/{name}.svg": asset("icons", f"{name}.svg") for name in _ICONS}
    for mood in _MOODS:
        paths |= {f"/faces/{path.name}": path for path in sorted(asset("faces").glob(f"*-{mood}.svg"))}
    files = {
        url: _file(path)
        for url, path in paths.items()
        if path.suffix in _TYPES and not url.startswith("/challenge/")
    }
    files["/styles/palette.css"] = _palette()
    files["/data.json"] = _json(
        {
            "languages": sorted(path.stem for path in asset("translations").glob("*.ts")),
            "faces": FACES,
            "colours": COLOURS,
            "turns": turns_data(),
            "tuning": {name: value for name, value in vars(tuning).items() if name.isupper()},
            "shaders": {
                path.stem: [_shader(path), _shader(path.with_suffix(".frag"))]
                for path in sorted(asset("shaders").glob("*.vert"))
            },
            "first_try": _first_try_data(),
        }
    )
    return files


def _first_try_data() -> dict[str, object]:
    lesson = first_try()
    table = task_data(lesson)
    # In its usual rotation the bar would fit at once, and nothing would have to be turned.
    table["pieces"][0]["lying"] = ROTATIONS.index(UNTURNED)
    return {"area": str(lesson.area), "layers": lesson.layers, "table": table}


def _file(path: Path) -> File:
    is_code = path.suffix in (".js", ".css")
    body = slimmed(path.read_text(encoding="utf-8")).encode() if is_code else path.read_bytes()
    return File(body, _TYPES[path.suffix])


def _palette() -> File:
    """The window's colours, as CSS variables."""
    colours = json.loads(asset("palette.json").read_bytes())
    variables = "".join(f"--{name}:{colour};" for name, colour in colours.items())
    return File(f":root{{{variables}}}".encode(), _TYPES[".css"])


def _shader(path: Path) -> str:
    """The window's own, with the header of WebGL 2."""
    return _ES_HEADER + path.read_text(encoding="utf-8").partition("\n")[2]


def _json(data: object) -> File:
    return File(json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(), _TYPES[".json"])
