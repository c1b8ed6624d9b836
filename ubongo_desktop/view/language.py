"""The game's words, in the player's language. docs/translating.md says how to add one."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from ..model.errors import BadInput
from ..resources import asset

CONTEXT = "Ubongo"
_installed: list[QTranslator] = []


def tr(text: str, /, **values: object) -> str:
    """Values are put in after translating, so braces or markup in a player's name stay as they are."""
    return QCoreApplication.translate(CONTEXT, text).format(**values)


def tr_n(one: str, many: str, n: int, /, **values: object) -> str:
    """English has two forms; a translation has as many as its language."""
    translated = QCoreApplication.translate(CONTEXT, many, None, n)
    return (one if translated == many and n == 1 else translated).format(n=QLocale().toString(n), **values)


def explain(error: BadInput) -> str:
    values = {key: explain(v) if isinstance(v, BadInput) else v for key, v in error.values.items()}
    return tr(error.template, **values)


def sentence(error: BadInput) -> str:
    text = explain(error)
    return f"{text[:1].upper()}{text[1:]}."


def sentences(*whole: str) -> str:
    """Whole sentences, one after another. Japanese puts no space after its stops."""
    return "".join(
        each if each.endswith(("。", "！", "？")) else f"{each} " for each in whole if each
    ).rstrip()


def languages() -> dict[str, str]:
    """Each language's code, and its name for itself."""
    codes = sorted(path.stem for path in asset("translations").glob("*.qm"))
    return {"en": "English"} | {code: QLocale(code).nativeLanguageName().capitalize() for code in codes}


def speak(code: str) -> str:
    """Switches to a language, or with an empty code to the system's. Returns the one in use."""
    wanted = [code, *(name.split("-")[0] for name in QLocale.system().uiLanguages()), "en"]
    chosen = next(each for each in wanted if each in languages())
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for path in (str(asset("translations", f"{chosen}.qm")), f"{qt_folder}/qtbase_{chosen}.qm"):
        translator = QTranslator()
        if chosen != "en" and translator.load(path):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
    system = QLocale.system()
    QLocale.setDefault(system if system.language() == QLocale(chosen).language() else QLocale(chosen))
    return chosen
