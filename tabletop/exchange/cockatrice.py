"""Cockatrice's .cod deck files."""

from typing import Final
from xml.parsers import expat

from tabletop.content.problems import shorten
from tabletop.engine.decks import CardPool
from tabletop.errors import InputError
from tabletop.exchange.card_names import fold
from tabletop.exchange.deck_text import headings
from tabletop.exchange.gathering import DeckList, Gatherer

DEEPEST_NESTING: Final = 16
_ROOT: Final = "cockatrice_deck"


def read_cod(text: str, pool: CardPool) -> DeckList:
    return _Reader(pool).read(text)


class _Reader:
    def __init__(self, pool: CardPool) -> None:
        self._gatherer = Gatherer(pool)
        self._headings = headings(pool)
        self._open: list[str] = []
        self._zone = ""
        self._skipped_lines = 0
        # The text is decoded already, whatever its declaration says.
        self._parser = expat.ParserCreate("utf-8")
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._text
        self._parser.StartDoctypeDeclHandler = self._doctype

    @property
    def _line(self) -> int:
        return self._parser.CurrentLineNumber + self._skipped_lines

    def read(self, text: str) -> DeckList:
        # XML allows nothing before its declaration, but pasted text often starts with a blank line.
        document = text.lstrip()
        self._skipped_lines = text.count("\n", 0, len(text) - len(document))
        try:
            self._parser.Parse(document.encode("utf-8", "replace"), True)
        except expat.ExpatError as error:
            reason = expat.ErrorString(error.code)
            self._gatherer.complain(self._line, f"The XML is broken ({reason}), so the rest was not read.")
        self._gatherer.name = " ".join(self._gatherer.name.split())
        return self._gatherer.result()

    def _doctype(self, _name: str, _system: str | None, _public: str | None, has_subset: int) -> None:
        # Entities are declared there, and a few can expand to gigabytes.
        if has_subset:
            raise InputError(f"Line {self._line} has a DOCTYPE that may declare entities. Remove it.")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._open.append(tag.lower())
        if len(self._open) > DEEPEST_NESTING:
            raise InputError(f"Line {self._line} nests elements more than {DEEPEST_NESTING} deep.")
        if self._open[0] != _ROOT:
            raise InputError(f"This XML is not a Cockatrice deck: it starts with <{shorten(tag)}>.")
        attributes = {key.lower(): value.strip() for key, value in attributes.items()}
        if self._open[1:] == ["zone"]:
            self._zone = attributes.get("name", "main")
        elif self._open[1:] == ["zone", "card"]:
            self._card(attributes.get("number", "1"), attributes.get("name", ""))
        elif self._open[-1] == "card":
            self._gatherer.complain(self._line, "This card is not directly inside a <zone>.")

    def _card(self, count: str, name: str) -> None:
        gatherer, section = self._gatherer, self._headings.get(fold(self._zone))
        if section:
            gatherer.add(
                self._line, count, name, gatherer.names.find(name), section, insist=section == "side"
            )
        else:
            gatherer.complain(
                self._line,
                f"'{shorten(name)}' is in the zone '{shorten(self._zone)}', which this game lacks.",
            )

    def _end(self, _tag: str) -> None:
        self._open.pop()

    def _text(self, text: str) -> None:
        if self._open[1:] == ["deckname"]:
            self._gatherer.name += text
