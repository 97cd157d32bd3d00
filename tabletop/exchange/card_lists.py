"""A deck list for no known game, as a table of names and copies."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import ParseError

from defusedxml import DefusedXmlException, ElementTree

from tabletop.errors import InputError
from tabletop.exchange import deck_text
from tabletop.exchange.card_names import fold, visible
from tabletop.exchange.deck_lists import XML
from tabletop.exchange.sheets import MOST_ROWS, Row, Sheet


def list_as_sheet(file: Path, text: str) -> Sheet:
    if text.count("\n") > 2 * MOST_ROWS:
        raise InputError(f"{file}: A list has at most {MOST_ROWS:,} cards.")
    rows = tuple(_cockatrice(file, text) if XML.match(text) else _lines(file, text))
    return Sheet(file, ("name", "copies", "deck"), rows, ())


def _lines(file: Path, text: str) -> Iterator[Row]:
    headings = {fold(word): key for key, words in deck_text.USUAL_HEADINGS.items() for word in (key, *words)}
    deck = ""
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > deck_text.LONGEST_LINE and not line.lstrip().startswith(("#", "//")):
            raise InputError(
                f"{file}, line {number}: This line is over {deck_text.LONGEST_LINE} characters. "
                "Put each card on its own."
            )
        # Within a name, as in "Fire // Ice" or "Agent #7", the marks are no comment.
        words = deck_text.TRAILING_COMMENT.sub("", " ".join(visible(line).split()))
        heading = deck_text.HEADING.fullmatch(words)
        if heading and fold(heading[1]) in headings:
            deck = "Sideboard" if headings[fold(heading[1])] == "side" else ""
        elif words:
            marker = deck_text.SIDEBOARD.match(words)
            copies, name = deck_text.likeliest_entry(words)
            yield Row(number, (name, copies, "Sideboard" if marker else deck))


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
