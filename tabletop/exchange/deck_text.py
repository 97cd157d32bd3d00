"""Deck lists as lines of text. docs/players/decks.md describes the forms."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Final, NamedTuple

from tabletop.content.problems import shorten
from tabletop.engine.decks import CardPool, Deck, DeckCard
from tabletop.exchange.card_names import CardNames, by_id, fold, visible
from tabletop.exchange.gathering import DeckList, Gatherer

LONGEST_LINE: Final = 300

_NAME: Final = re.compile(r"// ?name ?:(.*)", re.IGNORECASE)
_BY_ID: Final = re.compile(r'(\d+) id:("(?:[^"\\]|\\.)*")(?: *(?://|#).*)?')
SIDEBOARD: Final = re.compile(r"SB\s*:\s*", re.IGNORECASE)
_COMMENT: Final = re.compile(r"//|#")
TRAILING_COMMENT: Final = re.compile(r"^(//|#).*|\s+#(?!\d).*|\s+//\s*[a-z].*")
_PRINTING: Final = re.compile(r"(?<=\S)\s+\(\w+\)(?:\s+[\w-]+)?(?:\s+\*\w\*)?$")
# Counts that are not whole numbers are matched too, so that the message can blame the count.
_COUNTED: Final = tuple(
    re.compile(form.replace("N", r"(?P<count>-?\d+(?:[.,]\d+)?)"), re.IGNORECASE)
    for form in (
        r"N\s+(?P<name>.+)",
        r"N\s*[x\u00d7]\s+(?P<name>.+)",
        r"[x\u00d7]\s*N\s+(?P<name>.+)",
        r"(?P<name>.*\S)\s+[x\u00d7]\s*N",
    )
)
HEADING: Final = re.compile(r"\[?(.*?)\]?:?(?: ?\(\d+(?: cards?)?\)| \d+)?:*")
USUAL_HEADINGS: Final = {
    "main": ("deck", "main deck", "maindeck", "mainboard"),
    "side": ("sideboard", "side board", "side deck", "sb"),
}


class _Entry(NamedTuple):
    copies: str
    name: str
    cards: list[DeckCard]
    sideboard: bool = False


def headings(pool: CardPool) -> dict[str, str]:
    """The section that each folded heading opens."""
    usual = {fold(word): key for key, words in USUAL_HEADINGS.items() for word in (key, *words)}
    return usual | {fold(word): key for key in pool.sections for word in (key, pool.title(key))}


def read_lines(text: str, pool: CardPool) -> DeckList:
    gatherer, known_headings, section = Gatherer(pool), headings(pool), ""
    for number, raw in enumerate(re.split(r"\r\n|[\n\r\u2028\u2029]", text), 1):
        line = raw.strip()
        if named := _NAME.fullmatch(line):
            gatherer.name = gatherer.name or " ".join(named[1].split())
        elif entry := _known_entry(line, gatherer):
            place = "side" if entry.sideboard else section
            # A sideboard is never guessed at, but a game may have none.
            insist = entry.sideboard or (place == "side" and place not in pool.sections)
            gatherer.add(number, entry.copies, entry.name, entry.cards, place, insist=insist)
        elif not (words := " ".join(_COMMENT.split(visible(line), maxsplit=1)[0].split())):
            continue
        elif len(line) > LONGEST_LINE:
            gatherer.complain(
                number, f"This line is over {LONGEST_LINE} characters. Put each card on its own."
            )
        elif (heading := HEADING.fullmatch(words)) and fold(heading[1]) in known_headings:
            section = known_headings[fold(heading[1])]
        else:
            gatherer.complain(number, gatherer.names.unknown(likeliest_entry(words)[1]))
    return gatherer.result()


def _known_entry(line: str, gatherer: Gatherer) -> _Entry | None:
    if quoted := _BY_ID.fullmatch(line):
        try:
            card_id = json.loads(quoted[2])
        except ValueError:
            return None
        card = gatherer.pool.cards.get(card_id)
        return _Entry(quoted[1], card_id, [card] if card else [])
    if not line or len(line) > LONGEST_LINE:
        return None
    if entry := _named_entry(line, gatherer.names):
        return entry
    line = visible(line)
    marker = SIDEBOARD.match(line)
    entry = _named_entry(line[marker.end() :], gatherer.names) if marker else None
    return entry._replace(sideboard=True) if entry else None


def _named_entry(line: str, names: CardNames) -> _Entry | None:
    for count, name in _readings(line):
        if cards := names.find(name):
            return _Entry(count, name, cards)
    return None


def _readings(line: str) -> Iterator[tuple[str, str]]:
    """Each count and name that a line could mean, the most literal first: names may hold digits or `#`."""
    yield "1", line
    line = visible(line)
    marks = [mark.start() for mark in _COMMENT.finditer(line)][:4]
    for end in (len(line), *reversed(marks)):
        uncommented = line[:end].rstrip()
        for text in dict.fromkeys((uncommented, _PRINTING.sub("", uncommented))):
            yield "1", text
            for form in _COUNTED:
                if found := form.fullmatch(text):
                    yield found["count"], found["name"]
                    yield found["count"], _PRINTING.sub("", found["name"])


def likeliest_entry(words: str) -> tuple[str, str]:
    """The count and the name, going by the line's form alone."""
    marker = SIDEBOARD.match(words)
    text = _PRINTING.sub("", words[marker.end() :] if marker else words)
    counted = ((found["count"], found["name"]) for form in _COUNTED if (found := form.fullmatch(text)))
    count, name = next(counted, ("1", text))
    return count, _PRINTING.sub("", name)


def write_lines(deck: Deck, pool: CardPool) -> str:
    """Text that reads back as the same deck, whatever its cards are called."""
    reader = Gatherer(pool)
    name = " ".join(deck.name.split())
    blocks = [[f"// Name: {name}"]] if name else []
    for key in dict.fromkeys((*pool.sections, *deck.sections)):
        if deck.cards(key):
            heading = {"main": "Deck", "side": "Sideboard"}.get(key, pool.title(key))
            if headings(pool).get(fold(heading)) != key:
                heading = key
            while _known_entry(heading, reader):
                heading += ":"
            counts = Counter(deck.cards(key))
            blocks.append([heading, *(_line(card, copies, reader) for card, copies in counts.items())])
    return "\n".join("".join(f"{line}\n" for line in block) for block in blocks)


def _line(card_id: str, copies: int, reader: Gatherer) -> str:
    card = reader.pool.cards.get(card_id)
    if card is None:
        return f"{copies} {by_id(card_id)}"
    for line in (f"{copies} {card.name}", f"{copies}x {card.name}"):
        entry = _known_entry(line.strip(), reader)
        if line.isprintable() and entry and (entry.copies, entry.cards) == (str(copies), [card]):
            return line
    reminder = "".join(filter(str.isprintable, shorten(card.name)))
    return f"{copies} {by_id(card_id)} // {reminder}"
