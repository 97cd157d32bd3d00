"""Feeds mutated saves to the loader: `python benchmarks/fuzz_saves.py --seconds 120`.

Each must be refused, or open as a game that can be saved and opened again, and quickly either way. The
checksum is mended, so that mutations reach the code behind them. Findings are kept as files.
"""

import argparse
import contextlib
import gzip
import json
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random
from typing import Any

from tabletop.catalog import GameFolder, find_game
from tabletop.engine.changes import MatchPoint
from tabletop.errors import InputError
from tabletop.storage.container import member, read_contents
from tabletop.storage.document import checksum
from tabletop.storage.files import from_bytes, to_bytes
from tabletop.storage.plain import compact

TESTS = Path(__file__).parents[1] / "tests"
SAMPLES = {
    "ferox-format-1": "ferox",
    "duel-format-1": TESTS / "sample_games" / "duel",
    "free-format-2": "free",
}
JUNK = (
    *(None, True, False, 0, 1, -1, -2, 2, 99, 10**9, -(10**9), 10**30, 1.5, float("nan"), float("inf")),
    *("", "x", "\ud800", "\0", "x" * 5000, [], [[]], [0] * 5000, {}, {"map": []}, {"card": [1, "x", True]}),
)
SLOW_SECONDS = 3


def somewhere(value: Any, rng: Random) -> tuple[Any, Any]:
    """A list or dict within a value, and one of its keys. The ends of a history matter most."""
    while True:
        keys = list(value) if isinstance(value, dict) else [*range(len(value)), -1]
        key = -1 if isinstance(value, list) and rng.random() < 0.2 else rng.choice(keys)
        if not (value[key] and isinstance(value[key], dict | list)) or rng.random() < 0.1:
            return value, key
        value = value[key]


def mutate(value: Any, rng: Random) -> None:
    parent, key = somewhere(value, rng)
    match rng.randrange(6):
        case 0 if len(parent) > 1:
            del parent[key]
        case 1:
            other, other_key = somewhere(value, rng)
            parent[key] = json.loads(compact(other[other_key]))
        case 2 if isinstance(parent, list):
            parent.insert(key, json.loads(compact(parent[key])))
        case 3 if type(parent[key]) is int:
            parent[key] += rng.choice((-1, 1))
        case _:
            parent[key] = json.loads(compact(rng.choice(JUNK)))


def mutant(data: bytes, rng: Random) -> bytes:
    if rng.random() < 0.15:
        raw = bytearray(rng.choice((data, gzip.decompress(data))))
        start = rng.randrange(len(raw)) if rng.random() < 0.5 else len(raw) - rng.randrange(600)
        raw[start : start + rng.choice((0, 1, 10, len(raw)))] = rng.randbytes(rng.randrange(4))
        return bytes(raw)
    contents = read_contents(data)
    document: Any = contents.document
    journal = [json.loads(line) for line in contents.journal]
    targets = [document, document["content"], *[document["segments"]] * 3, journal or document]
    targets += [document[key] for key in ("archive", "packed") if key in document]
    for _ in range(rng.choice((1, 1, 1, 2, 4))):
        mutate(rng.choice(targets), rng)
    document["checksum"] = checksum(document)
    return b"".join(member(compact(part)) for part in (document, *journal))


def verdict(data: bytes, folder: GameFolder) -> str:
    start = time.process_time()
    try:
        game = from_bytes(data, folder)
    except InputError:
        game = None
    if time.process_time() - start > SLOW_SECONDS:
        raise TimeoutError
    if game is None:
        return "refused"
    match = game.match
    assert match.decision or match.outcome, "it neither waits nor has ended"
    assert all(choice.point < match.point for choice in match.choices), "a choice lies ahead"
    # A damaged chapter is refused when it is read.
    with contextlib.suppress(InputError):
        match.changes_since(MatchPoint(0, 0))
    assert from_bytes(to_bytes(game), folder).match.point == match.point, "it opens differently again"
    return "opened with a notice" if game.notice else "opened"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    samples = [
        ((TESTS / "fixtures" / f"{name}.tabletop").read_bytes(), find_game(game))
        for name, game in SAMPLES.items()
    ]
    rng, end = Random(args.seed), time.monotonic() + args.seconds
    tally: Counter[str] = Counter()
    while time.monotonic() < end:
        original, folder = rng.choice(samples)
        data = mutant(original, rng)
        try:
            tally[verdict(data, folder)] += 1
        except Exception as error:
            tally["findings"] += 1
            with tempfile.NamedTemporaryFile(prefix="fuzz-", suffix=".tabletop", delete=False) as file:
                file.write(data)
            print(f"{file.name} ({folder.id}): {error!r:.200}")
    print(dict(tally))
    return int(tally["findings"] > 0)


if __name__ == "__main__":
    sys.exit(main())
