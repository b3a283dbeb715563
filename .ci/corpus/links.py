"""How many hand-set links are read whole, and that none gets a verdict or a step that its stored
solution contradicts, with that solution or without.

With `--all`, every link is also solved directly and explained, and not one in forty.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

FOLDER = Path(os.environ["SHARED"], "links")
# Where chains go on for long, the first steps are enough to show a rule misread.
MOST_STEPS = "30"
PREFACE = ("title", "author", "ruleset", "solution", "artwork")
# Blank boards with no prose and no solution, which really have several.
TEMPLATES = ("SudokuMaker 94", "SudokuMaker 95")
LEAST_WHOLE = {"with a solution": 0.38, "with it taken out": 0.32, "SudokuMaker": 0.30}

# A link's name, its solution or "-", and the link.
Row = list[str]
WRITTEN: dict[str, str] = {}


def run(arguments: list[str], lines: list[str], program: str = os.environ["WHYDOKU"]) -> list[str]:
    if not lines:
        return []
    ran = subprocess.run(
        [program, *arguments],
        input="\n".join(lines),
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    records = ran.stdout.removesuffix("\n").split("\n")
    if len(records) != len(lines):
        sys.exit(f"{arguments}: {len(records)} records for {len(lines)} lines")
    return records


def written(links: list[str]) -> list[dict[str, Any]]:
    """Each link as f-puzzles' JSON, which is empty if it is refused. Each is read only once."""
    new = [link for link in dict.fromkeys(links) if link not in WRITTEN]
    WRITTEN.update(zip(new, run(["convert", "--to", "fpuzzles"], new), strict=True))
    return [json.loads(WRITTEN[link]) if WRITTEN[link].startswith("{") else {} for link in links]


def bare(puzzle: dict[str, Any]) -> str:
    """A whole puzzle with no prose or solution, or else why there is none."""
    if not puzzle or "unread" in puzzle:
        return "unread" if puzzle else "refused"
    return json.dumps({key: puzzle[key] for key in puzzle if key not in PREFACE})


def is_true(record: dict[str, Any], name: str, solution: str) -> bool:
    if name in TEMPLATES:
        return bool(record["verdict"] == "multiple")
    if record["verdict"] == "unknown":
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


def makers() -> tuple[list[Row], list[Row]]:
    """SudokuMaker's links, and those that store a solution as they are written without it."""
    links = (FOLDER / "sudokumaker.txt").read_text("utf-8").split()
    rows, unsolved = [], []
    for at, puzzle in enumerate(written(links)):
        digits = puzzle.pop("solution", [0])
        solution = "".join(map(str, digits)) if all(0 < it < 10 for it in digits) else "-"
        rows.append([f"SudokuMaker {at + 1}", solution, links[at]])
        if solution != "-":
            unsolved.append([f"SudokuMaker {at + 1} unsolved", solution, json.dumps(puzzle)])
    return rows, unsolved


def faults_in_steps(rows: list[Row], explained: set[str]) -> list[str]:
    """A whole puzzle that was explained with its solution has the same steps without it."""
    keys = [bare(it) for it in written([row[2] for row in rows])]
    rows = [row for row, key in zip(rows, keys, strict=True) if key not in explained]
    explained.update(set(keys) - {"unread"})
    explain = ["explain", "--json", "--compact", "--max-steps", MOST_STEPS]
    traces = run(explain, [row[2] for row in rows])
    return [
        f"{row[0]} in its steps ({audit})"
        for row, trace, audit in zip(rows, traces, run(["verify"], traces), strict=True)
        if not follows(json.loads(trace), row[1]) or audit != "ok"
    ]


def answers(rows: list[Row], known: dict[str, dict[str, Any]]) -> list[dict[str, Any]]:
    """What each is answered as written, with no prose or solution. Each is solved only once."""
    keys = [bare(it) for it in written([row[2] for row in rows])]
    new = sorted(set(keys) - set(known))
    known.update(zip(new, map(json.loads, run(["solve", "--json"], new)), strict=True))
    return [known[key] for key in keys]


def faults_as_linked(solved: list[tuple[Row, dict[str, Any]]]) -> list[str]:
    direct = map(json.loads, run(["solve", "--json"], [row[2] for row, _ in solved]))
    return [
        f"{row[0]} as written"
        for (row, a), b in zip(solved, direct, strict=True)
        if a["verdict"] != b["verdict"] or (a["verdict"] != "unknown" and a != b)
    ]


def main() -> None:
    step = 1 if "--all" in sys.argv else 40
    table = (FOLDER / "sudokupad.tsv").read_text("utf-8")
    pads = [line.split("	") for line in table.splitlines()]
    stored = [row for row in pads if row[1] != "-"]
    script = str(Path(__file__).with_name("unsolved.mjs"))
    links = run([script], [row[2] for row in stored], "node")
    unsolved = [[f"{row[0]} unsolved", row[1], it] for row, it in zip(stored, links, strict=True)]
    made, made_unsolved = makers()
    sets = {
        "with a solution": stored,
        "with it taken out": unsolved,
        "with none stored": [row for row in pads if row[1] == "-"][:: min(step, 8)],
        "SudokuMaker": made,
        "SudokuMaker, as written without a solution": made_unsolved,
    }
    faults = []
    known: dict[str, dict[str, Any]] = {"unread": {"verdict": "unknown"}, "refused": {"error": ""}}
    explained: set[str] = set()
    for name, rows in sets.items():
        records = answers(rows, known)
        solved = [(row, it) for row, it in zip(rows, records, strict=True) if "error" not in it]
        faults += [row[0] for row, it in solved if not is_true(it, row[0], row[1])]
        faults += faults_as_linked(solved[::step])
        sample = [row for row, _ in solved[::step] if row[0] not in TEMPLATES]
        faults += faults_in_steps(sample, explained)
        whole = sum(it["verdict"] == "unique" for _, it in solved)
        share, refused = whole / max(len(rows), 1), len(rows) - len(solved)
        print(f"links, {name}: {whole} of {len(rows)} whole ({share:.1%}), {refused} refused")
        if share < LEAST_WHOLE.get(name, 0):
            faults.append(f"too few {name}")
    if faults:
        sys.exit(f"links: {faults}")
    print("links: nothing false")


main()
