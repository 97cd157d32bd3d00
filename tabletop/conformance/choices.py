"""The checks that a choice made in secret is declared and hidden. Twin worlds take that on trust."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, Final, TypeAlias

from tabletop.conformance.comparing import first_difference
from tabletop.conformance.contents import cards_in, change_cards, holdings, names_in
from tabletop.conformance.faults import Fault, at, require
from tabletop.conformance.states import concealed
from tabletop.conformance.trial import Stop, Trial
from tabletop.engine.chance import KeyedChance
from tabletop.engine.decisions import Decision, Key
from tabletop.engine.secrecy import PUBLIC, Card, Event
from tabletop.engine.segment import run_segment

# A public event as its own seat is told it, or None for the next pause, and the state then.
_Step: TypeAlias = tuple[Event | None, Any]

_REMEDY: Final = (
    "When a seat picks a card in secret, clear `public` on it and on each that it could have picked. Then "
    "give them all new handles, numbered by where they now lie and not by which card is which."
)
# A game may use its handles again, so one can come back to its old face by luck.
_ENOUGH_HANDLES: Final = 4


def secret_choices_are_hidden(trial: Trial) -> None:
    rng = trial.rng()
    # Each handle that moved with a secret choice: where, and whether it still had the face it was known by.
    followed: list[tuple[Stop, bool]] = []
    for stop, decision in trial.sample(each=8):
        if decision.question.private and len(decision.options) > 1:
            keys = rng.sample(decision.options, 2)
            with at(stop), at(f"the public can tell {keys[0]!r} from {keys[1]!r}"):
                if ends := _ends_if_alike(trial, stop, keys):
                    followed += [(stop, kept) for kept in _faces_kept(trial, stop, *ends)]
    if len(followed) >= _ENOUGH_HANDLES and all(kept for _, kept in followed):
        raise Fault(
            f"{followed[0][0]}: the public can tell the answer by the handles of face-down cards, which are "
            f"those that they started with or were shown with. {_REMEDY}"
        )


def hidden_answers_are_private(trial: Trial) -> None:
    rng = trial.rng()
    for stop, decision in trial.sample(each=3):
        if not decision.question.private and len(decision.options) > 1:
            with at(stop):
                ours, theirs = (_sequel(trial, stop, key) for key in rng.sample(decision.options, 2))
                require(
                    ours[-1][1] == theirs[-1][1]
                    or any(_told_apart(trial, *pair) for pair in zip(ours, theirs, strict=False)),
                    "no event or face-up card shows the answer, so declare that Question with "
                    "private=True. If the answer is no secret, emit an event that tells it.",
                )


def _ends_if_alike(trial: Trial, stop: Stop, keys: list[Key]) -> tuple[Any, Any] | None:
    """The states at the next pause, unless the public has rightly learned the answer by then."""
    ours, theirs = (_sequel(trial, stop, key) for key in keys)
    for count, (one, other) in enumerate(zip(ours, theirs, strict=False), 1):
        if difference := _told_apart(trial, one, other):
            require(
                not _alike_if_never_shown(trial, stop, keys, count),
                f"by {difference}, but only because a card was shown earlier. {_REMEDY}",
            )
            _require_no_secret_in_sight(trial, one, other)
            return None
    return ours[-1][1], theirs[-1][1]


def _backs(trial: Trial, state: Any) -> list[int]:
    """The handles of the cards that the public sees face down."""
    return [card.handle for card in cards_in(concealed(trial.rules, state, PUBLIC)) if not card.face]


def _faces_kept(trial: Trial, stop: Stop, one: Any, other: Any) -> list[bool]:
    """For each known handle that lies elsewhere in the other world, whether it has kept its face."""
    pairs = zip(_backs(trial, one), _backs(trial, other), strict=False)
    moved = {handle for pair in pairs if pair[0] != pair[1] for handle in pair if handle}
    known = _known_faces(trial, stop) if moved else {}
    cards = [*cards_in(one), *cards_in(other)]
    return [
        any(card.handle == handle and card.face in known[handle] for card in cards)
        for handle in moved & known.keys()
    ]


def _known_faces(trial: Trial, stop: Stop) -> dict[int, set[str]]:
    """By handle, the faces that the public last saw with it, or that it has in every new game."""
    moments = [moment for each in trial.stops[: stop.number + 1] for moment in each.moments]
    states = [*(moment.state for moment in moments), stop.state]
    known: dict[int, set[str]] = {}
    for state in trial.rules.new_state(), *(concealed(trial.rules, each, PUBLIC) for each in states):
        seen: dict[int, set[str]] = {}
        for card in cards_in(state):
            if card.face:
                seen.setdefault(card.handle, set()).add(card.face)
        known |= seen
    return known


def _sequel(trial: Trial, stop: Stop, key: Key, *, forgetting: bool = False) -> list[_Step]:
    """With `forgetting`, it is what would follow if no card had ever been shown."""
    answers, segment = [key], stop.segment

    def answer(state: Any, _: Decision) -> Any:
        if answers and forgetting:
            change_cards(state, lambda card: card._replace(public=False))
        return answers.pop() if answers else None

    run = run_segment(trial.rules, KeyedChance(trial.match.seed), segment.start, segment.tape, answer)
    after = [each for each in run.moments if each.read > len(segment.tape) and not each.event.private]
    return [*((each.event, each.state) for each in after), (None, run.end.state)]


def _in_sight(trial: Trial, state: Any) -> Any:
    # Handles are left aside: a card that is seen again may have a new one.
    return change_cards(concealed(trial.rules, state, PUBLIC), lambda card: Card(0, card.face))


def _told_apart(trial: Trial, one: _Step, other: _Step) -> str:
    states = [_in_sight(trial, state) for _, state in (one, other)]
    events = [event and event.seen_by(PUBLIC) for event, _ in (one, other)]
    return first_difference(states[0], states[1], "state") or first_difference(events[0], events[1], "event")


def _alike_if_never_shown(trial: Trial, stop: Stop, keys: list[Key], steps: int) -> bool:
    try:
        one, other = (_sequel(trial, stop, key, forgetting=True)[:steps] for key in keys)
    except Exception:
        # The rules rely on the marks, perhaps by holding a card across the question, so this shows nothing.
        return False
    return not any(_told_apart(trial, *pair) for pair in zip(one, other, strict=False))


def _require_no_secret_in_sight(trial: Trial, one: _Step, other: _Step) -> None:
    (event, state), (other_event, other_state) = one, other
    if event and other_event and event.seen_by(PUBLIC) == other_event.seen_by(PUBLIC):
        ours, theirs = (holdings(_in_sight(trial, each)) for each in (state, other_state))
        places = {*_places(event, other_event, ours - theirs)} & {*_places(other_event, event, theirs - ours)}
        if places:
            raise Fault(
                f"the event '{event.kind}' keeps the choice a secret, but conceal() leaves it in "
                f"{min(places)}. Blank it there and in the view, even if it was shown earlier."
            )


def _places(event: Event, other: Event, held: Counter[tuple[str, str | int]]) -> Iterator[str]:
    """Where there lies something that only the first event has as its secret."""
    names = names_in(event.secret) - names_in(other.secret)
    return (place for place, name in held if name in names)
