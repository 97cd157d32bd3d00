"""What the rules ask of a seat, and how they say no."""

import functools
from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Final, NamedTuple, TypeAlias

import attrs

# An answer. It names the thing chosen, never a place in a list, so it survives a save and a redeal.
Key: TypeAlias = str | int | tuple["Key", ...]

YES: Final = "yes"
NO: Final = "no"
PASS: Final = "pass"
# Ends a repeated or optional choice.
DONE: Final = "no more"


@attrs.frozen(eq=False)
class Question:
    """A kind of decision. Declare each once, as a constant: its name goes into saves."""

    name: str
    # The seat needs its secrets to answer, so a shared screen is handed over first.
    private: bool = False
    # A chance to interrupt another seat. PASS is always among the options.
    window: bool = False
    # Whether this window stops a person who has something to play, unless they ask for every stop.
    stops: bool = True
    # The window is a step of an action, such as a defence. It cannot be passed for a whole turn, and
    # between people it always stops, so that nobody misses it or learns from its being skipped.
    routine: bool = False
    # Though it is private or a window, who is asked is no secret, so the others may be told.
    overt: bool = False


class Refusal(NamedTuple):
    """Why an option is illegal. The wording is put together only when somebody reads it."""

    template: str
    values: tuple[object, ...] = ()
    # The heading on the game's rules page that gives the rule, as `#id` or in words.
    rule: str = ""

    @property
    def text(self) -> str:
        return self.template.format(*self.values)


NO_REFUSALS: Final[Mapping[Key, Refusal]] = MappingProxyType({})


class Decision(NamedTuple):
    """A question put to a seat. It holds only what that seat may know."""

    seat: int
    question: Question
    options: Sequence[Key]
    about: tuple[Key, ...] = ()
    # The candidates that were ruled out. Filled in only when play pauses for an answer.
    refusals: Mapping[Key, Refusal] = NO_REFUSALS
    # For an open decision, which lists no options: every seat that may answer.
    open_to: tuple[int, ...] = ()

    @property
    def forced(self) -> bool:
        return len(self.options) == 1

    @property
    def parts(self) -> tuple[int, ...]:
        """In a seat that is split among several players, the parts of the one who is asked."""
        return ()


class PartDecision(Decision):
    """A decision cut down to some parts' answers. It is a subclass since games may unpack a `Decision`."""

    _parts: tuple[int, ...] = ()

    @classmethod
    def of(cls, whole: Decision, parts: Sequence[int], options: Sequence[Key]) -> "PartDecision":
        decision = cls(*whole._replace(options=tuple(options)))
        decision._parts = tuple(parts)
        return decision

    @property
    def parts(self) -> tuple[int, ...]:
        return self._parts


class Outcome(NamedTuple):
    """How a game ended. No winners is a draw, or a lost solo game."""

    winners: tuple[int, ...]
    ending: str


class IllegalAnswer(Exception):
    """An answer that the rules refuse. Nothing has changed."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.text)
        self.refusal = refusal


@functools.cache
def wording(template: str, rule: str) -> Callable[..., Refusal]:
    """A refusal with blanks to fill. Play meets the same few over and over, so each is built once."""
    return functools.cache(lambda *values: Refusal(template, values, rule))
