"""Writes `assets/sounds/`, and their notes for the page. Every sound is a few decaying sine waves."""

import json
import wave

import numpy as np
from numpy.typing import NDArray

from ubongo_desktop.model.play.faces import COLOURS
from ubongo_desktop.resources import asset

RATE = 22050
Samples = NDArray[np.float64]
# Overtones, as multiples of the pitch, with their loudness.
WOOD = {1.0: 1.0, 2.57: 0.5, 4.2: 0.25}
MARIMBA = {1.0: 1.0, 4.0: 0.25, 9.2: 0.06}
GLASS = {1.0: 1.0, 2.76: 0.3}


def strike(pitch: float, seconds: float, timbre: dict[float, float]) -> Samples:
    time = np.arange(int(seconds * RATE)) / RATE
    tones = [
        loudness * np.sin(2 * np.pi * pitch * overtone * time) * np.exp(-time * 6 * overtone**0.5 / seconds)
        for overtone, loudness in timbre.items()
    ]
    return np.asarray(np.sum(tones, axis=0) * np.minimum(time / 0.002, 1))


class Tune:
    """Each note is its start, its pitch and its length."""

    def __init__(
        self, loudness: float, timbre: dict[float, float], *notes: tuple[float, float, float]
    ) -> None:
        self.loudness, self.timbre, self.notes = loudness, timbre, notes

    def samples(self) -> Samples:
        mixed = np.zeros(int(max(start + length for start, _, length in self.notes) * RATE) + 2)
        for start, pitch, length in self.notes:
            note = strike(pitch, length, self.timbre)
            mixed[int(start * RATE) :][: len(note)] += note
        return np.asarray(mixed / np.abs(mixed).max() * self.loudness)


SOUNDS = {
    "pick-up": Tune(0.35, WOOD, (0, 520, 0.06), (0.035, 700, 0.07)),
    "turn": Tune(0.25, WOOD, (0, 950, 0.045)),
    "drop": Tune(0.6, WOOD, (0, 270, 0.13), (0.03, 410, 0.06)),
    "refusal": Tune(0.45, MARIMBA, (0, 196, 0.16), (0.11, 156, 0.26)),
    "die": Tune(0.5, WOOD, *((0.7 * (1 - 0.68**n), 620 + 170 * (n * 2 % 3), 0.06) for n in range(8))),
    "last-seconds": Tune(0.35, WOOD, (0, 1180, 0.09)),
    "ubongo": Tune(
        0.7, MARIMBA, (0, 392, 0.3), (0.14, 659, 0.3), (0.32, 523, 0.9), (0.32, 784, 0.9), (0.32, 1047, 0.9)
    ),
    "gems": Tune(
        0.4, GLASS, *((0.08 * n, pitch, 0.45) for n, pitch in enumerate((1568, 2093, 1760, 2349, 2637)))
    ),
}
# Each colour calls with three notes of its own, in semitones from C, so the room hears who it was.
_CALLS = ((-5, 4, 0), (0, 7, 4), (12, 4, 7), (-8, -5, 0), (4, 7, 12), (7, 0, -5), (-12, -5, -8), (7, 16, 12))


def call(steps: tuple[int, int, int]) -> Tune:
    first, second, last = (523.25 * 2 ** (step / 12) for step in steps)
    chord = ((0.32, last * ratio, 0.8) for ratio in (1, 2))
    return Tune(0.7, MARIMBA, (0, first, 0.3), (0.14, second, 0.3), *chord)


if __name__ == "__main__":
    calls = {f"ubongo-{colour}": call(steps) for colour, steps in zip(COLOURS, _CALLS, strict=True)}
    for name, tune in (SOUNDS | calls).items():
        with wave.open(str(asset("sounds", f"{name}.wav")), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((tune.samples() * 32767).astype("<i2").tobytes())
    notes = json.dumps({name: vars(tune) for name, tune in SOUNDS.items()}, separators=(",", ":"))
    asset("web", "art", "tunes.json").write_text(notes + "\n", encoding="utf-8")
