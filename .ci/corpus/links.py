"""No hand-set link gets a verdict or a step that its stored solution contradicts.

With `--all`, every link is explained, and not one in twenty.
"""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any

FOLDER = Path(os.environ["SHARED"], "links")
# Where chains go on for long, the first steps are enough to show a rule misread.
MOST_STEPS = "30"


def run(arguments: list[str], lines: list[str]) -> list[str]:
    command = [os.environ["WHYDOKU"], *arguments]
    ran = subprocess.run(
        command, input="\n".join(lines), capture_output=True, encoding="utf-8", check=False
    )
    records = ran.stdout.removesuffix("\n").split("\n")
    if len(records) != len(lines):
        sys.exit(f"{arguments}: {len(records)} records for {len(lines)} lines")
    return records


def is_true(record: dict[str, Any], solution: str) -> bool:
    if "error" in record or record["verdict"] == "unknown":
        return True
    return record["verdict"] == "unique" and solution in ("-", record["solution"])


def follows(trace: dict[str, Any], solution: str) -> bool:
    def holds(candidate: dict[str, int]) -> bool:
        return solution[candidate["cell"]] == str(candidate["digit"])

    if "error" in trace:
        return True
    if trace["result"] == "none" or trace.get("stop") == "multiple":
        return False
    if solution == "-":
        return not trace.get("unread") or "solution" in trace or not trace["steps"]
    return all(
        all(map(holds, step.get("place", []))) and not any(map(holds, step.get("eliminate", [])))
        for step in trace["steps"]
    )


def main() -> None:
    table = (FOLDER / "sudokupad.tsv").read_text("utf-8")
    rows = [line.split("\t") for line in table.splitlines()]
    makers = (FOLDER / "sudokumaker.txt").read_text("utf-8").split()
    rows += [[f"SudokuMaker {at}", "-", link] for at, link in enumerate(makers, 1)]
    solved = [json.loads(line) for line in run(["solve", "--json"], [row[2] for row in rows])]
    false = [row[0] for row, it in zip(rows, solved, strict=True) if not is_true(it, row[1])]

    read = [(row, it) for row, it in zip(rows, solved, strict=True) if "error" not in it]
    written = run(["convert", "--to", "fpuzzles"], [row[2] for row, _ in read])
    again = map(json.loads, run(["solve", "--json"], written))
    false += [f"{row[0]} as written" for (row, a), b in zip(read, again, strict=True) if a != b]

    sample = [row for row, _ in read[:: 1 if "--all" in sys.argv else 20]]
    explain = ["explain", "--json", "--compact", "--max-steps", MOST_STEPS]
    traces = run(explain, [row[2] for row in sample])
    for row, trace, audit in zip(sample, traces, run(["verify"], traces), strict=True):
        if not follows(json.loads(trace), row[1]) or audit != "ok":
            false.append(f"{row[0]} in its steps ({audit})")
    if false:
        sys.exit(f"said something false of: {false}")
    verdicts = Counter(record.get("verdict", "refused") for record in solved)
    print(f"links: {dict(verdicts)}; {len(sample)} explained, and nothing false")


main()
