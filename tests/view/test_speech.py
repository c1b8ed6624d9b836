"""With Qt's mock engine, which has English and no German, and with a stand-in for Speech Dispatcher."""

import socket
import threading

import pytest
from PySide6.QtCore import QLocale

from ubongo_desktop.view.speech import Speech


@pytest.fixture
def speech(qapp):
    before, speech = QLocale(), Speech()
    yield speech
    speech.close()
    QLocale.setDefault(before)


def test_only_the_latest_text_is_said(speech, qtbot):
    QLocale.setDefault(QLocale("en"))
    with qtbot.waitSignal(speech.saying, timeout=60_000) as heard:
        speech.say("It does not fit.")
        speech.say("It fits.")
    assert (heard.args, speech.has_voice) == (["It fits."], True)


@pytest.mark.parametrize(("language", "engine", "works"), [("de", "mock", True), ("en", "none", False)])
def test_with_no_voice_it_says_why(speech, qtbot, monkeypatch, language, engine, works):
    monkeypatch.setenv("UBONGO_SPEECH", engine)
    QLocale.setDefault(QLocale(language))
    with qtbot.waitSignal(speech.looked, timeout=60_000):
        speech.say("Hallo")
    assert (speech.has_voice, speech.works) == (False, works)


ANSWERS = {
    "GET LANGUAGE": "251-en-GB\r\n251 OK",
    "GET RATE": "251-30\r\n251 OK",
    "LIST SYNTHESIS_VOICES": "249-English\ten-GB\t-\r\n249-Deutsch\tde\t-\r\n249-Japanese\tja\t-\r\n249 OK",
    "SPEAK": "230 OK",
    ".": "225-1\r\n225 OK",
}


@pytest.fixture
def commands(tmp_path_factory, monkeypatch):
    """What the service is sent."""
    path, heard = tmp_path_factory.mktemp("speech") / "socket", []
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{path}")
    monkeypatch.delenv("UBONGO_SPEECH")

    def serve():
        with server.accept()[0] as link, link.makefile("rb") as lines:
            for line in lines:
                heard.append(line.decode().strip().upper())
                if heard[-2:-1] != ["SPEAK"]:  # the text itself gets no answer
                    link.sendall(f"{ANSWERS.get(heard[-1], '200 OK')}\r\n".encode())

    with socket.create_server(str(path), family=socket.AF_UNIX) as server:
        threading.Thread(target=serve, daemon=True).start()
        yield heard


def test_speech_dispatcher_keeps_the_users_voice_and_other_programs_speech(commands, speech, qtbot):
    for language, spoken, has_voice in ("de", "DE-DE", True), ("ja", "JA-JP", False), ("en", "EN-GB", True):
        QLocale.setDefault(QLocale(language))
        with qtbot.waitSignal(speech.looked, timeout=60_000):
            speech.look_for_voice()
        assert (commands[-2], speech.has_voice) == (f"SET SELF LANGUAGE {spoken}", has_voice)
    speech.say("It fits.")
    qtbot.waitUntil(lambda: "IT FITS." in commands, timeout=60_000)
    speech.hush()
    qtbot.waitUntil(lambda: commands[-1] == "CANCEL SELF", timeout=60_000)
    assert "SET SELF RATE 20" in commands
    assert not [each for each in commands if " ALL" in each or "SET SELF SYNTHESIS_VOICE" in each]
