"""Feeds mutated card files to the importer: `python benchmarks/fuzz_imports.py --seconds 90`.

Each must be refused, or give a game that loads with the same cards, and quickly either way. Findings are
kept as files.
"""

import argparse
import io
import json
import os
import re
import sys
import tempfile
import time
import zipfile
from collections import Counter
from pathlib import Path
from random import Random

from tabletop.authoring.content_sheets import SheetChanges
from tabletop.authoring.draft import VariantDraft
from tabletop.authoring.links import import_cards
from tabletop.authoring.origins import Origin
from tabletop.catalog import find_game, prepare
from tabletop.errors import InputError
from tabletop.exchange.sheet_writing import csv_bytes, xlsx_bytes
from tabletop.exchange.sheets import read_sheets

GIF = b"GIF89a\x01\0\x01\0\x80\0\0\0\0\0\xff\xff\xff,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;"
JUNK = (
    *("", " ", "\n", "\t", ",", ";", '"', "'", "\\", "#", "<", "{x}", "[", "&a", "*a", "~", "<<", "=1+1"),
    *("0", "-1", "2.5", "1,200", "1e999", "nan", "9" * 5000, "²", "٣", "x" * 2000, "名", "İ", "ß", "🂡"),
    *("\0", "\x85", "\u2028", "\uffff", "\\ud800", "\\u0000", "null", "true", "[]", "{}", "../a.gif"),
    *("name", "source", "source_", "id", "qty", "deck", "Total", "sep=", "a.b"),
)
SLOW_SECONDS = 3


def samples() -> dict[str, bytes]:
    rows = [
        ["id", "Name", "Qty", "Cost", "Colour", "Art", "Power", "Text"],
        ["owl", "Owl, the Wise", "3", "2", "red", "a.gif", "1.5", 'Say "who"\nfor {power}.'],
        ["hare", "Hare", "2", "0", "#112233", "", "3", ""],
    ]
    ferox = [["Name", "Cost", "Copies", "tribes", "Text"], ["Fight", "2", "3", "[]", "Hit {amount}."]]
    sheets = {"1": {"FaceURL": "a.gif", "BackURL": "a.gif", "NumWidth": 2, "NumHeight": 2}}
    card = {"Name": "Card", "Nickname": "Owl", "Description": "Hoot", "CardID": 100}
    deck = {"Name": "Deck", "DeckIDs": [100, 101], "CustomDeck": sheets, "ContainedObjects": [card, {}]}
    return {
        "cards.csv": csv_bytes(rows),
        "cards.xlsx": xlsx_bytes({"Birds": rows, "Beasts": [["Title", "Count"], ["Mole", 2]]}),
        "ferox.csv": csv_bytes(ferox),
        "list.txt": b"Deck\n3 Owl, the Wise (ABC) 12\nHare x2 #quick\n2 Agent 47\nSB: 1 Mole\n",
        "list.cod": b'<cockatrice_deck><zone name="main"><card number="3" name="Owl"/></zone>'
        b"</cockatrice_deck>",
        "object.json": json.dumps({"ObjectStates": [deck]}).encode(),
        "sheet.gif": GIF,
    }


def mutant(data: bytes, rng: Random) -> bytes:
    if data.startswith(b"PK") and rng.random() < 0.9:
        out = io.BytesIO()
        with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out, "w") as new:
            target = rng.choice([name for name in old.namelist() if re.search("sheet|workbook|shared", name)])
            for name in old.namelist():
                new.writestr(name, mutant(old.read(name), rng) if name == target else old.read(name))
        return out.getvalue()
    # Whole words are swapped, so that most mutants get past the parser.
    parts = re.split(rb"(\w+)", data)
    for _ in range(rng.choice((1, 1, 2, 4))):
        place, junk = rng.randrange(len(parts) // 2) * 2 + (rng.random() < 0.85), rng.choice(JUNK).encode()
        parts[place] = rng.choice((junk, junk, parts[place] + junk, rng.choice(parts), rng.randbytes(1)))
    return b"".join(parts)


def verdict(file: Path) -> str:
    start, out = time.process_time(), file.parent / "game"
    draft = cards = None
    try:
        if file.stem == "ferox":
            draft = VariantDraft(find_game("ferox"))
            draft.folder = out
            SheetChanges(draft, read_sheets(file)).apply(replace=False, playable=True)
        else:
            cards = import_cards(Origin(file), out).cards
    except InputError:
        draft = None
    if time.process_time() - start > SLOW_SECONDS:
        raise TimeoutError
    # From here on even a refusal is a finding, since the importer wrote these files.
    if cards:
        assert prepare(find_game(out)).content.value.cards == cards, "it loads with other cards"
    elif draft:
        prepare(draft.game, out if out.exists() else None)
    return "imported" if cards or draft else "refused"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=90)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rng, end, originals = Random(args.seed), time.monotonic() + args.seconds, list(samples().items())
    tally: Counter[str] = Counter()
    while time.monotonic() < end:
        name, original = rng.choice(originals)
        data = mutant(original, rng)
        with tempfile.TemporaryDirectory() as folder:
            os.environ["TABLETOP_HOME"] = str(Path(folder, "home"))
            Path(folder, "a.gif").write_bytes(GIF)
            Path(folder, name).write_bytes(data)
            try:
                tally[verdict(Path(folder, name))] += 1
            except Exception as error:
                tally["findings"] += 1
                with tempfile.NamedTemporaryFile(prefix="fuzz-", suffix=f"-{name}", delete=False) as file:
                    file.write(data)
                print(f"{file.name}: {error!r:.200}")
    print(dict(tally))
    return int(tally["findings"] > 0)


if __name__ == "__main__":
    sys.exit(main())
