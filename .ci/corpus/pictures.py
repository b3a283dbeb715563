"""Measures `whydoku scan` on labelled pictures: see docs/performance.md."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "scan" / "train"))
from split import Picture, pictures

SYMBOLS = ".123456789ABCDEFG"
# The least share of whole boards for each kind of picture.
TARGETS = {"newspaper": 0.95, "handwritten": 0.85, "screen": 0.90, "paper": 0.0}
MOST_SILENT = 0.03
MOST_MARKED = 3


@dataclass
class Result:
    picture: Picture
    wrong: list[int]
    doubtful: list[int]
    is_unique: bool
    is_refused: bool

    @property
    def kind(self) -> str:
        folder = self.picture.path.parent.name
        return self.picture.path.name.split("-")[0] if folder == "wild" else folder

    @property
    def is_silently_wrong(self) -> bool:
        return not self.is_refused and not set(self.wrong) <= set(self.doubtful)


def result(picture: Picture, line: str) -> Result:
    record = json.loads(line)
    read = list(record.get("puzzle", ""))
    for placed in record.get("placed", []):
        read[placed["cell"]] = SYMBOLS[placed["digit"]]
    expected = picture.digits.replace("?", ".")
    is_other_size = len(read) != len(expected)
    wrong = [cell for cell, digit in enumerate(expected) if is_other_size or read[cell] != digit]
    return Result(picture, wrong, record.get("doubtful", []), record.get("unique", False), not read)


def main() -> None:
    everything = pictures(Path(os.environ["SHARED"]) / "pictures")
    chosen = [it for it in everything if "--all" in sys.argv or not it.is_trained_on]
    command = [os.environ["WHYDOKU"], "scan", "--json", *(str(it.path) for it in chosen)]
    lines = subprocess.run(command, capture_output=True, text=True, check=False).stdout.splitlines()
    results = [result(*pair) for pair in zip(chosen, lines, strict=True)]
    for it in results:
        if it.wrong:
            cells = "no grid" if it.is_refused else f"cells {it.wrong[:8]}"
            print(f"  {it.picture.path.name}: {cells}{', unmarked' * it.is_silently_wrong}")
    is_met = True
    for kind, target in TARGETS.items():
        some = [it for it in results if it.kind == kind]
        right, unique = sum(not it.wrong for it in some), sum(it.is_unique for it in some)
        print(
            f"{kind}: {right} of {len(some)} boards right; {unique} have givens with one solution"
        )
        is_met &= right >= target * len(some)
    silent = sum(it.is_silently_wrong for it in results)
    marked = sum(len(it.doubtful) for it in results) / len(results)
    print(
        f"{silent} of {len(results)} have an unmarked wrong cell; {marked:.2f} cells marked a board"
    )
    if not (is_met and silent < MOST_SILENT * len(results) and marked <= MOST_MARKED):
        sys.exit("a target is missed")


if __name__ == "__main__":
    main()
