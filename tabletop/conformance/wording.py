"""Reading a game's words for slips. These are guesses at English, so they warn and never fail a game."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Final

from tabletop.conformance.faults import at
from tabletop.conformance.presenting import viewer_name
from tabletop.conformance.trial import Trial
from tabletop.controller.speech import piece_name
from tabletop.engine.secrecy import PUBLIC
from tabletop.pieces.drama import BigMoment
from tabletop.pieces.look import FINISHED
from tabletop.pieces.phrases import SECOND_PERSON
from tabletop.pieces.table import Narration, Table

_QUOTED: Final = re.compile(r'“[^”]*”|"[^"]*"')
_SLIPS: Final = {
    # But not "0 of 5", "0 against 3" or "2-0 win".
    "tells of 0 of something": re.compile(
        r"(?<![\w.,:/+-])[+-]0\b|(?<![\w.,:/+-])0\s(?!(of|against|to|and|or|for|in|on|at|from|left)\b)[a-z]"
    ),
    "has a plural after 1": re.compile(r"(?<![\w.,-])(?<!Player )1\s(cards|dice|points|rounds)\b"),
    "has a gap where a word is missing": re.compile(r"\{\w*\}|(^|\s)[.,:](\s|$)|:$"),
}


def without_names(words: str, names: Iterable[str]) -> str:
    """A card may be called anything, and its quoted words speak to its owner."""
    for name in names:
        words = words.replace(name, "X")
    return _QUOTED.sub("X", words)


def words_of(told: Narration, big: BigMoment | None) -> list[str]:
    actors = (actor for actor in (big.left, big.right) if actor) if big else ()
    staged = (big.title, big.text, big.outcome) if big else ()
    return [
        told.title,
        told.text,
        *staged,
        *(each for actor in actors for each in (actor.name, actor.caption)),
    ]


def _slips(
    told: Narration, big: BigMoment | None, names: Iterable[str], onlooker: bool
) -> Iterator[tuple[str, str]]:
    """Each kind of slip, with the words that have it."""
    if (told.title or told.text or told.heading) and not told.title.strip(" .\N{NO-BREAK SPACE}"):
        yield "has a blank title", told.text
    for words in words_of(told, big):
        bare = without_names(words, names)
        if onlooker and SECOND_PERSON.search(bare):
            yield "says 'you' to somebody who is not playing", words
        if words in (told.title, told.text):
            yield from ((slip, words) for slip, pattern in _SLIPS.items() if pattern.search(bare))


def questions_on(table: Table, cards: Collection[str]) -> list[str]:
    """Among the table's own words. The cards that lie on it may ask what they like."""
    pieces = (each for each in table.all_pieces() if not (each.detail and each.detail.title in cards))
    said = (table.status, table.tray.title if table.tray else "", *map(piece_name, pieces))
    asking = [name for name in cards if "?" in name]
    return [words for words in said if re.search(r"\w\?", without_names(words, asking))]


def card_names(trial: Trial) -> list[str]:
    """Those that could be taken for a slip, the longest first."""
    names = {design.name for design in trial.rules.card_designs()}
    odd = (name for name in names if re.search(r"[\d?{:.,]", name) or SECOND_PERSON.search(name))
    return sorted(odd, key=len, reverse=True)


def wording_slips(trial: Trial) -> dict[tuple[str, str], str]:
    """By each kind of event and kind of slip, a sentence on the first that was found."""
    look, rules, names = trial.setup.look, trial.rules, card_names(trial)
    found: dict[tuple[str, str], str] = {}
    for stop in trial.stops:
        for moment in stop.moments:
            for viewer in (*trial.seats, PUBLIC):
                with at(stop):
                    event, view = moment.event.seen_by(viewer), rules.view(moment.state, viewer)
                    if not (event and (told := look.narrate(event, view))):
                        continue
                    big = look.big_moment(event, view)
                # In a game for one, "you" is its hero, whoever is watching.
                for slip, words in _slips(told, big, names, viewer == PUBLIC and len(trial.seats) > 1):
                    said = (
                        f"the event '{event.kind}', as told to {viewer_name(viewer)}, {slip}: {words[:120]!r}"
                    )
                    found.setdefault((event.kind, slip), said)
    if trial.match.outcome:
        with at(trial.stops[-1]):
            table = look.page_layout(rules.view(trial.match.state, PUBLIC), 0, None, FINISHED)
        for words in questions_on(table, {design.name for design in rules.card_designs()})[:1]:
            found["", "question"] = f"the finished table still asks a question: {words[:120]!r}"
    return found
