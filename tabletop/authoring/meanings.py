"""What each column of a table means, and so what its cards are."""

import contextlib
import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Final, NamedTuple

import attrs

from tabletop.authoring.origins import Stock
from tabletop.content.problems import MOST_PROBLEMS_SHOWN, shorten
from tabletop.errors import InputError
from tabletop.exchange.headings import WORDS, bare_key, heading_key
from tabletop.exchange.images import IMAGE_SUFFIXES, MOST_IMAGES, file_within, is_drawing, read_image_file
from tabletop.exchange.sheets import Row, Sheet
from tabletop.exchange.svg import read_svg
from tabletop.kit.cards import MOST_CARDS, MOST_COPIES, Art, PlainCard

MEANINGS: Final = {
    "name": "Name",
    "copies": "Copies",
    "text": "Text",
    "kind": "Kind",
    "cost": "Cost",
    "image": "Picture",
    "back": "Picture on the back",
    "color": "Colour",
    "deck": "Deck",
    "id": "Id",
    "field": "Other value",
    "ignore": "Leave out",
}
_COLORS: Final = {
    "red": "#b8452f", "blue": "#2f86b8", "green": "#3d9150", "yellow": "#c9a820", "orange": "#d0762a",
    "purple": "#8a55b5", "pink": "#c8618f", "brown": "#82573a", "grey": "#6d737c", "gray": "#6d737c",
    "black": "#2b2a30", "white": "#b9b4a8",
}  # fmt: skip
_WHOLE: Final = re.compile(r"([+-]?\d+)[.,]0{1,2}")
_DECIMAL_COMMA: Final = re.compile(r"[+-]?\d+,\d+")
# Over a thousand, or a fraction, by where it was typed.
_GROUPED: Final = re.compile(r"[+-]?[1-9]\d{0,2}(([, \u202f]\d{3})+([.,]\d+)?|(\.\d{3})+,\d+)")
# These may as well head a card's own number.
_UNSURE_COUNTS: Final = ("amount", "num")
_COUNT: Final = re.compile(r"[x\u00d7]?\s*([0-9]{1,9})(?:[.,]0{1,2})?\s*[x\u00d7]?", re.IGNORECASE)


class Found(NamedTuple):
    card: PlainCard
    # From a column of ids, if there is one.
    key: str
    # Every other column, by its heading in lower case.
    cells: dict[str, str]


class Reading(NamedTuple):
    cards: list[Found]
    notes: list[str]


def _column(sheet: Sheet, place: int) -> list[str]:
    return [row.cells[place] for row in sheet.rows[:500] if row.cells[place]]


def guess_meanings(sheet: Sheet) -> dict[str, str]:
    """By column. Each meaning but `field` goes to at most one."""
    keys, meanings = [heading_key(column) for column in sheet.columns], dict[int, str]()
    bare = [bare_key(column) for column in sheet.columns]
    samples = [_column(sheet, place) for place in range(len(keys))]

    def mostly(place: int, test: Callable[[str], object]) -> bool:
        return sum(bool(test(cell)) for cell in samples[place]) > len(samples[place]) / 2

    def is_picture(cell: str) -> bool:
        return cell.lower().endswith(IMAGE_SUFFIXES)

    for meaning, words in WORDS.items():
        places = [keys.index(word) for word in words if word in keys and keys.index(word) not in meanings]
        if meaning in ("name", "copies", "text"):
            places += [
                bare.index(word) for word in words if word in bare and bare.index(word) not in meanings
            ]
        if meaning == "copies":
            places = [
                place
                for place in places
                if bare[place] not in _UNSURE_COUNTS or mostly(place, _COUNT.fullmatch)
            ]
        if meaning == "image":
            named = [*places, *(place for place in range(len(keys)) if place not in meanings)]
            places = [*(place for place in named if mostly(place, is_picture)), *places]
        if meaning == "back":
            places = [place for place in places if mostly(place, is_picture)]
        if meaning == "color":
            places = [place for place in places if mostly(place, _color)]
        if places:
            meanings[places[0]] = meaning
    if "name" not in meanings.values():
        wordy = [
            place
            for place in range(len(keys))
            if mostly(place, lambda cell: len(cell) <= 60 and any(map(str.isalpha, cell)))
            # A remark on a few cards is not their name.
            and 2 * len(samples[place]) >= len(sheet.rows[:500])
        ]
        free = [place for place in wordy if meanings.get(place, "kind") in ("kind", "id")]
        if free:
            meanings[
                max(free, key=lambda place: (2 * len({*samples[place]}) > len(samples[place]), -place))
            ] = "name"
    return {column: meanings.get(place, "field") for place, column in enumerate(sheet.columns)}


def settled_meanings(sheet: Sheet, chosen: Mapping[str, str]) -> dict[str, str]:
    """The guesses, under the user's corrections."""
    wanted = {heading_key(column): meaning for column, meaning in chosen.items()}
    given = {column: wanted[heading_key(column)] for column in sheet.columns if heading_key(column) in wanted}
    taken = {*given.values()} - {"field", "ignore"}
    return {
        column: given.get(column, "field" if guess in taken else guess)
        for column, guess in guess_meanings(sheet).items()
    }


def _color(cell: str) -> str:
    found = re.fullmatch("#?([0-9a-fA-F]{6})", cell)
    return f"#{found[1].lower()}" if found else _COLORS.get(cell.lower(), "")


def read_cards(stock: Stock, meanings: Mapping[str, str]) -> Reading:
    """Rows that are alike become copies of one card."""
    return _Reader(stock, meanings).read()


def named_pictures(sheet: Sheet, meanings: Mapping[str, str]) -> set[Path]:
    """The files that its cells name, even those that cannot be read as they stand."""
    places = [place for place, meaning in enumerate(meanings.values()) if meaning in ("image", "back")]
    names = dict.fromkeys(row.cells[place] for row in sheet.rows for place in places if row.cells[place])
    files = set()
    for name in list(names)[:MOST_IMAGES]:
        with contextlib.suppress(InputError):
            files.add(file_within(sheet.file.parent, name))
    return files


class _Reader:
    def __init__(self, stock: Stock, meanings: Mapping[str, str]) -> None:
        self._stock, self._sheet, self._meanings = stock, stock.sheet, meanings
        self._columns = {meaning: column for column, meaning in meanings.items()}
        self._notes, self._problems = list(stock.sheet.notes), list[str]()
        self._unclear_columns = set[str]()
        self._picture, self._pictures_found = cache(self._find_picture), 0

    def read(self) -> Reading:
        sheet, cards, rows_by_name = self._sheet, dict[object, Found](), dict[tuple[str, str], Row]()
        self._note_guesses()
        for place, row in enumerate(sheet.rows):
            found = self._card(place, row)
            card = found.card
            likeness = card.name, found.key, tuple(found.cells.items()), card.art
            if likeness in cards:
                copies = cards[likeness].card.copies + card.copies
                if copies > MOST_COPIES:
                    self._complain(row, "copies", f"This brings a card to over {MOST_COPIES:,} copies.")
                found = found._replace(
                    card=attrs.evolve(cards[likeness].card, copies=min(copies, MOST_COPIES))
                )
            elif not card.name:
                found = found._replace(card=attrs.evolve(card, name=f"Card {len(cards) + 1}"))
                if "name" in self._columns:
                    self._note(row, "name", f"There is no name, so this is '{found.card.name}'.")
            elif (first := rows_by_name.setdefault((card.name, card.deck), row)) is not row:
                self._note(
                    row, "name", f"Row {first.number} has this name too, but other values. Both are kept."
                )
            cards[likeness] = found
        if self._problems:
            raise InputError("\n".join(self._problems))
        if not cards:
            raise InputError(
                "\n".join([f"{sheet.file}: This lists no cards.", *self._notes[:MOST_PROBLEMS_SHOWN]])
            )
        if sum(found.card.copies for found in cards.values()) > MOST_CARDS:
            raise InputError(f"{sheet.file}: A game has at most {MOST_CARDS:,} cards, counting copies.")
        return Reading(list(cards.values()), self._notes)

    def _note_guesses(self) -> None:
        file, columns = self._sheet.file.name, self._columns
        if "name" not in columns:
            self._notes.append(f"{file}: No column holds names, so the cards are numbered.")
        elif heading_key(columns["name"]) not in WORDS["name"]:
            self._notes.append(
                f"{file}, column '{shorten(columns['name'])}': This is taken to hold the names."
            )
        counts = [column for column in self._meanings if bare_key(column) in WORDS["copies"]]
        if "copies" in columns and (len(counts) > 1 or bare_key(columns["copies"]) in _UNSURE_COUNTS):
            self._notes.append(
                f"{file}, column '{columns['copies']}': This is taken to hold the number of copies."
            )

    def _note(self, row: Row, meaning: str, note: str) -> None:
        self._notes.append(f"{self._sheet.place(row, self._columns.get(meaning, ''))}: {note}")

    def _complain(self, row: Row, meaning: str, problem: str) -> None:
        self._problems.append(f"{self._sheet.place(row, self._columns.get(meaning, ''))}: {problem}")
        if len(self._problems) >= MOST_PROBLEMS_SHOWN:
            raise InputError("\n".join([*self._problems, "There may be more problems. Mend these first."]))

    def _tidy(self, cell: str) -> str:
        """Every way of saving a number gives the same text."""
        if whole := _WHOLE.fullmatch(cell):
            return whole[1]
        if _GROUPED.fullmatch(cell):
            return cell
        return (
            cell.replace(",", ".") if self._sheet.decimal_commas and _DECIMAL_COMMA.fullmatch(cell) else cell
        )

    def _card(self, place: int, row: Row) -> Found:
        special, fields, cells = dict[str, str](), {}, {}
        for (column, meaning), raw in zip(self._meanings.items(), row.cells, strict=True):
            cell = special[meaning] = self._tidy(raw) if raw[:1] in "+-0123456789" else raw
            if meaning not in ("name", "copies", "ignore"):
                cells[column.lower()] = cell
            if (
                meaning in ("field", "cost")
                and column not in self._unclear_columns
                and _GROUPED.fullmatch(cell)
            ):
                self._unclear_columns.add(column)
                self._notes.append(
                    f"{self._sheet.place(row, column)}: '{shorten(cell)}' is kept as text. "
                    "For a number, write it as 1200 or 1.2."
                )
            if meaning == "field" and cell:
                # Content keeps the key `source` for itself.
                fields[{"source": "source_"}.get(column.lower(), column.lower()[:100])] = cell
        face, back = self._stock.arts.get(place, (None, None))
        face = self._named_picture(row, "image", special) if special.get("image") else face
        back = self._named_picture(row, "back", special) if special.get("back") else back
        color = _color(special.get("color", ""))
        if special.get("color") and not color:
            self._note(
                row, "color", f"'{shorten(special['color'])}' is not a colour such as 'red' or '#b8452f'."
            )
        words = {meaning: special.get(meaning, "") for meaning in ("kind", "cost", "text", "deck")}
        name = " ".join(special.get("name", "").split())
        card = PlainCard(
            name,
            self._copies(row, special.get("copies")),
            **words,
            color=color,
            art=face,
            back=back,
            fields=fields,
        )
        return Found(card, special.get("id", ""), cells)

    def _copies(self, row: Row, cell: str | None) -> int:
        if cell == "":
            self._note(row, "copies", "This is blank, so there is 1 copy.")
        count = _COUNT.fullmatch(cell or "1")
        if count and int(count[1]) <= MOST_COPIES:
            return int(count[1])
        self._complain(
            row,
            "copies",
            f"Copies are a whole number from 0 to {MOST_COPIES:,}, not '{shorten(cell or '')}'.",
        )
        return 0

    def _named_picture(self, row: Row, meaning: str, cells: Mapping[str, str]) -> Art | None:
        picture, problem = self._picture(cells[meaning])
        if problem:
            self._note(row, meaning, problem)
        return picture

    def _find_picture(self, name: str) -> tuple[Art | None, str]:
        try:
            file: Path = file_within(self._sheet.file.parent, name)
        except InputError as reason:
            return None, f"The picture '{shorten(name)}' {reason}."
        self._pictures_found += 1
        if self._pictures_found > MOST_IMAGES:
            raise InputError(f"{self._sheet.file}: A game has at most {MOST_IMAGES:,} pictures.")
        try:
            read_image_file(file)
        except InputError as error:
            return None, str(error)
        if is_drawing(file) and (left_out := read_svg(file).left_out):
            problem = f"'{shorten(name)}' is shown without '{left_out[0]}', which it links to."
            return Art(str(file)), f"{problem} Embed it in the drawing, as PNG or JPEG."
        return Art(str(file)), ""
