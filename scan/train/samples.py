"""Draws whole pictures of generated puzzles, as apps and cameras would, for tests.

The model never sees them. `--count N` draws N at random in place of the tests' own.
"""

import argparse
import subprocess
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from scenes import LOOKS, Look, photograph, screenshot

Font = ImageFont.FreeTypeFont
BOXES = {4: (2, 2), 6: (2, 3), 9: (3, 3), 12: (3, 4), 16: (4, 4)}
LINE_FORM = "123456789ABCDEFG"
ALPHABETS = {
    "1-G": list(LINE_FORM),
    "0-F": list("0123456789ABCDEF"),
    "A-P": list("ABCDEFGHIJKLMNOP"),
    "1-16": [str(number) for number in range(1, 17)],
}


@dataclass(frozen=True)
class Sample:
    name: str
    look: Look
    size: int = 9
    alphabet: str = "1-G"
    placed: int = 0
    mistakes: int = 0
    marks: int = 0
    # In degrees; a sample with none is a screenshot.
    turn: float | None = None
    has_tall_boxes: bool = False
    is_killer: bool = False


TESTED = [
    Sample("newspaper.jpg", LOOKS["paper"], turn=8),
    Sample("upside-down.jpg", LOOKS["paper"], turn=172),
    Sample("handwritten.jpg", LOOKS["paper"], placed=14, mistakes=1, marks=4, turn=-84),
    Sample("light.png", LOOKS["light"], placed=12, marks=10),
    Sample("dark.webp", LOOKS["dark"], placed=12, mistakes=1, marks=10),
    Sample("weight.png", LOOKS["weight"], placed=10),
    Sample("tiles.gif", LOOKS["tiles"], size=4),
    Sample("tall-boxes.png", LOOKS["open"], size=6, placed=3, has_tall_boxes=True),
    Sample("twelve.png", LOOKS["light"], size=12, alphabet="1-16"),
    Sample("sixteen.png", LOOKS["weight"], size=16, alphabet="0-F"),
    Sample("killer.png", LOOKS["weight"], is_killer=True),
    Sample("small.png", LOOKS["small"], placed=8, marks=30),
    Sample("bare.png", LOOKS["bare"], placed=8, marks=6),
    Sample("ground.png", LOOKS["ground"], placed=8, mistakes=1, marks=30),
    Sample("letters.png", LOOKS["weight"], size=16, alphabet="A-P"),
]


def any_sample(number: int, random: Random) -> Sample:
    name = random.choice([*LOOKS, "paper", "paper"])
    size = 9 if name == "bare" else random.choice([4, 6, 12, 16] + [9] * 8)
    turn = random.choice([0, 0, 0, 90, 180, 270, 35]) + random.gauss(0, 7)
    placed = random.choice([0, 1, size // 2, size, size * size // 3])
    height = LOOKS[name].height * random.uniform(0.83, 1.2)
    return Sample(
        f"{name}-{number}.{'jpg' if name == 'paper' or random.random() < 0.3 else 'png'}",
        replace(LOOKS[name], scale=random.uniform(0.7, 2), height=height),
        size,
        random.choice(list(ALPHABETS)) if size > 9 else "1-G",
        placed,
        mistakes=min(placed, random.randint(0, 1)),
        marks=random.choice([0, size, size * size]) if size == 9 else 0,
        turn=turn if name == "paper" else None,
    )


class Board:
    """A generated puzzle, part played."""

    def __init__(self, sample: Sample, whydoku: str, random: Random) -> None:
        self.sample, self.random = sample, random
        size, seed = sample.size, str(random.randrange(10**6))
        command = [whydoku, "generate", "--size", str(size), "--seed", seed, "--level", "easy"]
        givens = subprocess.check_output(command, text=True).split()[0]
        solution = subprocess.check_output([whydoku, "solve", givens], text=True).split()[0]
        self.box = BOXES[size]
        if sample.has_tall_boxes:
            self.box = self.box[::-1]
            givens, solution = (
                "".join(it[at::size] for at in range(size)) for it in (givens, solution)
            )
        if sample.is_killer:
            givens = "".join(it if cell % 7 == 0 else "." for cell, it in enumerate(givens))
        self.givens, self.solution = givens, solution
        empty = [cell for cell, given in enumerate(givens) if given == "."]
        random.shuffle(empty)
        self.placed = {cell: solution[cell] for cell in empty[: sample.placed]}
        for cell in empty[: sample.mistakes]:
            self.placed[cell] = random.choice(LINE_FORM[:size].replace(solution[cell], ""))
        self.marked = empty[sample.placed :][: sample.marks]

    def draw(self, fonts: tuple[Path, Path, Path]) -> Image.Image:
        look, size, random = self.sample.look, self.sample.size, self.random
        cell = round(look.scale * 500 / max(size, 6) ** 0.8 / 9**0.2)
        image = Image.new("RGB", (size * cell + 12, size * cell + 12), look.page)
        draw = ImageDraw.Draw(image)
        selected = random.randrange(size * size)
        for at in range(size * size):
            x, y = 6 + at % size * cell, 6 + at // size * cell
            is_lit = at % size == selected % size or at // size == selected // size
            ground = look.selected if at == selected else look.lit if is_lit else None
            if self.givens[at] != "." and look.given_ground:
                ground = look.given_ground
            gap = cell * look.gap
            tile = (x + gap, y + gap, x + cell - gap, y + cell - gap)
            draw.rounded_rectangle(tile, 3 * gap, ground or look.ground)
            self.write(draw, at, (x + cell / 2, y + cell / 2), cell, fonts)
        self.rule(draw, cell)
        return image

    def write(
        self,
        draw: ImageDraw.ImageDraw,
        at: int,
        middle: tuple[float, float],
        cell: int,
        fonts: tuple[Path, Path, Path],
    ) -> None:
        look, random = self.sample.look, self.random
        regular, bold, hand = fonts
        symbols = dict(zip(LINE_FORM, ALPHABETS[self.sample.alphabet], strict=True))
        height = cell * min(look.height, 0.62 if self.sample.alphabet == "1-16" else 1)
        is_paper = self.sample.turn is not None

        def put(text: str, right: float, down: float, ink: str, font: Font) -> None:
            left, top, end, bottom = font.getbbox(text)
            x, y = middle[0] + right * cell, middle[1] + down * cell
            draw.text((x - (left + end) / 2, y - (top + bottom) / 2), text, ink, font)

        is_lit = look.disc is not None and self.placed.get(at, self.givens[at]) == self.solution[0]
        if is_lit:
            draw.circle(middle, 0.44 * cell, look.disc)
        if self.givens[at] != ".":
            font = Font(bold if look.is_bold else regular, height)
            put(symbols[self.givens[at]], 0, 0, look.ground if is_lit else look.given, font)
        elif at in self.placed:
            font = Font(hand, cell * 0.8) if is_paper else Font(regular, height)
            right, down = (random.gauss(0, 0.04 * is_paper) for _ in range(2))
            ink = (self.placed[at] != self.solution[at] and look.wrong) or look.player
            put(symbols[self.placed[at]], right, down, look.ground if is_lit else ink, font)
        elif at in self.marked:
            font = Font(hand if is_paper else regular, cell * min(0.29, 0.6 * look.height))
            count = random.randint(1, 6 if len(self.marked) > 20 and not is_paper else 3)
            for mark in random.sample(range(3 if is_paper else 9), count):
                put(str(mark + 1), (mark % 3 - 1) * 0.29, (mark // 3 - 1) * 0.29, look.player, font)
        if self.sample.is_killer and at % 3 == 0:
            x, y = middle[0] - 0.42 * cell, middle[1] - 0.42 * cell
            draw.rectangle((x, y, x + 0.84 * cell, y + 0.84 * cell), outline=look.thin)
            put(str(random.randint(3, 24)), -0.28, -0.3, look.given, Font(regular, cell * 0.22))

    def rule(self, draw: ImageDraw.ImageDraw, cell: int) -> None:
        look, size = self.sample.look, self.sample.size
        lines = range(size + 1) if look.has_border else range(1, size)
        for is_heavy, ink in ((False, look.thin), (True, look.heavy)):
            width = max(1, round(cell * (0.05 if is_heavy else 0.018)))
            for line in lines if ink else ():
                at, end = 6 + line * cell, 6 + size * cell
                if (line % self.box[0] == 0) == is_heavy:
                    draw.line((6, at, end, at), ink, width)
                if (line % self.box[1] == 0) == is_heavy:
                    draw.line((at, 6, at, end), ink, width)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("packages", type=Path, help="the node_modules with the fonts")
    parser.add_argument("whydoku", help="the command, to generate puzzles")
    parser.add_argument("--count", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[1] / "tests/pictures")
    options = parser.parse_args()
    random = Random(options.count)
    options.out.mkdir(exist_ok=True)

    def font(family: str, weight: int) -> Path:
        return Path(
            options.packages, f"@fontsource/{family}/files/{family}-latin-{weight}-normal.woff"
        )

    rows = []
    for sample in [any_sample(number, random) for number in range(options.count)] or TESTED:
        family = random.choice(["figtree", "hind", "heebo", "karla", "spectral", "sarabun"])
        fonts = font(family, 400), font(family, 700), font(random.choice(["mali", "itim"]), 400)
        board = Board(sample, options.whydoku, random)
        image, text = board.draw(fonts), Font(fonts[0], 20)
        if sample.turn is None:
            image = screenshot(image, sample.look, sample.size, text)
        else:
            solved = Board(replace(sample, placed=0, marks=0), options.whydoku, random)
            solved.givens = solved.solution
            pixels = photograph(image, solved.draw(fonts), sample.turn, text, random)
            image = Image.fromarray(pixels.astype(np.uint8))
        image.save(options.out / sample.name, quality=70)
        placed = "".join(board.placed.get(cell, ".") for cell in range(sample.size**2))
        rows.append(f"{sample.name}\t{board.givens}\t{placed}\n")
    (options.out / "expected.tsv").write_text("".join(rows))


if __name__ == "__main__":
    main()
