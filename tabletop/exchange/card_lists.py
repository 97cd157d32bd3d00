"""A deck list for no known game, as a table of names and copies."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Final
from xml.etree.ElementTree import ParseError

from defusedxml import DefusedXmlException, ElementTree

from tabletop.content.problems import shorten
from tabletop.errors import InputError
from tabletop.exchange import deck_text
from tabletop.exchange.card_names import fold, visible
from tabletop.exchange.deck_lists import XML
from tabletop.exchange.headings import heading_score
from tabletop.exchange.sheets import MOST_ROWS, Row, Sheet

# Other ways to type a line, and the usual form of each.
_RESPELLINGS: Final = (
    (re.compile(r"^[-*\u2022]\s+"), ""),
    (re.compile(r"^((?:SB\s*:\s*)?\d+)(?:\s+[x\u00d7]\s+|x(?=[A-Z]))"), r"\1x "),
    # Two columns, pasted from a spreadsheet.
    (re.compile(r"^(\d+)[,;](?=\D)"), r"\1x "),
    (re.compile(r"^(\D.*?)(?:\t|(?<=\D)[,;])(\d+)$"), r"\1 x\2"),
    # After brackets, the count would pass for a collector's number.
    (re.compile(r"^(SB\s*:\s*|)(?!SB\s*:)(\D.*\))\s+[xX\u00d7]\s*(\d+)$"), r"\1\3x \2"),
)
_GROUP: Final = re.compile(r".*(:|\(\d+( cards?)?\))")
# Unlike a set's code, as in "(ABC) 12", this tells one card from another.
_ASIDE: Final = re.compile(r" \((?![A-Z0-9]{2,6}\))\w+\)(?! \d)( [^\W\d]+\b)?")


def is_table(text: str) -> bool:
    """Excel's "Unicode Text" is a table with a list's suffix."""
    for line in text[:5000].split("\n")[:5]:
        cells = [cell.strip('" ') for cell in re.split("[\t;,]", line)]
        # One known word will not do after a comma, which a name may hold.
        enough = 1 if "\t" in line.strip() or (len(cells) > 1 and ", " not in line) else 2
        if not re.match(r"\s*(\d|#\s*[^\s,;]|//)", line) and heading_score(cells) >= enough:
            return True
    return False


def list_as_sheet(file: Path, text: str) -> Sheet:
    if text.count("\n") > 2 * MOST_ROWS or text.count("<") > 2 * MOST_ROWS:
        raise InputError(f"{file}: A list has at most {MOST_ROWS:,} cards.")
    notes: list[str] = []
    rows = tuple(_cockatrice(file, text) if XML.match(text) else _lines(file, text, notes))
    return Sheet(file, ("name", "copies", "deck"), rows, tuple(notes))


def _entries(file: Path, text: str) -> Iterator[tuple[int, str, str, str]]:
    """Each line's number and words, its count if it has one, and its name."""
    for number, line in enumerate(text.split("\n"), 1):
        if line.lstrip().startswith(("#", "//")):
            continue
        if len(line) > deck_text.LONGEST_LINE:
            raise InputError(
                f"{file}, line {number}: This line is over {deck_text.LONGEST_LINE} characters. "
                "Put each card on its own."
            )
        words = visible(line)
        for form, usual in _RESPELLINGS:
            words = form.sub(usual, words)
        # Within a name, as in "Fire // Ice" or "Agent #7", the marks are no comment.
        if words := deck_text.TRAILING_COMMENT.sub("", " ".join(words.split())):
            copies, name = deck_text.likeliest_entry(words)
            before, _, after = deck_text.SIDEBOARD.sub("", words).partition(name or words)
            counted = before or re.search(r"[xX\u00d7] ?-?\d", after)
            aside = _ASIDE.match(after)
            yield (
                number,
                words,
                copies if counted or copies != "1" else "",
                name + (aside[0] if aside else ""),
            )


def _lines(file: Path, text: str, notes: list[str]) -> Iterator[Row]:
    headings = {fold(word): key for key, words in deck_text.USUAL_HEADINGS.items() for word in (key, *words)}
    entries, deck = list(_entries(file, text)), ""
    mostly_counted = 2 * sum(bool(copies) for _, _, copies, _ in entries) >= len(entries)
    for number, words, copies, name in entries:
        where = f"{file.name}, line {number}: '{shorten(words)}'"
        heading = deck_text.HEADING.fullmatch(words)
        if heading and fold(heading[1]) in headings:
            deck = "Sideboard" if headings[fold(heading[1])] == "side" else ""
            notes += [f"{where} is taken to be a heading, and not a card."] * words[-1].isdigit()
        elif not copies and (mostly_counted or words.endswith(":")) and _GROUP.fullmatch(words):
            notes.append(f"{where} is taken to be a heading, and not a card.")
        else:
            if mostly_counted and not copies:
                notes.append(
                    f"{where} has no count, so it is read as 1 card. If it is a title, put // first."
                )
            elif not mostly_counted and re.match(r"\d+ ", words):
                notes.append(f"{where} is read as a count and a name. If it is all a name, put 1 first.")
            marker = deck_text.SIDEBOARD.match(words)
            yield Row(number, (name, copies or "1", "Sideboard" if marker else deck))


def _cockatrice(file: Path, text: str) -> Iterator[Row]:
    try:
        root = ElementTree.fromstring(text.lstrip())
    except (ParseError, DefusedXmlException) as error:
        raise InputError(f"{file}: This XML cannot be read: {error}.") from None
    if root.tag != "cockatrice_deck":
        raise InputError(f"{file}: This XML is not a Cockatrice deck.")
    cards = (
        (zone.get("name", "main"), card) for zone in root.findall("zone") for card in zone.findall("card")
    )
    for number, (zone, card) in enumerate(cards, 1):
        deck = {"main": "", "side": "Sideboard"}.get(zone, zone)
        yield Row(number, (card.get("name", "").strip(), card.get("number", "1").strip(), deck))
