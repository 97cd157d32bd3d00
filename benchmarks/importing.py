"""Times the `import` command on tables of several sizes, start-up included."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tabletop.exchange.sheet_writing import csv_bytes, xlsx_bytes

HEADINGS = ("name", "qty", "type", "cost", "power", "health", "text", "flavour")


def seconds(folder: Path, count: int, suffix: str) -> float:
    rows = [HEADINGS]
    rows += [
        (f"Beast {n}", n % 2 + 1, f"Kind {n % 7}", n % 9, n % 5, n % 6, f"Draw {n} cards, then rest.", "Grr.")
        for n in range(count)
    ]
    file = folder / f"{count}{suffix}"
    file.write_bytes(csv_bytes(rows) if suffix == ".csv" else xlsx_bytes({"cards": rows}))
    times = []
    for attempt in range(3):
        started = time.monotonic()
        command = [sys.executable, "-m", "tabletop", "import", file, "--out", f"{file} {attempt}"]
        subprocess.run(
            command, check=True, capture_output=True, env=os.environ | {"TABLETOP_HOME": str(folder)}
        )
        times.append(time.monotonic() - started)
    return sorted(times)[1]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for suffix in (".csv", ".xlsx"):
            print(
                suffix,
                *(
                    f"{count:,} rows {seconds(Path(scratch), count, suffix):.2f} s;"
                    for count in (1, 5000, 10_000, 20_000)
                ),
            )
