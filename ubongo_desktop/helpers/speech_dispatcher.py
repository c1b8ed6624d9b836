"""Linux's speech service. Qt's plugin for it is not used, since its `stop` also cuts off screen readers."""

import ctypes
import re

_SINGLE_THREAD, _WAIT_FOR_REPLY = 0, 1
_TEXT_PRIORITY = 3  # a screen reader's messages go before a text


class SpeechDispatcher:
    name = "Speech Dispatcher"

    def __init__(self) -> None:
        try:
            self._spd = spd = ctypes.CDLL("libspeechd.so.2")
        except OSError:
            raise OSError("not installed. On Debian or Ubuntu: sudo apt install speech-dispatcher") from None
        spd.spd_open.restype = ctypes.c_void_p
        spd.spd_get_language.restype = spd.spd_send_data.restype = ctypes.c_char_p
        self._link = ctypes.c_void_p(spd.spd_open(b"ubongo", b"main", None, _SINGLE_THREAD))
        if not self._link:
            raise OSError("Speech Dispatcher does not start. Try: spd-say hello")
        self._own_language: bytes = spd.spd_get_language(self._link) or b""
        # A little slower, for children.
        spd.spd_set_voice_rate(self._link, max(spd.spd_get_voice_rate(self._link) - 10, -100))

    def choose(self, language: str) -> bool:
        """Only the language is set, so the service picks the voice that its user has set up for that."""
        code = language.encode()
        same = self._own_language[:2] == code[:2]
        self._spd.spd_set_language(self._link, self._own_language if same else code)
        # Asked for as text, since the library takes over a second to make a list of eSpeak's 13,000 voices.
        listing = self._spd.spd_send_data(self._link, b"LIST SYNTHESIS_VOICES\r\n", _WAIT_FOR_REPLY) or b""
        # A line has a name and a language. eSpeak's "Japanese" leaves out every kanji.
        return bool(re.search(rb"(?m)^249-(?!Japanese)[^\t]*\t%b[-\t]" % code[:2], listing))

    def say(self, text: str, volume: float) -> None:
        self._spd.spd_set_volume(self._link, round(200 * volume) - 100)
        self._spd.spd_say(self._link, _TEXT_PRIORITY, text.encode(errors="replace"))

    def stop(self) -> None:
        self._spd.spd_cancel(self._link)
