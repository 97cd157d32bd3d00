"""Tabletop Simulator's saved objects, in and out. No address in one is ever fetched."""

import json
import re
from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Final, NamedTuple
from urllib.parse import unquote

from tabletop.content.files import own_folder, read_text
from tabletop.errors import InputError

ACROSS: Final = 10
DOWN: Final = 7
DEEPEST_NESTING: Final = 20
MOST_OBJECTS: Final = 50_000
_MOST_BYTES: Final = 30_000_000
_MOST_CELLS_A_SIDE: Final = 50


class Cell(NamedTuple):
    address: str
    across: int = 1
    down: int = 1
    place: int = 0


class SavedCard(NamedTuple):
    name: str
    text: str
    deck: str
    face: Cell | None
    back: Cell | None


def file_names(address: str) -> list[str]:
    """What an image may be called on disk: as its address ends, or as the simulator's own cache has it."""
    last = re.split(r"[/\\]", unquote(address.partition("?")[0]).rstrip("/\\"))[-1]
    return [last, re.sub("[^A-Za-z0-9]", "", address)]


def read_saved_object(file: Path) -> tuple[list[SavedCard], list[str]]:
    """Its cards, one for each copy, and notes on what was passed over."""
    try:
        data = json.loads(read_text(file, own_folder(file), _MOST_BYTES), strict=False)
    except json.JSONDecodeError as error:
        raise InputError(f"{file}, line {error.lineno}: This is not valid JSON: {error.msg}.") from None
    except (RecursionError, ValueError):
        raise InputError(f"{file}: This is nested too deeply, or holds a number that is too long.") from None
    if not isinstance(data, dict) or not isinstance(data.get("ObjectStates"), list):
        raise InputError(f"{file}: This is not a Tabletop Simulator saved object: it has no ObjectStates.")
    reader = _Reader(file)
    return list(reader.cards(data["ObjectStates"], ChainMap(), "", 1)), reader.notes()


def _part(holder: Mapping[str, Any], key: str, kind: type) -> Any:
    value: Any = holder[key] if isinstance(holder.get(key), kind) else kind()
    if isinstance(value, str):
        # JSON can spell half of a character, which no file or terminal takes.
        return value.encode("utf-8", "replace").decode()
    # A boolean passes for an int.
    return kind(value) if kind is int else value


class _Reader:
    def __init__(self, file: Path) -> None:
        self._file, self._seen = file, 0
        self._others: dict[str, int] = {}
        self._faceless = 0

    def notes(self) -> list[str]:
        others = ", ".join(f"{count} {name}" for name, count in self._others.items())
        notes = [f"{self._file.name}: Only cards are read, and not: {others}."] * bool(others)
        return notes + [
            f"{self._file.name}: {self._faceless} cards have an id that is on none of its sheets."
        ] * bool(self._faceless)

    def cards(
        self, objects: Sequence[Any], outer: ChainMap[str, Any], deck: str, depth: int
    ) -> Iterator[SavedCard]:
        self._seen += len(objects)
        if depth > DEEPEST_NESTING or self._seen > MOST_OBJECTS:
            raise InputError(
                f"{self._file}: A saved object holds at most {MOST_OBJECTS:,} objects, nested "
                f"{DEEPEST_NESTING} deep."
            )
        for each in (each for each in objects if isinstance(each, dict)):
            own, inside = _part(each, "CustomDeck", dict), _part(each, "ContainedObjects", list)
            sheets, kind, name = (
                outer.new_child(own),
                _part(each, "Name", str),
                _part(each, "Nickname", str).strip(),
            )
            if states := _part(each, "States", dict):
                self._others["other states"] = self._others.get("other states", 0) + len(states)
            if kind.startswith("Card"):
                # Within a deck, a card's own sheet may be filed under another number.
                lone = next(iter(own.values())) if len(own) == 1 else None
                yield SavedCard(
                    name,
                    _part(each, "Description", str).strip(),
                    deck,
                    *self._cells(each.get("CardID"), sheets, lone),
                )
            elif kind.startswith("Deck"):
                listed = [
                    {"Name": "Card", "CardID": number}
                    for number in _part(each, "DeckIDs", list)[: MOST_OBJECTS + 1]
                ]
                if len(inside) == len(listed):
                    inside = [
                        {**bare, **card} if isinstance(card, dict) else bare
                        for bare, card in zip(listed, inside, strict=True)
                    ]
                elif inside and len(listed) > len(inside):
                    lost = "ids with no card in their deck"
                    self._others[lost] = self._others.get(lost, 0) + len(listed) - len(inside)
                yield from self.cards(inside or listed, sheets, name or deck, depth + 1)
            elif inside:
                yield from self.cards(inside, sheets, deck, depth + 1)
            else:
                self._others[kind[:40] or "unnamed"] = self._others.get(kind[:40] or "unnamed", 0) + 1

    def _cells(
        self, card_id: object, sheets: Mapping[str, Any], otherwise: object
    ) -> tuple[Cell | None, Cell | None]:
        number = int(str(card_id)) if re.fullmatch("[0-9]{1,12}", str(card_id)) else -1
        sheet = sheets.get(str(number // 100), otherwise)
        if number >= 0 and isinstance(sheet, dict):
            across, down = _part(sheet, "NumWidth", int) or ACROSS, _part(sheet, "NumHeight", int) or DOWN
            if (
                0 < across <= _MOST_CELLS_A_SIDE
                and 0 < down <= _MOST_CELLS_A_SIDE
                and number % 100 < across * down
            ):
                face, back = (
                    Cell(_part(sheet, key, str).strip(), across, down, number % 100)
                    for key in ("FaceURL", "BackURL")
                )
                back = back if sheet.get("UniqueBack") is True else Cell(back.address)
                return face if face.address else None, back if back.address else None
        self._faceless += 1
        return None, None


def saved_object(title: str, cards: Sequence[SavedCard]) -> bytes:
    """A pile for each deck, side by side. Every card has a face and a back."""
    numbers: dict[tuple[str, str], int] = {}
    decks: dict[str, list[dict[str, Any]]] = {}
    for name, text, deck, face, back in cards:
        assert face and back
        number = numbers.setdefault((face.address, back.address), len(numbers) + 1)
        sheet = {
            "FaceURL": face.address,
            "BackURL": back.address,
            "NumWidth": face.across,
            "NumHeight": face.down,
        }
        sheets = {str(number): sheet | {"BackIsHidden": True, "UniqueBack": False, "Type": 0}}
        card = {"Name": "Card", "Nickname": name, "Description": text, "CardID": 100 * number + face.place}
        decks.setdefault(deck, []).append(
            card | {"Transform": _placed(list(decks).index(deck)), "CustomDeck": sheets}
        )
    piles = [
        {
            "Name": "DeckCustom",
            "Nickname": deck,
            "Description": "",
            "Transform": own[0]["Transform"],
            "DeckIDs": [card["CardID"] for card in own],
            "CustomDeck": {number: sheet for card in own for number, sheet in card["CustomDeck"].items()},
            "ContainedObjects": own,
        }
        # A deck of one card does not load.
        if len(own) > 1
        else own[0]
        for deck, own in decks.items()
    ]
    return json.dumps({"SaveName": title, "GameMode": "", "ObjectStates": piles}, indent=1).encode()


def _placed(column: int) -> dict[str, float]:
    position = {"posX": 3 * column, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
    return {**position, "scaleX": 1, "scaleY": 1, "scaleZ": 1}
