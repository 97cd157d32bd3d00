"""A game's content out to a spreadsheet, and back as changes to a variant."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Final

from tabletop.authoring.draft import VariantDraft
from tabletop.authoring.listing import leaves, typed_at
from tabletop.authoring.naming import slug
from tabletop.authoring.sheet_pictures import PICTURE_COLUMNS, SheetPictures
from tabletop.catalog import Setup, prepare_with
from tabletop.content import Content, ContentError, Source, nearest, schema
from tabletop.content.editing import MISSING, read_typed, value_at
from tabletop.content.nodes import Node
from tabletop.content.problems import MOST_PROBLEMS_SHOWN, FieldPath, shorten, spelling
from tabletop.content.structuring import to_compact, to_plain
from tabletop.disk import write_files
from tabletop.engine.rules import CardDesign
from tabletop.errors import InputError
from tabletop.exchange.card_names import fold
from tabletop.exchange.headings import WORDS, heading_key
from tabletop.exchange.sheet_writing import Rows, csv_bytes, xlsx_bytes
from tabletop.exchange.sheets import Row, Sheet

# Every card has these, though its game may work some of them out from other fields.
_COMMON: Final = ("name", "kind", "copies", "text")
_OURS: Final = ("id", "section", "stand-ins", *PICTURE_COLUMNS)
_NUMBER_COLUMNS: Final = ("path", "value", "source")


def _cell(plain: Any, compact: Any, path: FieldPath) -> str | int | float:
    value = value_at(plain, path)
    return value if type(value) in (int, float) else typed_at(plain, compact, path)


def _is_in_keyed_part(kind: Any, path: FieldPath) -> bool:
    """Parts of a card with keys of their own, such as its choices, would each need a set of columns."""
    return any(schema.is_mapping(schema.type_at(kind, path[:end])) for end in range(3, len(path) - 1))


def content_tables(content: Content[Any], designs: Sequence[CardDesign]) -> dict[str, Rows]:
    """A row for each card, and in a second table, a row for each other value."""
    kind, plain, compact = type(content.value), to_plain(content.value), to_compact(content.value)
    cards = {
        design.path: {"id": design.id, **{field: getattr(design, field) for field in _COMMON}}
        for design in designs
    }
    stand_ins: dict[FieldPath, list[str]] = {path: [] for path in cards}
    numbers: list[Sequence[str | int | float]] = []
    for path in leaves(kind, plain):
        cell, source, field = (
            _cell(plain, compact, path),
            content.sources.of(*path),
            ".".join(path[2:]).removeprefix("fields."),
        )
        if path[:2] not in cards or _is_in_keyed_part(kind, path):
            numbers.append((".".join(path), cell, source.value))
            continue
        cards[path[:2]][field] = cell
        if source is Source.STAND_IN and (cell or value_at(compact, path) is not MISSING):
            stand_ins[path[:2]].append(field)
    columns = list(dict.fromkeys(["id", *_COMMON, *(field for card in cards.values() for field in card)]))
    rows = [
        [*(card.get(column, "") for column in columns), path[0], " ".join(stand_ins[path])]
        for path, card in cards.items()
    ]
    return {"cards": [[*columns, "section", "stand-ins"], *rows], "numbers": [_NUMBER_COLUMNS, *numbers]}


def export_content(setup: Setup, out: Path) -> list[Path]:
    """As XLSX or CSV, by the suffix. A CSV file holds one table, so the numbers go in a second.

    The cards' pictures go in a folder beside it.
    """
    designs = list({design.path: design for design in setup.gallery.designs.values()}.values())
    tables, pictures = content_tables(setup.content, designs), SheetPictures(setup, out)
    cells = [PICTURE_COLUMNS, *map(pictures.cells, designs)]
    used = [side for side in range(len(PICTURE_COLUMNS)) if any(row[side] for row in cells[1:])]
    tables["cards"] = [
        [*row, *(own[side] for side in used)] for row, own in zip(tables["cards"], cells, strict=True)
    ]
    if out.suffix.lower() == ".xlsx":
        files = {out: xlsx_bytes(tables)}
    else:
        files = {
            out: csv_bytes(tables["cards"]),
            out.with_stem(f"{out.stem} numbers"): csv_bytes(tables["numbers"]),
        }
    write_files(files | pictures.files)
    return [*files, pictures.folder] if pictures.files else list(files)


class SheetChanges:
    """What some sheets change. A cell that is as it was changes nothing, so a stand-in stays marked."""

    def __init__(self, draft: VariantDraft, sheets: Sequence[Sheet]) -> None:
        self._draft, self._plain = draft, draft.revision.plain
        self._compact = to_compact(draft.content.value)
        self._designs = {
            design.path: design for design in prepare_with(draft.game, draft.content, {}).rules.card_designs()
        }
        self._by_name: dict[str, list[FieldPath]] = {}
        for path, design in self._designs.items():
            self._by_name.setdefault(fold(design.name), []).append(path)
        self._sections = list(dict.fromkeys(path[0] for path in self._designs))
        self._values: dict[FieldPath, Node | None] = {}
        # Where each entry and value was read from.
        self._places: dict[FieldPath, str] = {}
        self._problems: list[str] = []
        self._tries: Counter[str] = Counter()
        self.notes = [note for sheet in sheets for note in sheet.notes]
        # Each card that has a row, with its cells.
        self.listed: dict[FieldPath, dict[str, str]] = {}
        if sheets and not any(sheet.rows for sheet in sheets):
            raise InputError(f"{sheets[0].file}: This has headings, but no rows below them.")
        for sheet in sheets:
            if tuple(map(heading_key, sheet.columns[:2])) == _NUMBER_COLUMNS[:2]:
                self._read_numbers(sheet)
            else:
                self._read_cards(sheet)
        if self._problems:
            raise InputError("\n".join(self._problems))

    @property
    def unlisted(self) -> list[FieldPath]:
        """The cards that the sheets leave out, of the sections that they have any card of."""
        listed, sections = {*self.listed}, {path[0] for path in self.listed}
        return [path for path in self._designs if path[0] in sections and path not in listed]

    def apply(self, *, replace: bool, playable: bool = False) -> None:
        try:
            self._draft.change(
                self._values | dict.fromkeys(self.unlisted if replace else ()), playable=playable
            )
        except ContentError as error:
            raise InputError(
                "\n".join(self.explain(each.path, each.message) for each in error.problems)
            ) from None

    def explain(self, path: FieldPath, message: str) -> str:
        for depth in range(len(path), 0, -1):
            if place := self._places.get(path[:depth]):
                rest = ".".join(path[depth:])
                if "This is missing." in message:
                    return f"{place}: A new card needs a value for '{rest}'. Add that column, or fill it in."
                return f"{place}: {rest and rest + ': '}{message}"
        return f"{'.'.join(path)}: {message}"

    def _complain(self, problem: str) -> None:
        self._problems.append(problem)
        if len(self._problems) > MOST_PROBLEMS_SHOWN:
            raise InputError("\n".join([*self._problems[:-1], "There are more problems. Mend these first."]))

    def _take(self, path: FieldPath, cell: str, place: str) -> None:
        kind, old = schema.type_at(self._draft.kind, path), value_at(self._plain, path)
        same = typed_at(self._plain, self._compact, path)
        self._places[path] = place
        # The parts of a mapping have columns of their own.
        can_be_blank = (kind is str or len(schema.alternatives(kind)) > 1) and not isinstance(old, dict)
        if not cell and (old is MISSING or not can_be_blank):
            return
        if old is not MISSING and (cell == same.strip() or (kind is not str and _alike(cell, same))):
            return
        try:
            self._values[path] = read_typed(cell, kind, path)
        except ContentError as error:
            self._complain(f"{place}: {error.problems[0].message}")

    def _read_numbers(self, sheet: Sheet) -> None:
        paths = {".".join(path): path for path in leaves(self._draft.kind, self._plain)}
        for row in sheet.rows:
            name, cell = row.cells[:2]
            path = paths.get(name, tuple(name.split(".")))
            if schema.type_at(self._draft.kind, path) is None:
                self._complain(
                    f"{sheet.place(row)}: There is no value '{shorten(name)}'.{nearest(name, paths)}"
                )
            else:
                self._take(path, cell, sheet.place(row, sheet.columns[1]))

    def _read_cards(self, sheet: Sheet) -> None:
        fields = {column: self._field(column) for column in sheet.columns}
        # Of `Text` and `Description`, the one that has the field's own name is read.
        readers: dict[str, str] = {}
        for column in sorted(fields, key=lambda column: spelling(column) != spelling(fields[column])):
            if (reader := readers.setdefault(fields[column], column)) != column:
                del fields[column]
                self.notes.append(
                    f"{sheet.file.name}, column '{shorten(column)}': "
                    f"It means the same as '{shorten(reader)}', so it is not read."
                )
        if not {"id", "name"} & {*fields.values()}:
            self._complain(
                f"{sheet.file}: No column is headed 'name' or 'id', so the cards cannot be told apart."
            )
            return
        ignored = set[str]()
        for row in sheet.rows:
            pairs = zip(sheet.columns, row.cells, strict=True)
            cells = {fields[column]: cell for column, cell in pairs if column in fields}
            entry = self._entry(sheet, row, cells)
            for column, field in fields.items() if entry else ():
                path, design = (*entry, *field.split(".")), self._designs.get(entry)
                if field not in (*_COMMON, *_OURS) and schema.type_at(self._draft.kind, path) is None:
                    # A plain card keeps any other column among its fields.
                    path = (*entry, "fields", field.lower())
                if design and field == "name" and not cells.get("id"):
                    continue
                if schema.type_at(self._draft.kind, path) is not None:
                    self._take(path, cells[field], sheet.place(row, column))
                elif cells[field] and field not in (*_COMMON, *_OURS):
                    ignored.add(column)
                elif (
                    design
                    and field in _COMMON
                    and cells[field]
                    and not _alike(cells[field], str(getattr(design, field)))
                ):
                    self.notes.append(
                        f"{sheet.place(row, column)}: "
                        "The game works this out from other values, so it is not read."
                    )
        for column in sorted(ignored):
            known = nearest(column, schema.field_names_within(self._draft.kind) - {fields[column]})
            self.notes.append(
                f"{sheet.file.name}, column '{shorten(column)}': "
                f"Cards that have no such field ignore it.{known}"
            )

    def _field(self, column: str) -> str:
        """A dotted path within a card. `Call attack` will do for `call.attack`."""
        wanted = spelling(column.replace(".", " "))
        for section in self._sections:
            for path in _field_paths(schema.type_at(self._draft.kind, (section, ""))):
                if spelling(" ".join(path)) == wanted:
                    return ".".join(path)
        usual = (field for field in ("id", *_COMMON) if heading_key(column) in WORDS[field])
        return next(usual, column.lower() if column.lower() in _OURS else column)

    def _new_id(self, name: str) -> str:
        """Counts on from the last of its kind, since thousands of names may give the same id."""
        card_id = self._draft.new_id(name)
        stem = slug(name, "card")[:40]
        while any((section, card_id) in self.listed for section in self._sections):
            self._tries[stem] += 1
            card_id = self._draft.new_id(f"{stem} {self._tries[stem] + 1}")
        return card_id

    def _entry(self, sheet: Sheet, row: Row, cells: dict[str, str]) -> FieldPath:
        """The card that a row is about, which may be a new one. It is empty if that is unclear."""
        card_id, name, section = (cells.get(field, "") for field in ("id", "name", "section"))
        sections = [each for each in self._sections if spelling(section) in ("", each)]
        found: list[FieldPath] = [
            path
            for path, design in self._designs.items()
            if path[0] in sections and card_id in (path[-1], design.id)
        ]
        if not card_id:
            found = [path for path in self._by_name.get(fold(name), ()) if path[0] in sections]
        if not sections:
            problem = f"There is no section '{shorten(section)}'. Choose from: {', '.join(self._sections)}."
        elif len(found) > 1:
            problem = f"Several cards are called '{shorten(name)}'. Add an 'id' column to say which."
        elif not (card_id or name):
            problem = "This row has neither a name nor an id."
        else:
            if not found:
                filled = [field.split(".") for field, cell in cells.items() if cell]
                fit = Counter(
                    each
                    for each in sections
                    for path in filled
                    if schema.type_at(self._draft.kind, (each, "", *path))
                )
                new_id = card_id or self._new_id(name)
                found = [(max(sections, key=fit.__getitem__), new_id)]
                self._by_name.setdefault(fold(name), found)
            if found[0] not in self._places:
                self._places[found[0]] = sheet.place(row)
                self.listed[found[0]] = {
                    key: cell for key, cell in cells.items() if key not in ("name", "copies")
                }
                return found[0]
            problem = f"This card is listed already, at {self._places[found[0]]}. Give each card one row."
        self._complain(f"{sheet.place(row)}: {problem}")
        return ()


def _field_paths(kind: Any, depth: int = 4) -> Iterator[FieldPath]:
    for name, field in schema.fields_of(kind).items() if depth and schema.is_record(kind) else ():
        yield (name,)
        yield from ((name, *rest) for rest in _field_paths(schema.required(field.type), depth - 1))


def _alike(cell: str, value: str) -> bool:
    """A spreadsheet turns `true` into `TRUE`, and may turn 3 into 3.0 or 0.5 into 0,5."""
    try:
        return float(cell.replace(",", ".")) == float(value)
    except ValueError:
        return cell.casefold().split() == value.casefold().split()
