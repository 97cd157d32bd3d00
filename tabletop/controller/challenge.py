"""Setting a challenge up as a game."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Final

import attrs

from tabletop.bots import HUMAN
from tabletop.catalog import GameFolder, Setup, prepare_with
from tabletop.catalog.challenges import Attempt, Challenge
from tabletop.catalog.importing import blaming_code_in
from tabletop.catalog.watchdog import GAME_ERRORS, cause_of
from tabletop.content import Content, ContentError, load_content, nearest
from tabletop.content.earlier import has_earlier_values
from tabletop.content.problems import shorten
from tabletop.content.variants import Variant
from tabletop.controller import goals
from tabletop.engine.chance import KeyedChance
from tabletop.engine.decisions import Decision, IllegalAnswer, Key
from tabletop.engine.match import Match
from tabletop.engine.secrecy import OMNISCIENT
from tabletop.engine.segment import Checkpoint, run_segment
from tabletop.errors import InputError
from tabletop.storage import Manners, SavedGame
from tabletop.storage.positions import PositionReader, untyped

# In a move, the highest number on offer. A handle that is given out in play cannot be known beforehand.
NEWEST: Final = "newest"


@attrs.frozen
class Step:
    """One answer in a list of moves."""

    key: Key
    # The only question that it answers, if it names one.
    question: str = ""

    def answer_to(self, decision: Decision) -> Key | None:
        """None if it does not fit."""
        if self.question not in ("", decision.question.name):
            return None
        if decision.open_to or self.key in decision.options:
            return self.key
        return max((key for key in decision.options if _stands_for(self.key, key)), default=None)


def _stands_for(written: Key, key: Key) -> bool:
    if isinstance(written, tuple) and isinstance(key, tuple):
        return len(written) == len(key) and all(map(_stands_for, written, key))
    return written == key or (written == NEWEST and isinstance(key, int))


def fault(challenge: Challenge, message: str, *path: str) -> ContentError:
    return ContentError([challenge.written.closest(path).problem(path, message)])


def steps_of(challenge: Challenge, *path: str) -> list[Step]:
    """The list of moves at a path in the file. It is empty if there is none."""
    if path[0] not in challenge.written.parts:
        return []
    node = challenge.written.closest(path)
    if not isinstance(node.value, list):
        raise fault(challenge, f"Expected a list of moves, but found {node.described()}.", *path)
    steps = []
    for place, move in enumerate(map(untyped, node.value)):
        question, key = next(iter(move.items())) if isinstance(move, dict) and len(move) == 1 else ("", move)
        if not _is_key(key):
            raise fault(challenge, "A move is an answer, or 'question: answer'.", *path, str(place))
        steps.append(Step(key, question))
    return steps


def _is_key(value: object) -> bool:
    return all(map(_is_key, value)) if isinstance(value, tuple) else isinstance(value, str | int)


def as_written(key: Key) -> str:
    return f"[{', '.join(map(as_written, key))}]" if isinstance(key, tuple) else str(key)


def offered(decision: Decision) -> str:
    return f"'{decision.question.name}' takes: {shorten(', '.join(map(as_written, decision.options)), 400)}"


def challenge_game(folder: GameFolder, challenge: Challenge) -> SavedGame:
    """Raises InputError, with the file and the line, if the challenge does not fit the game."""
    if not folder.ends:
        raise fault(challenge, f"A challenge needs rules to judge it, and {folder.title} has none.")
    try:
        return _game(folder, challenge, earlier=False)
    except InputError:
        # It may have been made before the game was retuned. If not, today's fault is the one to report.
        if has_earlier_values(folder.path):
            with suppress(InputError):
                return _game(folder, challenge, earlier=True)
        raise


def _game(folder: GameFolder, challenge: Challenge, *, earlier: bool) -> SavedGame:
    terms = challenge.terms
    with blaming_code_in(folder.path):
        setup = _setup(folder, challenge, earlier=earlier)
        if challenge.seat >= len(setup.folder.seats):
            raise fault(challenge, "With these options, that seat does not play.", "seat")
        try:
            match = _match(setup, challenge)
            # The position may hold something that only the table trips over.
            setup.look.layout(setup.rules.view(match.state, OMNISCIENT), challenge.seat, None)
        except InputError:
            raise
        except GAME_ERRORS as error:
            raise fault(
                challenge, f"The game cannot be played from here ({cause_of(error)}).", "position"
            ) from error
        _check_names(setup, match.state, challenge)
        goal = attrs.evolve(
            terms.goal, say=terms.goal.say or shorten(goals.in_words(setup, match.state, terms.goal), 120)
        )
        first_turn = setup.turn(match.state, challenge.seat)
        attempt = Attempt(
            challenge.id, terms.title, challenge.seat, goal, first_turn, terms.brief, terms.hint, terms.moral
        )
        players = tuple(
            HUMAN if seat == challenge.seat else terms.opponent for seat in range(match.seat_count)
        )
        # Fair play, so that undo cannot be used to look at the dice or the opponent's cards.
        game = SavedGame(setup, match, players, Manners(), challenge=attempt)
        if found := goals.verdict(game):
            raise fault(
                challenge, f"The goal is {'met' if found.solved else 'lost'} before any move is made.", "goal"
            )
    return game


def _setup(folder: GameFolder, challenge: Challenge, *, earlier: bool) -> Setup:
    changes, variant = challenge.written.parts.get("variant"), None
    if changes:
        if not isinstance(changes.value, dict):
            raise fault(
                challenge, f"Expected lines of 'key: value', but found {changes.described()}.", "variant"
            )
        variant = Variant(folder.path, folder.id, f"Challenge: {challenge.terms.title}", "", changes, True)
    kind = folder.rules_class().content_type
    content: Content[Any] = load_content(folder.path, kind, variant, earlier=earlier)
    try:
        return prepare_with(folder, content, challenge.terms.options)
    except InputError as error:
        raise fault(challenge, str(error), "options") from None


def _match(setup: Setup, challenge: Challenge) -> Match[Any]:
    rules, terms, seats = setup.rules, challenge.terms, [seat.id for seat in setup.folder.seats]
    match = Match(rules, len(seats), terms.seed)
    if position := challenge.written.parts.get("position"):
        dealt, reader = match.segments[-1].start, PositionReader(seats, setup.gallery.designs)
        base = dealt.state.copy() if terms.dealt else None
        state = reader.read(position, rules.state_type, base)
        try:
            rules.complete(state)
        except ValueError as error:
            raise fault(challenge, str(error), "position") from None
        if difference := _miscounted(rules.census(state), rules.census(match.state)):
            raise fault(challenge, f"This does not match what is in the box: {difference}.", "position")
        counts = (dict(dealt.counts) if terms.dealt else {}) | terms.rolled
        first = run_segment(rules, KeyedChance(terms.seed), Checkpoint(state, tuple(sorted(counts.items()))))
        match = Match(rules, len(seats), terms.seed, [first])
    for place, step in enumerate(steps_of(challenge, "opening")):
        while match.decision and match.decision.forced and step.answer_to(match.decision) is None:
            match.answer(match.decision.options[0])
        if match.decision is None:
            raise fault(challenge, "The game is over before this move.", "opening", str(place))
        if (key := step.answer_to(match.decision)) is None:
            raise fault(
                challenge, f"This does not fit. Here {offered(match.decision)}.", "opening", str(place)
            )
        try:
            match.answer(key)
        except IllegalAnswer as refusal:
            raise fault(challenge, str(refusal), "opening", str(place)) from None
    return match


def _miscounted(held: Mapping[str, int], box: Mapping[str, int]) -> str:
    over, under = Counter(held) - Counter(box), Counter(box) - Counter(held)
    words = [f"{count} too many of '{name}'" for name, count in over.items()]
    return shorten(", ".join(words + [f"{count} too few of '{name}'" for name, count in under.items()]), 300)


def _check_names(setup: Setup, state: Any, challenge: Challenge) -> None:
    goal, counters = challenge.terms.goal, setup.rules.levers(state).gauges
    for key, names in ("needs", goal.needs), ("keeps", goal.keeps):
        for name in names:
            if goals.value_of(setup, state, name) is None:
                mend = nearest(name, counters) or f" The counters are: {', '.join(counters) or 'none'}."
                message = f"This is neither a counter nor a path into the position.{mend}"
                raise fault(challenge, message, "goal", key, name)
