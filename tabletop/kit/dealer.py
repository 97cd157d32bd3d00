"""What the rules of a card game do: move cards, ask, roll and keep count. Each is logged and animated."""

from collections.abc import Callable, Sequence
from typing import Any, Final, Generic, TypeVar

from tabletop.content.problems import nearest
from tabletop.engine.decisions import PASS, Key, Question, Refusal
from tabletop.engine.game import Game
from tabletop.engine.secrecy import NOBODY, Card, designs_of
from tabletop.kit.cards import CardSet, PlainCard
from tabletop.kit.zones import Position, Zone, places, visible

C = TypeVar("C", bound=CardSet)

# About a card: the words, the zone's key, and the key of the zone that it goes to.
PICK: Final = Question("pick a card", private=True)
# About an option: the words.
CHOOSE: Final = Question("choose", private=True)


class Dealer(Generic[C]):
    """Keep secrets in zones, never in local variables: a bot's search redeals the zones in mid-turn."""

    def __init__(
        self, game: Game[Position, C], zones: tuple[Zone, ...], seats: int, dice: tuple[int, ...]
    ) -> None:
        self.game, self.content, self.seats = game, game.content, range(seats)
        self._zones, self._dice = zones, dice

    @property
    def turn(self) -> int:
        return self.game.state.turn

    def cards(self, zone: Zone, seat: int | None = None) -> tuple[Card, ...]:
        """From the bottom up."""
        return tuple(self._pile(zone, seat))

    def _pile(self, zone: Zone, seat: int | None) -> list[Card]:
        if zone not in self._zones:
            raise ValueError(f"{zone.name!r} is not among the game's zones")
        if seat is not None and seat not in self.seats:
            raise ValueError(f"there is no seat {seat!r}. To draw several cards, write count={seat!r}")
        return self.game.state.cards(zone, seat)

    def _counter(self, name: str) -> list[int]:
        counters = self.game.state.counters
        if name not in counters:
            raise ValueError(f"{name!r} is not among the game's counters.{nearest(name, counters)}")
        return counters[name]

    def design(self, card: Card) -> PlainCard:
        return self.content.cards[card.face]

    def count(self, counter: str, seat: int) -> int:
        return self._counter(counter)[seat]

    def add(self, counter: str, seat: int, amount: int) -> None:
        self._counter(counter)[seat] += amount
        self.game.emit("counted", seat, counter=counter, amount=amount, total=self.count(counter, seat))

    def shuffle(self, zone: Zone, seat: int | None = None) -> None:
        if zone.seen_by != "nobody":
            raise ValueError(f"only a zone that nobody sees can be shuffled, and '{zone.name}' is seen")
        self.game.shuffle(zone.key(seat), self._pile(zone, seat))

    def roll(self, sides: int = 6, seat: int = NOBODY) -> int:
        if sides not in self._dice:
            raise ValueError(f"add {sides} to the game's dice, such as dice = ({sides},)")
        result = self.game.roll(f"d{sides}", range(1, sides + 1))
        self.game.state.roll = sides, result, self.game.state.roll[2] + 1
        self.game.emit("rolled", seat, sides=sides, result=result)
        return result

    def say(self, title: str, text: str = "") -> None:
        """A line in everybody's log."""
        self.game.emit("said", title=title, text=text)

    def draw(self, source: Zone, target: Zone, seat: int | None = None, *, count: int = 1) -> list[Card]:
        """Move the top cards, or as many as there are. `seat` owns whichever zone needs an owner."""
        pile = self._pile(source, seat)
        taken = [pile.pop() for _ in range(min(count, len(pile)))]
        return self._place(taken, source, seat, target, seat)

    def move_all(self, source: Zone, target: Zone, seat: int | None = None) -> list[Card]:
        pile = self._pile(source, seat)
        taken, pile[:] = pile[:], []
        return self._place(taken, source, seat, target, seat)

    def move(self, card: Card, target: Zone, seat: int | None = None) -> Card:
        """Move a card that somebody can see. By default it stays with the seat that has it."""
        for zone, owner in places(self._zones, len(self.seats)):
            pile = self._pile(zone, owner)
            for place, each in enumerate(pile if card.handle else ()):
                if each.handle == card.handle:
                    return self._place(
                        [pile.pop(place)], zone, owner, target, owner if seat is None else seat
                    )[0]
        raise ValueError("that card is in a zone that nobody sees, so draw it instead")

    def play(
        self,
        seat: int,
        source: Zone,
        target: Zone,
        words: str,
        *,
        why_not: Callable[[PlainCard], str | None] | None = None,
        optional: bool = False,
    ) -> Card | None:
        """Have a seat move a card of its choice. `why_not` gives the reason that one cannot be played."""
        if source.seen_by == "nobody":
            raise ValueError(f"nobody can choose among the cards of '{source.name}', which nobody sees")
        verdicts: dict[Key, Refusal | None] = {}
        for face in designs_of(self.cards(source, seat)):
            reason = why_not(self.content.cards[face]) if why_not else None
            verdicts["card", face] = Refusal("{}", (reason,)) if reason else None
        if optional or None not in verdicts.values():
            verdicts[PASS] = None
        key = self.game.ask(seat, PICK, verdicts, about=(words, source.key(seat), target.key(seat)))
        if key == PASS:
            return None
        # A copy that all have seen goes first, or the other would give a secret away.
        copies = [card for card in self.cards(source, seat) if ("card", card.face) == key]
        card = max(copies, key=lambda card: card.public)
        self._pile(source, seat).remove(card)
        return self._place([card], source, seat, target, seat, played=True)[0]

    def choose(self, seat: int, words: str, options: Sequence[str], *, secret: bool = False) -> str:
        """Have a seat press one of some buttons. A secret choice is left out of the log."""
        label = self.game.ask(seat, CHOOSE, options, about=(words,))
        if not secret:
            self.game.emit("chose", seat, label=label)
        return label

    def _place(
        self,
        cards: list[Card],
        source: Zone,
        giver: int | None,
        target: Zone,
        seat: int | None,
        played: bool = False,
    ) -> list[Card]:
        state, moved = self.game.state, []
        for card in cards:
            state.handles += not card.handle
            moved.append(
                Card(card.handle or state.handles, card.face, card.public or target.seen_by == "everybody")
            )
        hidden = target.seen_by == "nobody"
        self._pile(target, seat).extend([Card(0, card.face) for card in moved] if hidden else moved)
        # Who is told of the cards that not everybody has seen.
        knower = seat if target.seen_by == "owner" else giver if source.seen_by == "owner" else None
        if not hidden and any(
            not visible(card, source, giver, NOBODY if seat is None else seat) for card in cards
        ):
            self.game.reveal()
        if moved:
            data: dict[str, Any] = {
                "source": source.name,
                "target": target.name,
                "drawn": source.seen_by == "nobody",
            }
            data |= {
                "owner": NOBODY if seat is None else seat,
                "faces": tuple(card.face * card.public for card in moved),
            }
            data["played"] = played
            secret = None if knower is None else tuple(card.face for card in moved)
            self.game.emit("moved", NOBODY if knower is None else knower, secret=secret, **data)
        return moved
