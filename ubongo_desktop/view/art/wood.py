"""The table's planks. The picture repeats without a seam."""

from functools import cache
from random import Random

import numpy as np
from PySide6.QtGui import QImage

SIZE = 512
_PLANKS = 4


@cache
def wood() -> QImage:
    random = Random(7)
    across, along = np.fft.fftfreq(SIZE)[:, None], np.fft.rfftfreq(SIZE)
    streaks = np.exp(-((along * 110) ** 2)) / (0.035 + np.abs(across))
    phases = np.frombuffer(random.randbytes(streaks.size), np.uint8).reshape(streaks.shape)
    grain = np.fft.irfft2(streaks * np.exp(2j * np.pi * np.arange(256) / 256)[phases])
    grain /= grain.std()
    rows = np.arange(SIZE)
    plank = np.array([random.uniform(-0.04, 0.04) for _ in range(_PLANKS)])[rows * _PLANKS // SIZE]
    gap = -0.2 * np.exp(-(((rows % (SIZE // _PLANKS) - 2) / 1.0) ** 2))
    light = (1 + 0.04 * grain + (plank + gap)[:, None]).astype(np.float32)
    pixels = np.full((SIZE, SIZE, 4), 255, dtype=np.uint8)
    for channel, value in enumerate((176, 120, 70)):
        pixels[..., channel] = np.minimum(light * value, 255)
    return QImage(pixels.data, SIZE, SIZE, QImage.Format.Format_RGBX8888).copy()
