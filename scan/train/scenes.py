"""What surrounds a drawn board: an app's screen, or a page in front of a camera."""

from dataclasses import dataclass
from random import Random

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

import patch


@dataclass(frozen=True)
class Look:
    page: str
    ground: str
    given: str
    player: str
    thin: str | None
    heavy: str | None
    lit: str | None = None
    selected: str | None = None
    given_ground: str | None = None
    # Behind each copy of the selected digit, which is then in the ground's colour.
    disc: str | None = None
    wrong: str | None = None
    is_bold: bool = False
    has_border: bool = True
    # Around each tile, in cells.
    gap: float = 0
    scale: float = 1
    # Of the font, in cells.
    height: float = 0.7


FILLER = "Fill the grid so that each row, column and box has 1 to 9. Yesterday: 24."
LOOKS = {
    "paper": Look("#eee", "#eee", "#222", "#457", "#555", "#222", is_bold=True),
    "light": Look("#fff", "#fff", "#345", "#26c", "#ccd", "#345", "#e4ecf4", "#bdf"),
    "dark": Look("#111", "#223", "#ccd", "#69e", "#445", "#000", "#1a1a22", "#246"),
    "night": Look("#000", "#000", "#fff", "#999", "#333", "#888", None, "#332"),
    "weight": Look("#fff", "#fff", "#000", "#000", "#999", "#000", is_bold=True),
    "ground": Look("#fff", "#fff", "#000", "#000", "#999", "#777", None, "#fd0", "#ddd"),
    "tiles": Look("#a86", "#fed", "#321", "#a22", None, "#753", "#edb", "#fc6", gap=0.04),
    "open": Look("#faf8f0", "#faf8f0", "#444", "#182", "#ddd", "#c95", has_border=False),
    "bare": Look("#000", "#000", "#999", "#fff", None, "#a8d", disc="#a8d", has_border=False),
    "discs": Look("#fff", "#fff", "#222", "#17c", "#ddd", "#888", disc="#e81", wrong="#d22"),
    "small": Look("#fff", "#fff", "#000", "#088", "#ccc", "#234", "#eee", "#ccc", height=0.36),
}


def screenshot(
    board: Image.Image, look: Look, size: int, font: ImageFont.FreeTypeFont
) -> Image.Image:
    """With a title above, and a keypad close below whose keys line up with the columns."""
    key = (board.width - 12) / size
    screen = Image.new("RGB", (board.width + 8, round(board.height + 150 + key)), look.page)
    screen.paste(board, (4, 70))
    draw = ImageDraw.Draw(screen)
    draw.text((12, 30), "Mistakes: 1/3     Medium     12:47", look.given, font)
    large = font.font_variant(size=key * 0.6)
    for at in range(size):
        x, y = 10 + at * key, board.height + 76
        draw.rectangle((x, y, x + key, y + key), look.ground, look.thin)
        draw.text((x + key / 2, y + key / 2), str(at + 1), look.player, large, "mm")
    return screen


def photograph(
    board: Image.Image,
    solved: Image.Image,
    turn: float,
    font: ImageFont.FreeTypeFont,
    random: Random,
) -> patch.Image:
    """Among text and beside yesterday's solution, on a curved page, aslant and in shadow."""
    side = round(board.width * 1.75)
    page = Image.new("RGB", (side, side), "#eee")
    draw = ImageDraw.Draw(page)
    words = FILLER.split()
    for y in range(0, side, 24):
        draw.text((0, y), " ".join(random.choices(words, k=side // 25)), "#333", font)
    page.paste(board, (round(0.13 * side), round(0.2 * side)))
    small = round(0.23 * side)
    page.paste(solved.resize((small, small)), (round(0.71 * side), round(0.4 * side)))

    y, x = np.mgrid[-1 : 1 : side * 1j, -1 : 1 : side * 1j].astype(np.float32)
    cosine, sine = float(np.cos(np.radians(turn))), float(np.sin(np.radians(turn)))
    depth = 1 + random.uniform(-0.12, 0.12) * x + random.uniform(-0.2, 0.2) * y
    across, down = (cosine * x + sine * y) / depth, (cosine * y - sine * x) / depth
    down += random.uniform(0.01, 0.04) * np.sin(3 * across + random.uniform(0, 6))
    places = (across + 1) * side / 2, (down + 1) * side / 2
    seen = cv2.remap(np.asarray(page), *places, cv2.INTER_LINEAR, borderValue=(70, 50, 40))
    shadow = 0.75 + 0.2 * np.tanh(12 * (x * random.gauss(0, 1) + y * random.gauss(0, 1)))
    lit = cv2.GaussianBlur(seen * shadow[..., None], (0, 0), random.uniform(0.5, 1.5))
    grain = np.random.default_rng(random.getrandbits(32)).normal(0, 2.5, (side, side, 1))
    pixels: patch.Image = (lit * (1, 0.96, 0.88) + grain).clip(0, 255)
    return pixels
