"""What the rules of a card game do: move cards, ask, roll and keep count. Each is logged and animated."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, TypeAlias, TypeVar, cast

from tabletop.content.problems import nearest
from tabletop.engine.decisions import PASS, Key, Refusal
from tabletop.engine.game import Game
from tabletop.engine.records import build
from tabletop.engine.secrecy import NOBODY, Card, designs_of
from tabletop.kit.cards import CardSet, PlainCard
from tabletop.kit.questions import CHOOSE, PICK, ids_about
from tabletop.kit.sorting import Route, Sorting
from tabletop.kit.witness import Witness
from tabletop.kit.zones import Position, Zone, places, visible

C = TypeVar("C", bound=CardSet)
# The choices and rolls that everybody has been told of, in order.
Told: TypeAlias = tuple[int | str, ...]


def _check_warnings(warn: Mapping[str, str] | None, names: Sequence[str]) -> None:
    for name in warn or ():
        if name not in names:
            raise ValueError(f"warn: {name!r} is neither a card's id nor PASS.{nearest(name, names)}")


class Dealer(Generic[C]):
    """Keep secrets in zones, never in local variables: a bot's search redeals the zones in mid-turn."""

    def __init__(
        self,
        game: Game[Position, C],
        zones: tuple[Zone, ...],
        seats: int,
        dice: tuple[int, ...],
        sorting: Callable[[Told], Sorting] = lambda _: Sorting(),
    ) -> None:
        self.game, self.content, self.seats = game, game.content, range(seats)
        self._zones, self._dice = zones, dice
        self._sorting = sorting
        self._told: Told = ()
        self._shuffles: dict[str, int] = {}
        self._witness = (
            Witness(game.state, zones, seats, self.content, sorting(())) if game.may_be_redealt else None
        )
        self._catch_up()

    def _catch_up(self) -> None:
        """Allow for whatever has happened to the piles since the dealer last touched them."""
        if self._witness and self.game.may_be_redealt:
            self._witness.catch_up()
        else:
            state = self.game.state
            self._witness, state.knowledge, state.witnessed = None, None, False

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
        self._catch_up()
        key = zone.key(seat)
        self.game.shuffle(key, self._pile(zone, seat))
        self._shuffles[key] = self._shuffles.get(key, 0) + 1
        if self._witness:
            self._witness.shuffled(key)

    def roll(self, sides: int = 6, seat: int = NOBODY) -> int:
        if sides not in self._dice:
            raise ValueError(f"add {sides} to the game's dice, such as dice = ({sides},)")
        result = self.game.roll(f"d{sides}", range(1, sides + 1))
        self.game.state.roll = sides, result, self.game.state.roll[2] + 1
        self._told += (result,)
        self.game.emit("rolled", seat, sides=sides, result=result)
        return result

    def say(self, title: str, text: str = "") -> None:
        """A line in everybody's log."""
        self.game.emit("said", title=title, text=text)

    def draw(self, source: Zone, target: Zone, seat: int | None = None, *, count: int = 1) -> list[Card]:
        """Move the top cards, or as many as there are. `seat` owns whichever zone needs an owner."""
        size = len(self._pile(source, seat))
        return self._carry(range(size - 1, max(size - count, 0) - 1, -1), source, seat, target, seat)

    def move_all(self, source: Zone, target: Zone, seat: int | None = None) -> list[Card]:
        return self._carry(range(len(self._pile(source, seat))), source, seat, target, seat)

    def move(self, card: Card, target: Zone, seat: int | None = None) -> Card:
        """Move a card that somebody can see. By default it stays with the seat that has it."""
        self._catch_up()
        for zone, owner in places(self._zones, len(self.seats)):
            for place, each in enumerate(self._pile(zone, owner) if card.handle else ()):
                if each.handle == card.handle:
                    self._single_out(place, zone, owner, target)
                    return self._carry([place], zone, owner, target, owner if seat is None else seat)[0]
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
        id: str = "",
        rule: str = "",
        warn: Mapping[str, str] | None = None,
    ) -> Card | None:
        """Have a seat move a card of its choice.

        `why_not` gives the reason that one cannot be played, and `rule` its place on the rules page.
        A bot is given the `id`, if there is one, in place of the words. `warn` says what a person gives up
        by playing a card, by its id, or by `PASS`.
        """
        if source.seen_by == "nobody":
            raise ValueError(f"nobody can choose among the cards of '{source.name}', which nobody sees")
        verdicts: dict[Key, Refusal | None] = {}
        for face in designs_of(self._pile(source, seat)):
            reason = why_not(self.content.cards[face]) if why_not else None
            verdicts["card", face] = Refusal("{}", (reason,), rule) if reason else None
        if optional or None not in verdicts.values():
            verdicts[PASS] = None
        _check_warnings(warn, (PASS, *self.content.cards) if warn else ())
        self._catch_up()
        about = words, source.key(seat), target.key(seat), *ids_about(id, {}, {}, warn)
        key = self.game.ask(seat, PICK, verdicts, about=about)
        self._catch_up()
        if key == PASS:
            return None
        # A copy that all have seen goes first, or the other would give a secret away.
        pile = self._pile(source, seat)
        copies = [place for place, card in enumerate(pile) if ("card", card.face) == key]
        place = max(copies, key=lambda place: pile[place].public) if len(copies) > 1 else copies[0]
        self._single_out(place, source, seat, target)
        return self._carry([place], source, seat, target, seat, played=True, any_card=why_not is None)[0]

    def choose(
        self,
        seat: int,
        words: str,
        options: Sequence[str] | dict[str, str],
        *,
        secret: bool = False,
        id: str = "",
        formerly: Mapping[str, str] | None = None,
        warn: Mapping[str, str] | None = None,
    ) -> str:
        """Have a seat press one of some buttons. A secret choice is left out of the log.

        `options` gives each button's label by its id, and the id is returned. In a plain list, each label is
        its own id. `formerly` gives today's id for each label that older saves hold and no button has.
        `warn` says what a person gives up by pressing a button, by its id.
        """
        # A dict may also hold verdicts, as for `Game.ask`.
        worded = isinstance(options, dict) and all(isinstance(label, str) for label in options.values())
        labels = cast(dict[str, str], options) if worded else {}
        self._catch_up()
        about = words, *ids_about(id, labels, formerly or {}, warn)
        chosen = self.game.ask(seat, CHOOSE, list(labels) or cast(Sequence[str], options), about=about)
        self._catch_up()
        if not secret:
            self._told += (chosen,)
            self.game.emit("chose", seat, label=labels.get(chosen, chosen))
        return chosen

    def _single_out(self, chosen: int, source: Zone, owner: int | None, target: Zone) -> None:
        """Only its owner knows which card is taken from a hand, and so which are left."""
        pile, face_up = self._pile(source, owner), target.seen_by == "everybody"
        if (
            source.seen_by != "owner"
            or owner is None
            or (face_up and (pile[chosen].public or not self._witness))
        ):
            return
        rest = [place for place, card in enumerate(pile) if place != chosen and not (face_up and card.public)]
        if rest:
            shown = [place for place in (*rest, chosen) if pile[place].public]
            for place in shown:
                pile[place] = Card.hidden(pile[place].handle, pile[place].face)
            if self._witness:
                self._witness.chose(owner, source.key(owner), [*rest, chosen], bool(shown))

    def _route(self, source: Zone, giver: int | None, target: Zone, seat: int | None) -> Route:
        key = source.key(giver)
        return Route(key, self._shuffles.get(key, 0), target.key(seat))

    def _carry(
        self,
        taken: Sequence[int],
        source: Zone,
        giver: int | None,
        target: Zone,
        seat: int | None,
        *,
        played: bool = False,
        any_card: bool = False,
    ) -> list[Card]:
        """Move the cards at these places, in this order. With `any_card`, a seat was free to choose any."""
        state, moved = self.game.state, []
        pile, onto = self._pile(source, giver), self._pile(target, seat)
        if not taken:
            return []
        self._catch_up()
        hidden, face_up = target.seen_by == "nobody", target.seen_by == "everybody"
        owner = NOBODY if seat is None else seat
        for place in taken:
            handle, face, public = card = pile[place]
            if not (hidden or visible(card, source, giver, owner)):
                self.game.reveal()
            state.handles += not handle
            moved.append(build(Card, (handle or state.handles, face, public or face_up)))
        for place in sorted(taken, reverse=True):
            del pile[place]
        onto += [Card.hidden(0, card.face) for card in moved] if hidden else moved
        if self._witness:
            self._witness.moved(source.key(giver), taken, target, seat)
            route = self._route(source, giver, target, seat)
            if not (state.dealt or face_up) and (faces := self._sorting(self._told).routes.get(route)):
                self._witness.picked_out(len(moved), route.target, faces)
            elif hidden and not target.each and not any_card:
                self._witness.returned(len(moved), target)
        # Who is told of the cards that not everybody has seen.
        knower = seat if target.seen_by == "owner" else giver if source.seen_by == "owner" else None
        self.game.emit(
            "moved",
            NOBODY if knower is None else knower,
            secret=None if knower is None else tuple([card.face for card in moved]),
            source=source.name,
            target=target.name,
            drawn=source.seen_by == "nobody",
            owner=owner,
            faces=tuple([card.face * card.public for card in moved]),
            played=played,
        )
        return moved
