"""Cells of papers and apps that never were."""

from itertools import product
from random import Random

import cv2
import numpy as np

from camera import CANVAS, COLUMNS, ROWS, blurred, captured, clouds, shaded
from glyphs import Glyphs
from patch import CELLS_ACROSS, SYMBOLS, TWINS, UNKNOWN, Image, Sample, normalise

CELL = CANVAS / CELLS_ACROSS
SYMBOL_WEIGHTS = [30] + [6.4] * 9 + [0.8] * 15 + [0.5] * 7


class Cell:
    """One cell being drawn. Places and lengths are in cells, from its middle."""

    def __init__(self, glyphs: Glyphs, random: Random, is_paper: bool) -> None:
        self.glyphs, self.random, self.is_paper = glyphs, random, is_paper
        self.paper = random.uniform(0.35, 0.95) if is_paper else random.uniform(0.6, 1)
        self.contrast = self.paper * random.uniform(0.35, 0.95)
        self.canvas: Image = np.full((CANVAS, CANVAS), self.paper, np.float32)
        slip = 0.04 if is_paper else 0.02
        self.middle = (random.gauss(0, slip), random.gauss(0, slip))

    def chance(self, share: float) -> bool:
        return self.random.random() < share

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        left, top = self.middle
        return round(CANVAS / 2 + (left + x) * CELL), round(CANVAS / 2 + (top + y) * CELL)

    def tone(self, strength: float) -> float:
        """The grey of ink that has this share of the print's contrast."""
        return self.paper - self.contrast * strength

    def stamp(
        self, glyph: Image, at: tuple[float, float], height: float, ink: float, wobble: float = 0
    ) -> None:
        random = self.random
        tall = max(4, round(height * CELL))
        wide = glyph.shape[1] * tall / len(glyph) * random.uniform(0.85 - wobble, 1.15 + wobble)
        size = (max(2, round(min(wide, 0.84 * CELL))), tall)
        small = cv2.resize(glyph, size, interpolation=cv2.INTER_AREA)
        turn = random.gauss(0, 1.5 + 30 * wobble)
        matrix = cv2.getRotationMatrix2D((size[0] / 2, tall / 2), turn, 1)
        matrix[0, 1] += random.gauss(0, 0.02 + wobble / 2) - 0.2 * self.chance(0.03)
        matrix[:, 2] = self.pixel(*at) - matrix[:, :2] @ (size[0] / 2, tall / 2)
        cover = cv2.warpAffine(small, matrix, (CANVAS, CANVAS)).astype(np.float32) / 255
        if wobble and self.chance(0.6):
            cover *= (0.85 + 0.18 * clouds(random.choice([4, 8, 24]), random)).clip(0.25, 1)
        self.canvas += (self.tone(ink) - self.canvas) * cover

    def draw_shading(self) -> None:
        """Lit cells, lit neighbours, and the discs and tiles that apps put under digits."""
        uniform = self.random.uniform
        for x, y in [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)]:
            if self.chance(0.05 if self.is_paper else 0.2):
                tone = self.tone(uniform(-0.1, 1 if (x or y) and self.chance(0.3) else 0.4))
                corners = self.pixel(x - 0.5, y - 0.5), self.pixel(x + 0.5, y + 0.5)
                cv2.rectangle(self.canvas, *corners, tone, -1)
        if not self.is_paper and self.chance(0.12):
            self.canvas[:] = self.tone(uniform(-0.3, 1))
            half = uniform(0.41, 0.48)
            for x, y in product((-1, 0, 1), repeat=2):
                corners = self.pixel(x - half, y - half), self.pixel(x + half, y + half)
                cv2.rectangle(self.canvas, *corners, self.tone(uniform(0, 0.2)), -1)
        elif self.chance(0.02 if self.is_paper else 0.12):
            radius = round(uniform(0.38, 0.49) * CELL)
            if self.chance(0.3):
                cv2.circle(self.canvas, self.pixel(0, 0), radius, self.tone(uniform(0.2, 1)), 2)
            else:
                self.canvas += uniform(0, 0.8) * self.chance(0.4) * (self.tone(1) - self.canvas)
                cv2.circle(self.canvas, self.pixel(0, 0), radius, self.tone(uniform(0, 0.4)), -1)

    def draw_lines(self) -> None:
        random = self.random
        thin = random.uniform(-0.3 if self.chance(0.1) else 0.05, 1)
        for x, y in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
            is_thick = self.chance(0.33)
            width = random.randint(2, 7) if is_thick else random.randint(1, 2)
            tone = self.tone(random.uniform(0.5, 1.2) if is_thick else thin)
            away = 0.5 + random.gauss(0, 0.02)
            ends = [
                self.pixel(x * away + y * end, y * away + x * end + random.gauss(0, 0.015))
                for end in (-0.7, 0.7)
            ]
            cv2.line(self.canvas, ends[0], ends[1], tone, width)
        if self.chance(0.05):
            inset = random.uniform(0.39, 0.47)
            corners = self.pixel(-inset, -inset), self.pixel(inset, inset)
            cv2.rectangle(self.canvas, *corners, self.tone(random.random()), random.randint(1, 3))
        if self.chance(0.015):
            end = random.choice([-0.6, 0.6])
            cv2.line(self.canvas, self.pixel(-0.6, end), self.pixel(0.6, -end), self.tone(0.4))

    def digits(self, count: int) -> str:
        return "".join(sorted(self.random.sample("123456789", count)))

    def draw_wear(self) -> None:
        """The back of the page, rubbed-out digits, specks, and a neighbour's stray stroke."""
        random, uniform = self.random, self.random.uniform
        if self.chance(0.25):
            back = self.glyphs.printed(self.digits(random.randint(1, 2)))[:, ::-1]
            at = (uniform(-0.4, 0.4), uniform(-0.4, 0.4))
            self.stamp(cv2.blur(back, (5, 5)), at, uniform(0.2, 0.8), uniform(0.02, 0.14))
        if self.chance(0.12):
            rubbed = cv2.blur(self.glyphs.written(self.digits(1)), (4, 4))
            at = (uniform(-0.2, 0.2), uniform(-0.2, 0.2))
            self.stamp(rubbed, at, uniform(0.3, 0.7), uniform(0.02, 0.13), 0.15)
        if self.chance(0.08):
            for _ in range(random.randint(1, 3)):
                speck = self.pixel(uniform(-0.4, 0.4), uniform(-0.4, 0.4))
                cv2.circle(self.canvas, speck, random.randint(1, 2), self.tone(random.random()), -1)
        if self.chance(0.06):
            at = random.choice([(0, -0.75), (0, 0.78), (0.7, 0), (-0.7, 0)])
            self.stamp(self.glyphs.written(self.digits(1)), at, 0.75, uniform(0.3, 1), 0.15)
        self.canvas += self.contrast * uniform(0, 0.025) * clouds(random.randint(3, 20), random)

    def draw_printed_marks(self) -> None:
        random = self.random
        height, ink, style = random.uniform(0.13, 0.28), random.uniform(0.35, 1), random.random()
        marks = self.digits(random.choice([1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 7, 9]))
        if style < 0.3:
            # In rows: across the middle, along an edge, or both.
            rows = random.choice([[0.0], [0.0], [-0.3], [0.32], [0, -0.33], [-0.15, 0.15]])
            for y in rows:
                text = self.digits(random.choice([1, 1, 2, 2, 2, 3, 3, 4, 5] if y == 0 else [1, 2]))
                x = random.choice([0, -1]) * max(0, 0.36 - 0.08 * len(text)) * (y != 0)
                self.draw_mark(text, (x, y), height * random.uniform(1, 1.15), ink)
            return
        across = 4 if style > 0.88 else 3
        pitch = random.uniform(0.74, 1) / across
        places = [int(mark) - 1 for mark in marks]
        for place in places if across == 3 else random.sample(range(16), len(places) + 1):
            x, y = ((at - (across - 1) / 2) * pitch for at in (place % across, place // across))
            self.draw_mark(SYMBOLS[place + 1], (x, y), height * 3 / across, ink)

    def draw_mark(self, text: str, at: tuple[float, float], height: float, ink: float) -> None:
        """An app may light the marks of the selected digit."""
        if self.chance(0.07):
            spot = self.pixel(at[0] + 0.3 * height * (len(text) - 1), at[1])
            is_inverse = len(text) == 1 and self.chance(0.4)
            tone = self.tone(self.random.uniform(0.6, 1) if is_inverse else 0.35 * ink)
            cv2.circle(self.canvas, spot, round(0.8 * height * CELL), tone, -1)
            ink *= not is_inverse
        self.stamp(self.glyphs.printed(text), at, height, ink)

    def draw_written_marks(self, ink: float, is_beside_digit: bool) -> None:
        random, uniform = self.random, self.random.uniform
        if not is_beside_digit and self.chance(0.55):
            count = random.choice([2, 2, 2, 3, 3, 4])
            at = (uniform(-0.1, 0.1), uniform(-0.3, 0.05))
            self.stamp(self.glyphs.written(self.digits(count)), at, uniform(0.2, 0.44), ink, 0.12)
            if self.chance(0.25):
                more = self.glyphs.written(self.digits(random.randint(1, 3)))
                self.stamp(more, (uniform(-0.2, 0.2), 0.28), uniform(0.2, 0.33), ink, 0.12)
            return
        places = [(x, y) for x in (-0.3, 0, 0.3) for y in (-0.28, 0, 0.28) if x or y]
        height = uniform(0.15, 0.26 if is_beside_digit else 0.36)
        for x, y in random.sample(places, random.choice([1, 1, 2, 2, 3, 4][: 6 - is_beside_digit])):
            at = (x + random.gauss(0, 0.03), y + random.gauss(0, 0.03))
            self.stamp(self.glyphs.written(self.digits(1)), at, height, ink, 0.12)

    def draw_symbol(self, text: str, is_written: bool) -> None:
        gauss, uniform = self.random.gauss, self.random.uniform
        if is_written:
            ink = uniform(0.2, 1.1)
            if self.chance(0.15):
                self.draw_written_marks(ink * uniform(0.3, 1), True)
            at, height = (gauss(0, 0.06), gauss(0.01, 0.05)), uniform(0.42, 0.92)
            glyph = self.glyphs.written(text)
            if self.chance(0.06):
                # Gone over twice.
                again = (at[0] + gauss(0, 0.025), at[1] + gauss(0, 0.025))
                self.stamp(glyph, again, height, ink * uniform(0.5, 1), 0.1)
            self.stamp(glyph, at, height, ink, 0.18)
            return
        height = uniform(0.36, 0.82 if len(text) == 1 else 0.6)
        at = (gauss(0, 0.025), gauss(0, 0.045))
        self.stamp(self.glyphs.printed(text), at, height, uniform(0.45, 1.05))

    def photograph(self, is_written: bool) -> Image:
        random = self.random
        if not self.is_paper:
            canvas = 1 - self.canvas if self.chance(0.3) else self.canvas
            if self.chance(0.1):
                # The stripes of a screen in a photo.
                waves = ROWS * random.gauss(0, 50) + COLUMNS * random.gauss(0, 50)
                canvas = canvas + random.uniform(0, 0.05) * np.sin(waves)
            grain = random.uniform(0, 0.02) * self.chance(0.2)
            return captured(blurred(canvas, 0.8, random), grain, 18, random)
        canvas = shaded(self.canvas, random) if self.chance(0.2) else self.canvas
        canvas = blurred(canvas, 1.9 if is_written else 3.4, random)
        grain = self.contrast * random.uniform(0.002, 0.025 if is_written else 0.04)
        return captured(canvas, grain, 22 if is_written else 16, random)


def sample(glyphs: Glyphs, random: Random) -> Sample:
    [symbol] = random.choices(range(len(SYMBOLS)), SYMBOL_WEIGHTS)
    is_written = random.random() < (0.48 if 0 < symbol < 10 else 0.22)
    cell = Cell(glyphs, random, is_paper=is_written or random.random() < 0.45)
    cell.draw_shading()
    if cell.is_paper or cell.chance(0.8):
        cell.draw_lines()
    if cell.is_paper:
        cell.draw_wear()
    text = SYMBOLS[symbol]
    if text in TWINS and cell.chance(0.4 if text == "0" else 0.07):
        text = TWINS[text]
    if symbol:
        cell.draw_symbol(text, is_written)
    elif is_written:
        cell.draw_written_marks(random.uniform(0.2, 1.1), False)
    elif cell.chance(0.1 if cell.is_paper else 0.7):
        cell.draw_printed_marks()
    if cell.chance(0.03):
        # A killer's total.
        cell.stamp(glyphs.printed(cell.digits(2)), (-0.3, -0.33), random.uniform(0.12, 0.2), 1)
    board_contrast = cell.contrast * random.uniform(0.4, 1.1)
    pixels = normalise(cell.photograph(is_written), board_contrast)
    return Sample(pixels, symbol, int(is_written) if symbol else UNKNOWN)
