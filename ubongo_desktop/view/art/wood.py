"""The table's planks of oiled oak. The picture repeats without a seam, and is finer across the grain."""

from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QImage

_LENGTH, _WIDTH, _PLANKS = 512, 1024, 4
_LIGHT, _DARK = (194, 140, 88), (128, 78, 42)


def _noise(random: Random, along: float, across: float) -> NDArray[np.float32]:
    """Blotches that are about so many pixels long and wide."""
    ys, xs = np.fft.fftfreq(_WIDTH)[:, None], np.fft.rfftfreq(_LENGTH)
    strengths = np.exp(-((ys * across) ** 2)).astype(np.float32) * np.exp(-((xs * along) ** 2)).astype(
        np.float32
    )
    phases = np.frombuffer(random.randbytes(strengths.size), np.uint8).reshape(strengths.shape)
    noise = np.fft.irfft2(strengths * np.exp(2j * np.pi * np.arange(256) / 256).astype(np.complex64)[phases])
    return np.asarray(noise / noise.std(), dtype=np.float32)


@cache
def wood() -> QImage:
    random = Random(11)
    plank, row = np.divmod(np.arange(_WIDTH, dtype=np.int16)[:, None], _WIDTH // _PLANKS)
    # Each plank takes its waves from another place, so that the grain breaks at the joints.
    waves = np.vstack(
        [np.roll(each, random.randrange(_LENGTH), 1) for each in np.split(_noise(random, 330, 170), _PLANKS)]
    )
    years = (row / np.float32(17) + 1.15 * waves + 0.05 * (fibres := _noise(random, 60, 2.6))) % 1
    rings = np.minimum(years / 0.8, (1 - years) / 0.2) ** 2  # each darkens slowly, and ends sharply
    tones = np.array([random.uniform(0.14, 0.34) for _ in range(_PLANKS)], dtype=np.float32)[plank]
    joints = 0.8 * (row < 2) - 0.16 * (abs(row - 3) < 2)
    darkness = tones + joints.astype(np.float32) + 0.17 * rings + 0.045 * fibres + 0.035 * waves
    steps = np.clip((darkness + 0.25) * 170, 0, 255).astype(np.uint8)
    image = QImage(steps.data, _LENGTH, _WIDTH, QImage.Format.Format_Indexed8)
    shades = np.rint(_LIGHT + np.outer(np.arange(256) / 170 - 0.25, np.subtract(_DARK, _LIGHT))).astype(int)
    image.setColorTable((0xFF000000 + shades @ (1 << 16, 1 << 8, 1)).tolist())
    return image.convertToFormat(QImage.Format.Format_RGB32)
