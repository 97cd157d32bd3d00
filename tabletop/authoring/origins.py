"""Reads any source of cards into one form: a table, and perhaps images for its rows."""

import contextlib
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Final

import attrs

from tabletop.content.files import own_folder, read_text
from tabletop.errors import InputError
from tabletop.exchange import sheets, simulator
from tabletop.exchange.card_lists import is_table, list_as_sheet
from tabletop.exchange.headings import WORDS, bare_key, heading_key
from tabletop.exchange.images import IMAGE_SUFFIXES, MOST_IMAGES, file_within, images_among, read_image_file
from tabletop.exchange.sheets import Row, Sheet
from tabletop.kit.cards import MOST_CELLS_A_SIDE, Art
from tabletop.paths import link_out_of

LIST_SUFFIXES: Final = (".txt", ".cod", ".dec", ".dek", ".deck")
SUFFIXES: Final = (*sheets.SUFFIXES, *LIST_SUFFIXES, ".json", *IMAGE_SUFFIXES)
_CARD_SHAPE: Final = 63.5 / 88.9
_BACK: Final = re.compile(r"[\W_]*(card[\W_]*)?back[\W_]*", re.IGNORECASE)
_COPIES: Final = re.compile(r"(?P<name>.+?)[\s_-]+\[?x(?P<copies>\d{1,4})\]?", re.IGNORECASE)


@attrs.frozen
class Origin:
    """Where a game's cards come from, and how the user has said to read them."""

    file: Path
    # By column, where it differs from the guess.
    meanings: dict[str, str] = attrs.Factory(dict)
    # For one image: its cells across and down, and how many are cards, or 0 for the usual.
    grid: tuple[int, int, int] | None = None
    # For a saved object: the file that the user gave for each address.
    pictures: dict[str, Path] = attrs.Factory(dict)
    # For a folder: the names of the only files to take, if not all.
    only: tuple[str, ...] = ()


@attrs.frozen
class Stock:
    sheet: Sheet
    # By a row's place, its face and its back. Their files are where the user has them.
    arts: dict[int, tuple[Art | None, Art | None]] = attrs.Factory(dict)
    # The addresses of images that the user has yet to supply.
    missing: tuple[str, ...] = ()
    grid: tuple[int, int, int] | None = None


def read_stock(origin: Origin) -> Stock:
    file, suffix = origin.file, origin.file.suffix.lower()
    if file.is_dir():
        return _image_folder(origin)
    if suffix in IMAGE_SUFFIXES:
        return _card_sheet(origin)
    if suffix == ".json":
        return _saved_object(origin)
    if suffix in (".xls", ".ods", ".numbers", ".pdf", ".docx"):
        raise InputError(f"{file}: This kind of file cannot be read. Save its cards as XLSX or CSV.")
    if suffix in LIST_SUFFIXES:
        text = read_text(file, own_folder(file), sheets.MOST_BYTES)
        if not is_table(text):
            return Stock(list_as_sheet(file, text))
    return Stock(_joined(sheets.read_sheets(file)))


def _joined(tabs: Sequence[Sheet]) -> Sheet:
    """Each of a workbook's tabs that names its cards is a deck."""
    named = [tab for tab in tabs if any(bare_key(column) in WORDS["name"] for column in tab.columns)]
    if not named:
        # The first tab may only be a few words about the others.
        fullest = max(tabs, key=lambda tab: len(tab.columns) * len(tab.rows))
        named = [tab for tab in tabs if tab.columns == fullest.columns]
    notes = [note for tab in named for note in tab.notes]
    others = [tab.rows[0].tab for tab in tabs if tab.rows and not any(tab is each for each in named)]
    notes += [
        f"{tabs[0].file.name}, sheet '{name}': It has no column of names, so it is not read."
        for name in others
    ]
    if len(named) == 1:
        return named[0]._replace(notes=tuple(notes))
    first_words: dict[str, str] = {}
    headings = [_shared_headings(tab, first_words) for tab in named]
    deck = first_words.get("deck", "deck")
    columns = tuple(dict.fromkeys([*(column for own in headings for column in own), deck]))
    if len(columns) > sheets.MOST_COLUMNS + 1:
        raise InputError(f"{tabs[0].file}: A workbook has at most {sheets.MOST_COLUMNS} different columns.")
    rows = []
    for tab, own in zip(named, headings, strict=True):
        for row in tab.rows:
            cells = dict(zip(own, row.cells, strict=True))
            cells[deck] = cells.get(deck) or row.tab
            rows.append(row._replace(cells=tuple(cells.get(column, "") for column in columns)))
    return Sheet(tabs[0].file, columns, tuple(rows), tuple(notes))


def _shared_headings(tab: Sheet, first_words: dict[str, str]) -> list[str]:
    """One tab's `Title` is another's `Name`, so each meaning goes by the first word that was used for it."""
    own, keys = [column.lower() for column in tab.columns], [heading_key(column) for column in tab.columns]
    for meaning, words in WORDS.items():
        for place in [keys.index(word) for word in words if word in keys][:1]:
            if first_words.setdefault(meaning, own[place]) not in own:
                own[place] = first_words[meaning]
    return own


def _image_folder(origin: Origin) -> Stock:
    files = [file for file in images_among([origin.file]) if not origin.only or file.name in origin.only]
    if len(files) > MOST_IMAGES:
        raise InputError(f"{origin.file}: This folder holds more than {MOST_IMAGES:,} pictures. Split it.")
    usable, notes = [], []
    for file in files:
        try:
            if out := link_out_of(origin.file, file):
                raise InputError(str(out))
            read_image_file(file)
            usable.append(file)
        except InputError as error:
            notes.append(str(error))
    back = next((Art(str(file)) for file in usable if _BACK.fullmatch(file.stem)), None)
    faces, rows = [file for file in usable if not (back and back.file == str(file))], []
    if not faces:
        raise InputError("\n".join([f"{origin.file}: This folder holds no pictures of cards.", *notes]))
    for number, file in enumerate(faces, 1):
        counted = _COPIES.fullmatch(file.stem)
        name = " ".join((counted["name"] if counted else file.stem).replace("_", " ").split())
        rows.append(Row(number, (name, counted["copies"] if counted else "1")))
    sheet = Sheet(origin.file, ("name", "copies"), tuple(rows), tuple(notes))
    return Stock(sheet, {place: (Art(str(file)), back) for place, file in enumerate(faces)})


def _card_sheet(origin: Origin) -> Stock:
    file, notes = origin.file, []
    w, h = read_image_file(file)[2]
    grids = [
        (simulator.ACROSS, simulator.DOWN),
        *((across, down) for across in range(1, 11) for down in range(1, 8)),
    ]
    # Of the grids whose cells are nearly the shape of a card, the usual one, or else the coarsest.
    across, down = min(grids, key=lambda grid: int(abs(w / grid[0] / (h / grid[1]) / _CARD_SHAPE - 1) / 0.08))
    across, down, count = origin.grid or (across, down, 0)
    if not (
        0 < across <= MOST_CELLS_A_SIDE and 0 < down <= MOST_CELLS_A_SIDE and 0 <= count <= across * down
    ):
        raise InputError(
            f"{file}: A sheet has 1 to {MOST_CELLS_A_SIDE} cells a side, and no more cards than cells."
        )
    if origin.grid is None:
        notes.append(f"{file.name}: It is taken to be {across} cards across and {down} down.")
    if not count:
        usual = (across, down) == (simulator.ACROSS, simulator.DOWN)
        count = across * down - usual
        notes += [f"{file.name}: Its last cell is taken to be the hidden face, and not a card."] * usual
    rows = tuple(Row(place + 1, (f"Card {place + 1}" if count > 1 else file.stem,)) for place in range(count))
    arts: dict[int, tuple[Art | None, Art | None]] = {
        place: (Art(str(file), across, down, place), None) for place in range(count)
    }
    return Stock(Sheet(file, ("name",), rows, tuple(notes)), arts, grid=(across, down, count))


def _saved_object(origin: Origin) -> Stock:
    cards, notes = simulator.read_saved_object(origin.file)
    found: dict[str, Path | None] = {}

    def art(cell: simulator.Cell | None) -> Art | None:
        if cell and cell.address not in found:
            found[cell.address] = origin.pictures.get(cell.address)
            for name in simulator.file_names(cell.address):
                with contextlib.suppress(InputError):
                    found[cell.address] = found[cell.address] or file_within(origin.file.parent, name)
        return Art(str(found[cell.address]), *cell[1:]) if cell and found[cell.address] else None

    unnamed: dict[object, str] = {}
    rows = []
    for number, card in enumerate(cards, 1):
        name = card.name or unnamed.setdefault(card.face or number, f"Card {len(unnamed) + 1}")
        rows.append(Row(number, (name, card.text, card.deck)))
    arts = {place: (art(card.face), art(card.back)) for place, card in enumerate(cards)}
    missing = tuple(address for address, file in found.items() if file is None)
    notes += [
        f"{origin.file.name}: The picture at {address[:200]} is never fetched. "
        f"Save it beside this file as '{simulator.file_names(address)[0][:100]}'."
        for address in missing
    ]
    return Stock(Sheet(origin.file, ("name", "text", "deck"), tuple(rows), tuple(notes)), arts, missing)
