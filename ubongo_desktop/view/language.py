"""The game's words, in the player's language. docs/translating.md says how to add one."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from ..model.errors import BadInput
from ..resources import asset
from . import fonts

CONTEXT = "Ubongo"
_TURNING = re.compile("[\u202a-\u202e\u2066-\u2069]")
_installed: list[QTranslator] = []


def tr(text: str, /, **values: object) -> str:
    """Values are put in after translating, so braces or markup in a player's name stay as they are."""
    return _filled(QCoreApplication.translate(CONTEXT, text), values)


def tr_as(meaning: str, text: str, /, **values: object) -> str:
    """For a text that also stands elsewhere with another meaning, and so may need another word."""
    return _filled(QCoreApplication.translate(CONTEXT, text, meaning), values)


def tr_n(one: str, many: str, n: int, /, **values: object) -> str:
    """English has two forms; a translation has as many as its language."""
    translated = QCoreApplication.translate(CONTEXT, many, None, n)
    english = not _installed or _installed[0].translate(CONTEXT, many, None, n) in ("", None)
    return _filled(one if english and n == 1 else translated, values | {"n": QLocale().toString(n)})


def _filled(text: str, values: dict[str, object]) -> str:
    for key, value in values.items():
        if isinstance(value, str) and value.endswith("…"):  # a shortened name has dots enough
            text = re.sub(rf"(\{{{key}\}})\s?…", r"\1", text)
    return text.format(**{key: isolated(v) if isinstance(v, str) else v for key, v in values.items()})


def isolated(text: str) -> str:
    """People's text, which then cannot turn the sentence round it from right to left."""
    if text.isascii():
        return text
    plain = _TURNING.sub("", text)
    leftwards = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in plain)
    return f"\u200e\u2068{plain}\u2069" if leftwards else plain


def explain(error: BadInput) -> str:
    values = {key: explain(v) if isinstance(v, BadInput) else v for key, v in error.values.items()}
    return tr(error.template, **values)


def sentence(error: BadInput) -> str:
    text = explain(error)
    #: Ends an error message, such as "it is empty", with your full stop. Its first letter is made a capital.
    return tr("{message}.", message=text[:1].upper() + text[1:])


def sentences(*whole: str) -> str:
    """Whole sentences, one after another. Japanese puts no space after its stops."""
    spaced = (each if each.endswith(("。", "！", "？")) else f"{each} " for each in whole if each)
    return "".join(spaced).rstrip()


def listed(things: Iterable[str]) -> str:
    """As in "Ema, Kuba and Dad"."""
    return QLocale().createSeparatedList([isolated(each) for each in things])


def translator_credit() -> str:
    """Empty for English, in which the game is written."""
    #: Shown below the list of languages. A native speaker who checks the texts writes here who did.
    return (
        tr("A computer model made this translation. No native speaker has checked it.") if _installed else ""
    )


def _translator(code: str) -> QTranslator:
    translator = QTranslator()
    translator.load(str(asset("translations", f"{code}.qm")))
    return translator


def _own_name() -> str:
    #: Not the word for English: the name of YOUR language, in itself, as a list of languages shows it.
    return tr_as("this language", "English")


@cache
def _own_names() -> dict[str, str]:
    """Qt's names will not do: it calls Spanish "español de España"."""
    codes = sorted(path.stem for path in asset("translations").glob("*.qm"))
    return {"en": "English"} | {
        code: _translator(code).translate(CONTEXT, "English", "this language") or _english_name(code)
        for code in codes
    }


def _english_name(code: str) -> str:
    return QLocale.languageToString(QLocale(code).language())


def languages() -> dict[str, str]:
    """Each language's code, and its name for itself."""
    return dict(sorted(_own_names().items(), key=lambda each: unicodedata.normalize("NFD", each[1])))


def nearest(name: str) -> str | None:
    """Our language for a name like `pt-BR`, `de_AT.UTF-8` or `pt-Latn-PT`: of that land, or else of any."""
    language, *rest = re.split(r"[-_.@]", name.lower())
    ours = [code for code in _own_names() if code.split("_")[0] == language]
    return next((code for code in ours if code.lower().partition("_")[2] in rest), next(iter(ours), None))


def wanted(code: str) -> str:
    """With an empty code, the first of the system's languages that the game has."""
    return next(filter(None, map(nearest, (code, *QLocale.system().uiLanguages()))), "en")


def speak(code: str) -> str:
    """Switches to the `wanted` language, and returns it."""
    chosen = wanted(code)
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    if chosen != "en":
        qts_own = QTranslator()
        qts_own.load(f"qtbase_{chosen}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        _installed.extend((_translator(chosen), qts_own))
        for translator in _installed:
            QCoreApplication.installTranslator(translator)
    fonts.install()
    system = QLocale.system()
    QLocale.setDefault(system if system.language() == QLocale(chosen).language() else QLocale(chosen))
    return chosen
