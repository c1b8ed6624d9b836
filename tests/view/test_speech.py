"""With Qt's mock engine, which has English and no German."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QLocale

from ubongo_desktop.view.speech import Speech, best_voice


@pytest.fixture
def speech(qapp):
    before, speech = QLocale(), Speech()
    yield speech
    speech.close()
    QLocale.setDefault(before)


def test_only_the_latest_text_is_said(speech, qtbot):
    QLocale.setDefault(QLocale("en"))
    with qtbot.waitSignal(speech.saying) as heard:
        speech.say("It does not fit.")
        speech.say("It fits.")
    assert (heard.args, speech.has_voice) == (["It fits."], True)


@pytest.mark.parametrize(("language", "engine"), [("de", "mock"), ("en", "none")])
def test_with_no_voice_it_says_so(speech, qtbot, monkeypatch, language, engine):
    monkeypatch.setenv("UBONGO_SPEECH", engine)
    QLocale.setDefault(QLocale(language))
    with qtbot.waitSignal(speech.looked):
        speech.say("Hallo")
    assert speech.has_voice is False


def test_the_voice_is_of_the_right_country_and_can_read_the_language():
    def voice(name, code):
        return SimpleNamespace(
            name=lambda: name, locale=lambda: QLocale(code), language=QLocale(code).language
        )

    names = {"Portuguese (Portugal)": "pt_BR", "Portuguese (Brazil)": "pt_BR", "Japanese": "ja"}
    voices = [voice(*each) for each in names.items()]
    assert best_voice(voices, QLocale("pt_BR")).name() == "Portuguese (Brazil)"
    assert best_voice(voices, QLocale("ja")) is None
    assert best_voice([*voices, voice("Kyoko", "ja")], QLocale("ja")).name() == "Kyoko"
