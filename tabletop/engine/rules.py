"""What a game's rule module provides."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Protocol, Self, TypeVar

import attrs

from tabletop.engine.decisions import Decision, Key, Outcome
from tabletop.engine.decks import DeckRules
from tabletop.engine.game import Game
from tabletop.engine.levers import Component, Levers
from tabletop.engine.measures import Counts, Measure, of_gauges
from tabletop.engine.options import Option
from tabletop.engine.parts import Division, Part
from tabletop.engine.secrecy import Event


class Copyable(Protocol):
    def copy(self) -> Self:
        """A copy that shares nothing mutable."""


C = TypeVar("C")
S = TypeVar("S", bound=Copyable)
V = TypeVar("V")


@attrs.frozen
class CardDesign:
    """One card design, as the `cards` command lists it."""

    id: str
    name: str
    kind: str
    text: str
    copies: int
    # The card's own fields, such as its cost, as plain data.
    fields: Mapping[str, object]
    # Where the design is in the content, which gives each field's source.
    path: tuple[str, ...]
    # The pile that it is put in when it leaves the game, for a free table or another program.
    deck: str = attrs.Factory(lambda design: design.kind.capitalize(), takes_self=True)


class CardNews(NamedTuple):
    """What an event did with some cards, for the lab's reports."""

    seat: int
    # Drawn from a shuffled deck, offered from a shuffled pile, gained in any other way, or played.
    verb: Literal["drawn", "offered", "gained", "played"]
    cards: Sequence[str]


class Rules(ABC, Generic[C, S, V]):
    """A game's rules, over its content `C`, its state `S` and a seat's view `V`."""

    # Both are attrs classes of plain data, which cattrs can take apart and put together.
    content_type: ClassVar[type]
    state_type: ClassVar[type]
    # False for a game that has no ending, such as a free table.
    ends: ClassVar[bool] = True
    # Raise this when stored states or content need migrating. A new field with a default does not.
    version: ClassVar[int] = 1
    # How many cards a seat is drawn or offered in nearly every game.
    early_cards: ClassVar[int] = 5
    # Whether the record ranks `seat_scores` from the lowest up.
    low_scores_best: ClassVar[bool] = False
    # What Hint and Review call one step of the `clock`.
    turn_word: ClassVar[str] = "turn"
    # Whether the seats of a team see all of each other's secrets, and so need no curtain between them.
    partners_share_secrets: ClassVar[bool] = False
    # The catalog sets this from game.yaml.
    seat_count: int = 2

    def __init__(self, content: C, options: Mapping[str, str]) -> None:
        self.content = content
        self.options = options

    @classmethod
    def offered_options(cls, content: C) -> Sequence[Option]:
        return ()

    @classmethod
    def seats_used(cls, options: Mapping[str, str]) -> int | None:
        """For a game whose options say how many of its seats play."""
        return None

    def cast_as(self, seat: int) -> tuple[str, str] | None:
        """For a seat whose character an option chooses: its `name` and `called`, in place of game.yaml's."""
        return None

    def seats_in_team(self, seat: int) -> Sequence[int]:
        """The seats that win and lose with this one, itself among them. It never changes in a game."""
        return (seat,)

    @classmethod
    def deck_rules(cls, content: C) -> DeckRules | None:
        """For a game whose players bring their own decks."""
        return None

    @classmethod
    def repairs(cls, content: C) -> Mapping[tuple[str, ...], object]:
        """New values, by path, for whatever named the cards that the editor has just removed."""
        return {}

    @classmethod
    def migrate_state(cls, state: dict[str, Any], version: int) -> dict[str, Any]:
        """Update a state that an older `version` saved. It is plain data, and may be changed in place."""
        return state

    @classmethod
    def migrate_content(cls, content: dict[str, Any], version: int) -> dict[str, Any]:
        """The same for a save's content."""
        return content

    def migrate_answer(self, decision: Decision, stored: Key) -> Key:
        """Today's key for a stored answer that is not among a decision's options."""
        return stored

    @abstractmethod
    def new_state(self) -> S:
        """The components as they come out of the box. The first `step` shuffles and deals."""

    @abstractmethod
    def step(self, game: Game[S, C]) -> None:
        """Play one short segment, such as one action. The engine checkpoints between segments."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None: ...

    @abstractmethod
    def view(self, state: S, viewer: int) -> V:
        """A read-only facade whose public attributes give all that the viewer may know, and no more."""

    @abstractmethod
    def conceal(self, state: S, seat: int) -> None:
        """Blank out, in place, all that the seat cannot know.

        This is the game's definition of its secrets. The conformance suite holds views, logs, tables
        and `imagine` against it, so none of those may be built on it.
        """

    @abstractmethod
    def imagine(self, state: S, seat: int, rng: Random) -> None:
        """Redeal, in place, all that the seat cannot know, using only what it can. It may be PUBLIC."""

    @abstractmethod
    def census(self, state: S) -> Mapping[str, int]:
        """How many of each component exist. The answer must be the same throughout a game."""

    def seat_scores(self, state: S) -> Sequence[int]:
        """Each seat's score in a finished game, for the record's best scores. Nothing if it has none."""
        return ()

    def played_as(self, state: S, seat: int) -> str:
        """What the record counts a seat's wins under, such as its hero. By default, the seat's name."""
        return ""

    def parts(self, view: V, seat: int) -> Sequence[Part]:
        """A seat's characters, from the public view. Two or more can each have a player of their own.

        Their number must be the same throughout a game.
        """
        return ()

    def divide(self, view: V, decision: Decision) -> Division:
        """Whose each answer is, in a seat that has several parts. By default all are the whole team's."""
        return Division()

    def card_designs(self) -> Iterable[CardDesign]:
        return ()

    def card_news(self, event: Event, state: S) -> Iterable[CardNews]:
        return ()

    def could_come(self, state: S, seat: int, verb: str) -> Iterable[str]:
        """The cards yet to be "drawn" by a seat, or "offered" to it. It is asked after the first of each."""
        return ()

    def levers(self, state: S) -> Levers:
        """What a playtester may change in this state, which is at the start of a step or at a decision."""
        return Levers()

    def components(self, state: S) -> Iterable[Component]:
        """What a free table lays out beside the cards, given a game that has just been set up."""
        levers = self.levers(state)
        yield from (Component("counter", gauge.label, gauge.value) for gauge in levers.gauges.values())
        yield from (Component("die", label, faces=faces) for label, faces in levers.dice.values())
        yield from (Component("token", "", color) for color in range(3))

    def restock(self, state: S) -> None:
        """Add and remove components, in place, to match content that has changed in mid-game."""
        return

    def complete(self, state: S) -> None:
        """Fill in, in place, what a challenge's position leaves unsaid, such as where the other cards are.

        A position that could come up in play must stay as it is. Raise ValueError if it cannot be mended.
        """
        return

    def as_start(self, state: S) -> Mapping[str, object]:
        """The sections of content that would have new games start at this position."""
        return {}

    def heuristic(self, view: V, decision: Decision, rng: Random) -> Key:
        """The `normal` bot's answer."""
        return self.sample(view, decision, rng)

    def short_sighted(self, view: V, decision: Decision, rng: Random) -> Key | None:
        """The `easy` bot's answer: what a person new to the game would do. None leaves it to the app."""
        return None

    def worth_searching(self, decision: Decision) -> bool:
        """False where the heuristic seldom errs, so that `hard` answers at once."""
        return True

    def candidates(self, view: V, decision: Decision) -> Sequence[Key]:
        """The options that are worth a search's time."""
        return decision.options

    def lookahead(self, decision: Decision) -> int | None:
        """How many turns of the `clock` a fork plays before it is appraised. None plays to the end."""
        return None

    def clock(self, state: S) -> int:
        """A public number that rises by one with each turn."""
        return 0

    def chances(self, state: S) -> Sequence[float]:
        """Each seat's chance of winning as a turn begins, or nothing if the game has no estimate."""
        return ()

    def measures(self, state: S, decision: Decision) -> Counts:
        """What Hint and Review count, to tell the deciding seat what a move does.

        It is given only imagined states, so it may read any part of them.
        By default it counts the playtest gauges and the final score.
        """
        scores = self.seat_scores(state) if self.outcome(state) else ()
        final = {Measure(level="gives you a score of {n}"): scores[decision.seat]} if scores else {}
        return {**of_gauges(self.levers(state)), **final}

    def move_is_over(self, state: S) -> bool:
        """False between two steps of one move, as while a stack resolves, so that `measures` waits."""
        return True

    def sample(self, view: V, decision: Decision, rng: Random) -> Key:
        """A random legal answer. A game with open decisions overrides this."""
        return rng.choice(decision.options)
