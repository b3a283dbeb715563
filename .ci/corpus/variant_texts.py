"""Each variant's published link or id gives the same givens and rules as its JSON."""

import json
import os
import subprocess
import sys
from pathlib import Path


def read(texts: list[str]) -> list[str]:
    """Each puzzle in a form that ignores the order of cages and the numbers of regions."""
    command = [os.environ["WHYDOKU"], "convert", "--to", "fpuzzles"]
    ran = subprocess.run(
        command, input="\n".join(texts), capture_output=True, text=True, check=True
    )
    forms = []
    for line in ran.stdout.splitlines():
        puzzle = json.loads(line)
        for key in ("title", "author", "ruleset", "solution", "artwork"):
            puzzle.pop(key, None)
        cages = puzzle.get("killercage", [])
        puzzle["killercage"] = sorted(
            (sorted(cage["cells"]), cage.get("value", "")) for cage in cages
        )
        size = puzzle["size"]
        height = max(rows for rows in range(1, size) if size % rows == 0 and rows * rows <= size)
        regions = [
            cell.pop("region", row // height * height + column // (size // height))
            for row, cells in enumerate(puzzle["grid"])
            for column, cell in enumerate(cells)
        ]
        puzzle["regions"] = [regions.index(region) for region in regions]
        forms.append(json.dumps(puzzle, sort_keys=True))
    return forms


def main() -> None:
    lines = Path(os.environ["SHARED"], "variants", "puzzles.jsonl").read_text("utf-8").splitlines()
    entries = [entry for entry in map(json.loads, lines) if entry.get("text")]
    from_text = read([entry["text"] for entry in entries])
    from_json = read([json.dumps(entry["puzzle"]) for entry in entries])
    pairs = zip(entries, from_text, from_json, strict=True)
    if misread := [entry["name"] for entry, text, stated in pairs if text != stated]:
        sys.exit(f"misread from their texts: {misread}")
    print(f"variant texts: {len(entries)} give the same puzzle as their JSON")


main()
