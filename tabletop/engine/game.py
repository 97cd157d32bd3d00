"""The object that rule functions talk to."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, NoReturn, TypeAlias, TypeVar, cast

from tabletop.engine.chance import Chance, KeyedChance, derive_seed
from tabletop.engine.decisions import NO, YES, Decision, IllegalAnswer, Key, Question, Refusal
from tabletop.engine.secrecy import NOBODY, Event
from tabletop.engine.tape import ROLL, SHUFFLE, BareEntry, TapeEntry, TapeMismatch

S = TypeVar("S")
C = TypeVar("C")
K = TypeVar("K", bound=Key)
T = TypeVar("T")

# Answers decisions as they come. It is handed the true state, so only the engine writes one.
Policy: TypeAlias = Callable[[S, Decision], Key]

NOT_OFFERED = Refusal("That is not one of the choices.")


class Pause(BaseException):
    """Unwinds the rules when a decision has no answer yet. `except Exception` does not catch it."""

    def __init__(self, decision: Decision) -> None:
        self.decision = decision


class Game(Generic[S, C]):
    """The state, the content, and the rules' only ways to ask, roll and report."""

    __slots__ = (
        "_chance",
        "_listener",
        "_policy",
        "_tape",
        "content",
        "counts",
        "may_be_redealt",
        "sealed",
        "state",
        "unread",
    )

    def __init__(
        self,
        state: S,
        content: C,
        chance: Chance,
        *,
        counts: Iterable[tuple[str, int]] = (),
        tape: Iterable[TapeEntry] = (),
        policy: Policy[S] | None = None,
        listener: Callable[[Event, int], None] | None = None,
    ) -> None:
        self.state = state
        self.content = content
        # How often each chance stream has been used.
        self.counts = dict(counts)
        self._tape: list[BareEntry] = list(tape)
        # Tape entries that the rules have not asked for.
        self.unread = len(self._tape)
        # How many tape entries came before the latest roll or reveal, or -1 if there was none.
        self.sealed = -1
        # False once nothing will call `Rules.imagine`, so the rules need not record who knows what.
        self.may_be_redealt = True
        self._chance = chance
        self._policy = policy
        self._listener = listener

    @property
    def tape(self) -> list[TapeEntry]:
        return [TapeEntry(*entry) for entry in self._tape]

    def ask(
        self,
        seat: int,
        question: Question,
        candidates: Sequence[K] | dict[K, Refusal | None],
        why_not: Callable[[K], Refusal | None] | None = None,
        about: tuple[Key, ...] = (),
    ) -> K:
        """Have a seat choose a candidate. `why_not` both rules candidates out and explains why.

        Rules that judge each candidate as they list it pass a dict instead: its refusal, or None if legal.
        """
        if why_not is not None:
            candidates = dict(zip(candidates, map(why_not, candidates), strict=True))
        if isinstance(candidates, dict):
            # Before Python 3.12, a comprehension costs a call. Hence the plain loops wherever play is hot.
            options = []
            for key, refusal in candidates.items():
                if refusal is None:
                    options.append(key)
        else:
            options = list(candidates)
        if not options:
            raise ValueError(f"the question '{question.name}' has no legal answer")
        answer: Key | None
        if self.unread:
            answer = self._replay(seat, question.name)
        elif (answer := self._decide(seat, question, options, about, ())) is not None:
            self._tape.append((seat, question.name, answer))
        else:
            verdicts = candidates.items() if isinstance(candidates, dict) else ()
            refusals: dict[Key, Refusal] = {key: refusal for key, refusal in verdicts if refusal}
            raise Pause(Decision(seat, question, tuple(options), about, refusals))
        if answer not in options:
            self._mismatch()
        return answer

    def confirm(self, seat: int, question: Question, about: tuple[Key, ...] = ()) -> bool:
        return self.ask(seat, question, (YES, NO), about=about) == YES

    def request(
        self, seats: Sequence[int], question: Question, why_not: Callable[[int, Key], Refusal | None]
    ) -> tuple[int, Key]:
        """Take any plain-data answer that `why_not` allows, from whichever seat gives one."""
        answer: Key | None
        if self.unread:
            seat = self._tape[self._cursor][0]
            answer = self._replay(seat if seat in seats else seats[0], question.name)
        else:
            seat = seats[0]
            answer = self._decide(seat, question, (), (), tuple(seats))
            if answer is None:
                raise Pause(Decision(seat, question, (), open_to=tuple(seats)))
            self._tape.append((seat, question.name, answer))
        if refusal := why_not(seat, answer):
            raise IllegalAnswer(refusal)
        return seat, answer

    def roll(self, stream: str, faces: Sequence[T]) -> T:
        """Roll one die. Give each kind of die its own stream."""
        count = self._use(stream)
        if self.unread:
            index = self._replay(ROLL, stream)
            if not isinstance(index, int) or not 0 <= index < len(faces):
                self._mismatch()
        else:
            index = self._chance.roll(stream, count, len(faces))
            self._tape.append((ROLL, stream, index))
        self.sealed = len(self._tape) - self.unread
        return faces[index]

    def shuffle(self, stream: str, pile: list[T]) -> None:
        """Shuffle a pile in place. Give each pile its own stream."""
        count = self._use(stream)
        if self.unread:
            order = cast(tuple[int, ...], self._replay(SHUFFLE, stream))
            if not isinstance(order, tuple) or len(order) != len(pile) or {*order} != {*range(len(pile))}:
                self._mismatch()
        else:
            order = self._chance.order(stream, count, len(pile))
            self._tape.append((SHUFFLE, stream, order))
        pile[:] = [pile[index] for index in order]

    def fixed_by(self, key: str) -> "Game[S, C]":
        """Rolls and shuffles that depend on the key alone, such as a date. It cannot ask or report."""
        return Game(self.state, self.content, KeyedChance(derive_seed(0, key)))

    def reveal(self) -> None:
        """Note that a seat has just learned something, so the answers so far cannot be taken back."""
        self.sealed = len(self._tape) - self.unread

    def emit(self, kind: str, seat: int = NOBODY, /, *, secret: Any = None, **data: Any) -> None:
        """Report what has just happened to every seat. Only `seat` is told the `secret`."""
        if self._listener is not None:
            self._listener(Event(kind, seat, data, secret), self._cursor)

    def whisper(self, kind: str, seat: int, /, **data: Any) -> None:
        """Report to one seat something that the others must not notice at all."""
        if self._listener is not None:
            self._listener(Event(kind, seat, data, private=True), self._cursor)

    @property
    def _cursor(self) -> int:
        return len(self._tape) - self.unread

    def _decide(
        self,
        seat: int,
        question: Question,
        options: Sequence[Key],
        about: tuple[Key, ...],
        open_to: tuple[int, ...],
    ) -> Key | None:
        """The answer to a question that the tape does not reach, or None to pause."""
        if self._policy is None:
            return None
        return self._policy(self.state, Decision(seat, question, options, about, open_to=open_to))

    def _use(self, stream: str) -> int:
        count = self.counts.get(stream, 0)
        self.counts[stream] = count + 1
        return count

    def _replay(self, seat: int, name: str) -> Key:
        entry = TapeEntry(*self._tape[self._cursor])
        self.unread -= 1
        if entry.seat != seat or entry.name != name:
            self._mismatch()
        return entry.value

    def _mismatch(self) -> NoReturn:
        raise TapeMismatch(self._cursor - 1)
