"""Inputs that invite a false answer get the right one, or a refusal that names the cause."""

import csv
import os
import re
import subprocess
import sys
from pathlib import Path

FOLDER = Path(os.environ["SHARED"], "misreads")
VERDICTS = re.compile(r"\b(unique|multiple|none|solved)\b")


def fault_of(row: dict[str, str]) -> str | None:
    # By standard input, so that no word of the file's name can pass for the cause.
    ran = subprocess.run(
        [os.environ["WHYDOKU"], *row["command"].split()],
        input=(FOLDER / row["file"]).read_bytes(),
        capture_output=True,
        check=False,
    )
    records, message = ran.stdout.decode().splitlines(), ran.stderr.decode()
    if len(records) != 1:
        return f"{len(records)} records: {message}"
    is_right = row["right"] != "-" and row["right"] in records[0] and "\tmultiple" not in records[0]
    is_refused = (
        row["refusal"] != "-"
        and ran.returncode == 1
        and not VERDICTS.search(records[0])
        and re.search(row["refusal"], message)
    )
    return None if is_right or is_refused else f"{records[0][:200]}: {message}"


def main() -> None:
    with (FOLDER / "expected.tsv").open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
    if faults := [f"{row['file']}: {fault}" for row in rows if (fault := fault_of(row))]:
        sys.exit("\n".join(faults))
    print(f"misreads: all {len(rows)} are answered rightly, or refused for their cause")


main()
