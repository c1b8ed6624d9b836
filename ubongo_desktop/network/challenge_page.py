"""A challenge as one HTML file: the page for phones, with all that it would fetch inside (D22)."""

import hashlib
import html
import json
import re
from base64 import b64encode
from string import Template
from typing import Any
from urllib.parse import quote

from ..content.box import deck
from ..model.play.challenge import Challenge
from ..model.play.faces import COLOURS
from ..model.puzzle.card import Task
from ..resources import asset
from ..storage.files.challenge_file import challenge_element
from .files import File, wordless_files
from .one_script import one_script
from .page_words import Words, page_words, translations, word_files
from .task_data import task_data

_STYLES = ("palette", "look", "screens", "join", "play")


def challenge_html(challenge: Challenge, language: str = "en") -> str:
    """It plays in the reader's language. Where scripts do not run, the sender's `language` comes first."""
    script = one_script("/challenge/main.js")
    words = translations()
    files, style = _files(challenge, page_words([script], with_pictures=False)), _style(challenge)
    previews = {code: _preview(challenge.name, each) for code, each in {"en": {}, **words}.items()}
    first = list(dict.fromkeys([language if language in previews else "en", "en"]))
    others = [code for code in previews if code not in first]
    page = Template(asset("web", "challenge", "index.html").read_text(encoding="utf-8"))
    return page.substitute(
        language=_tag(first[0]),
        challenge=challenge_element(challenge),
        policy=f"default-src 'none'; img-src data:; font-src data:; style-src {_hash(style)}; "
        f"script-src {_hash(script)}; base-uri 'none'; form-action 'none'",
        icon=files["/icons/ubongo-desktop.svg"],
        face=files[f"/faces/{challenge.look.face}-cheering.svg"],
        heading=previews[first[0]][0],
        advice="\n".join(f'<p lang="{_tag(code)}">{previews[code][1]}</p>' for code in first),
        codes=" · ".join(map(_tag, others)),
        translations="\n".join(
            f'<p lang="{_tag(code)}"><b>{previews[code][0]}</b> {previews[code][1]}</p>' for code in others
        ),
        files=json.dumps(files, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c"),
        style=style,
        script=script,
    )


def _preview(name: str, words: dict[str, str | list[str]]) -> tuple[str, str]:
    """Who sent it and what to do, as markup. The style shows one advice, by whether the file is whole."""

    def tr(text: str) -> str:
        # The marks keep a name that runs from right to left from turning the sentence round.
        return html.escape(str(words.get(text, text)).replace("{name}", f"\u2068{name}\u2069"))

    #: Shown where a challenge's file is only previewed, as on an iPhone.
    advice = tr(
        "This is a race in Ubongo, and it cannot run in a preview. Open the file in a browser on a computer, "
        "or in Chrome on Android. For an iPhone or iPad, ask the sender to put it on the web and send the "
        "link."
    )
    cut = tr("This file was cut short on its way. Ask for it again.")
    return tr("{name} challenges you!"), f'<span class="whole">{advice}</span><span class="cut">{cut}</span>'


def _files(challenge: Challenge, words: Words) -> dict[str, Any]:
    """What base/files.js would otherwise fetch, by address."""
    served = wordless_files()
    return {
        **{url: json.loads(file.body) for url, file in served.items() if url.endswith(".json")},
        **{url: _address(file) for url, file in served.items() if file.content_type.startswith("image/")},
        **word_files(words),
        "/cards.json": [_card(each.task) for each in challenge.builds],
    }


def _card(task: Task) -> dict[str, Any]:
    """As a host sends it. The page works out the landings, since those of large tasks would not fit."""
    table = task_data(task)
    table["pieces"] = [piece | {"landings": []} for piece in table["pieces"]]
    return {
        "area": str(task.area),
        "layers": task.layers,
        "space": task.space.drawings,
        "pieces": [piece.name for piece in task.pieces],
        "level": next((card.level for card in deck().cards if task in card.tasks), 0),
        "table": table,
    }


def _style(challenge: Challenge) -> str:
    """Without the large Japanese font, so that the file stays small enough to send."""
    sheets = [wordless_files()[f"/styles/{name}.css"].body.decode() for name in _STYLES]
    sheets.append(asset("web", "challenge", "challenge.css").read_text(encoding="utf-8"))
    sheets.append(f".preview .face {{ background: {COLOURS[challenge.look.colour]} }}")
    # A browser hashes the text with plain line ends, whatever a checkout on Windows has made of them.
    style = re.sub(r"\s*\n\s*", "\n", "".join(sheets))
    style = re.sub(r"@font-face \{[^}]*japanese[^}]*\}", "", style)
    return re.sub(r'url\("(/.*?)"\)', lambda found: f'url("{_address(wordless_files()[found[1]])}")', style)


def _address(file: File) -> str:
    if file.content_type == "image/svg+xml":  # a fifth smaller than in base64
        return f"data:{file.content_type}," + quote(file.body.replace(b'"', b"'"), safe=" /=',()")
    return f"data:{file.content_type};base64,{b64encode(file.body).decode()}"


def _hash(text: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def _tag(code: str) -> str:
    return code.replace("_", "-")
