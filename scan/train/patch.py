"""What the model sees and says. `src/read` must agree with this."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Image = NDArray[Any]

SIDE = 32
# A patch shows a little more than its cell, since handwriting strays over the lines.
CELLS_ACROSS = 1.125
# The first is a cell with no large symbol, whether it is empty or holds pencil marks.
SYMBOLS = ["", *"1234567890ABCDEFG", *map(str, range(10, 17)), *"HJKLMNP"]
# Letters that only the rest of the board tells from digits.
TWINS = {"1": "I", "0": "O"}
MIDDLE = slice(6, 26)
# Ink fainter than this share of the board's is left faint: it may be the back of the page.
FAINT = 0.3
LEAST_CONTRAST = 0.02
UNKNOWN = -1


@dataclass
class Sample:
    """A patch with its labels; `is_written` may be `UNKNOWN`."""

    pixels: Image
    symbol: int
    is_written: int


def ink(patch: Image) -> tuple[Image, float]:
    """How far each pixel is from the background, towards the ink, and how far the ink is."""
    ordered = np.sort(patch[MIDDLE, MIDDLE], axis=None)
    darkest, background, lightest = ordered[8], ordered[200], ordered[391]
    if background - darkest >= lightest - background:
        return background - patch, float(background - darkest)
    return patch - background, float(lightest - background)


def normalise(patch: Image, board_contrast: float) -> Image:
    """The model's input, as bytes in which full ink is 64."""
    marks, contrast = ink(patch)
    scale = 64 / max(contrast, FAINT * board_contrast, LEAST_CONTRAST)
    pixels: Image = np.rint(marks * scale).clip(-96, 96).astype(np.int8)
    return pixels
