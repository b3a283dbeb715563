"""Writes the outlines that pictures draw their symbols with, from the page's font.

After `npm install` and `pip install fonttools==4.69.1 brotli==1.2.1`, run it from anywhere.
"""

from pathlib import Path
from string import ascii_letters, ascii_uppercase, digits, punctuation

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.ttLib import TTFont

HERE = Path(__file__).resolve().parent
FONT = "node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
SYMBOLS = digits + ascii_uppercase[:16]
CLUES = digits + ascii_letters + punctuation + " \N{MULTIPLICATION SIGN}÷°"
# The weights that look.json names. Clues are written in 600.
WEIGHTS = {400: SYMBOLS, 600: CLUES, 700: SYMBOLS}
HEADING = """\
# Outlines from Inter, copyright 2016 The Inter Project Authors, under the licence in OFL.txt.
# Made by outlines.py. Weight, character, advance and SVG path, in 2048ths of an em, y upwards.
"""


def main() -> None:
    font = TTFont(HERE.parents[2] / FONT)
    names = font.getBestCmap()
    lines = [HEADING]
    for weight, characters in WEIGHTS.items():
        glyphs = font.getGlyphSet(location={"wght": weight})
        for character in characters:
            glyph = glyphs[names[ord(character)]]
            pen = SVGPathPen(glyphs, ntos=lambda number: str(round(number)))
            glyph.draw(pen)
            lines.append(f"{weight}|{character}|{round(glyph.width)}|{pen.getCommands()}\n")
    (HERE / "outlines.txt").write_text("".join(lines))


if __name__ == "__main__":
    main()
