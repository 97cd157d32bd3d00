"""Keeping each viewer's knowledge in step with what happens to the cards."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from random import Random

from tabletop.engine.secrecy import OMNISCIENT, PUBLIC, Card
from tabletop.kit.cards import CardSet
from tabletop.kit.first_knowledge import guessed, out_of_the_box
from tabletop.kit.knowledge import KNOWN, Knowledge, Spot
from tabletop.kit.lots import deal
from tabletop.kit.sorting import Sorting
from tabletop.kit.zones import Position, Zone, places, visible


class Witness:
    """Is told of each shuffle, choice and move, and notices any other change to the piles."""

    def __init__(
        self, state: Position, zones: tuple[Zone, ...], seats: int, content: CardSet, sorting: Sorting
    ) -> None:
        self._sorting = sorting
        self._state, self._zones, self._seats, self._content = state, zones, seats, content
        self._viewers = (*range(seats), PUBLIC)
        state.witnessed = True
        if state.knowledge is None and not state.dealt:
            state.knowledge = out_of_the_box(state, zones, seats)
        if state.knowledge is None or not state.knowledge.fits(state.piles):
            self._guess()
        else:
            self._knowledge = state.knowledge
        self._note_piles()

    def _guess(self) -> None:
        before = self._state.knowledge
        homes = self._sorting.homes(self._zones, self._content)
        self._knowledge = self._state.knowledge = guessed(
            self._state, self._zones, self._seats, self._content, homes
        )
        self._knowledge.aliases = before.aliases if before else {}

    def _note_piles(self) -> None:
        self._piles = {key: pile[:] for key, pile in self._state.piles.items()}

    def _mix(self, key: str, among: Sequence[int], viewers: Iterable[int]) -> None:
        faces = [self._piles[key][place].face for place in among]
        self._knowledge.mix([(key, place) for place in among], faces, viewers)

    def shuffled(self, key: str) -> None:
        self._mix(key, range(len(self._piles.get(key, ()))), self._viewers)
        self._note_piles()

    def chose(self, seat: int, key: str, among: Sequence[int], was_shown: bool) -> None:
        """Only the seat knows which of these cards it has picked, which is the last."""
        state, knowledge = self._state, self._knowledge
        self._piles[key] = state.piles[key][:]
        others = [viewer for viewer in self._viewers if viewer != seat]
        self._mix(key, among, others)
        handles = [self._piles[key][place].handle for place in among]
        in_order = [self._piles[key][place].handle for place in sorted(among)]
        # To the others, it is always the last card that goes. A handle that had a face would mislead them.
        fresh = range(state.handles + 1, state.handles + 1 + len(among) * was_shown)
        state.handles += len(fresh)
        for viewer in others:
            knowledge.relabel(
                handles, viewer, fresh or [knowledge.seen_as(each, viewer) for each in in_order]
            )

    def moved(self, source: str, taken: Sequence[int], target: Zone, seat: int | None) -> None:
        """The cards at these places have gone, in this order, to the top of the target."""
        knowledge, key, piles = self._knowledge, target.key(seat), self._state.piles
        row = knowledge.groups[source]
        carried = [row[place] for place in taken]
        for place in sorted(taken, reverse=True):
            del row[place]
        knowledge.groups.setdefault(key, []).extend(carried)
        if target.seen_by == "nobody":
            for place in taken:
                knowledge.aliases.pop(self._piles[source][place].handle, None)
        else:
            viewers = self._viewers if target.seen_by == "everybody" or seat is None else (seat,)
            for place, groups in enumerate(carried, len(piles[key]) - len(taken)):
                if any(groups):
                    knowledge.see((key, place), piles[key][place].face, viewers)
        self._piles[source], self._piles[key] = piles[source][:], piles[key][:]

    def returned(self, count: int, deck: Zone) -> None:
        """The rules have put cards on a shared deck, so presumably they are its own.

        To go by the cards themselves would give them away whenever they are not.
        """
        own = self._sorting.own_cards(deck, self._zones, self._content)
        if own:
            self.picked_out(count, deck.key(None), own)

    def picked_out(self, count: int, key: str, faces: Set[str]) -> None:
        """Everybody takes the top cards of a pile to have some of these faces."""
        if len(faces) < len(self._content.cards):
            size = len(self._state.piles[key])
            self._knowledge.assume(
                [(key, place) for place in range(size - count, size)], faces, self._viewers
            )

    def catch_up(self) -> None:
        """Allow for a redeal, or for piles that have been changed without the dealer."""
        state = self._state
        if state.knowledge is not None and state.knowledge is not self._knowledge:
            self._knowledge = state.knowledge
            self._note_piles()
        elif state.piles != self._piles:
            self._follow_changes(state.piles)
            self._note_piles()

    def _follow_changes(self, piles: Mapping[str, list[Card]]) -> None:
        """Nobody can follow the cards within a changed pile, or tell which of those that left went where."""
        knowledge, before = self._knowledge, self._piles
        if _faces(piles) != _faces(before):
            self._guess()
            return
        leaving: list[Spot] = []
        changed = []
        for key in before | dict(piles):
            old, new = ([card[:2] for card in each.get(key, ())] for each in (before, piles))
            if old != new:
                changed.append(key)
                self._mix(key, range(len(old)), self._viewers)
                leaving += [(key, len(old) - 1 - n) for n in range((Counter(old) - Counter(new)).total())]
        knowledge.mix(leaving, [""] * len(leaving), self._viewers)
        carried = [knowledge.groups[key].pop() for key, _ in leaving]
        gains = {key: len(piles.get(key, ())) - len(knowledge.groups.setdefault(key, [])) for key in changed}
        for key in changed:
            knowledge.groups[key] += [carried.pop() for _ in range(gains[key])]
        for key in changed:
            size = len(knowledge.groups[key])
            knowledge.mix([(key, place) for place in range(size)], [""] * size, self._viewers)
        self._look(self._viewers)

    def _look(self, viewers: Sequence[int]) -> None:
        """The viewers take in every card that they can see. One who sees all stands in for the public."""
        for zone, seat in places(self._zones, self._seats):
            key = zone.key(seat)
            for place, card in enumerate(self._state.piles.get(key, ()) if zone.seen_by != "nobody" else ()):
                if any(self._knowledge.groups[key][place]):
                    seeing = [max(each, PUBLIC) for each in viewers if visible(card, zone, seat, each)]
                    self._knowledge.see((key, place), card.face, seeing)

    def redeal(self, viewer: int, rng: Random) -> None:
        """Deal again each card that the viewer has lost track of, to somewhere that it could be."""
        state, column = self._state, max(viewer, PUBLIC)
        if viewer == OMNISCIENT:
            self._look([viewer])
        if not self._accounts_for_the_unknown(column):
            self._guess()
            self._look([viewer])
        unknown = self._unknown(column)
        sizes = Counter(group for _, _, group in unknown)
        dealt = deal(self._knowledge.lots[column], sizes, rng)
        for pile, place, group in unknown:
            pile[place] = Card(pile[place].handle, dealt[group].pop())
        self._start_afresh(viewer)
        state.knowledge = self._knowledge

    def _unknown(self, column: int) -> list[tuple[list[Card], int, int]]:
        return [
            (pile, place, groups[column])
            for key, pile in self._state.piles.items()
            for place, groups in enumerate(self._knowledge.groups.get(key, ()))
            if groups[column] != KNOWN
        ]

    def _accounts_for_the_unknown(self, column: int) -> bool:
        # Which cards are unaccounted for is no secret: it is the box, less all that the viewer knows.
        lost = sorted(pile[place].face for pile, place, _ in self._unknown(column))
        return lost == sorted(face for lot in self._knowledge.lots[column] for face in lot.faces)

    def _start_afresh(self, viewer: int) -> None:
        """Leave nothing of the old secrets in the other seats' memories."""
        old, column = self._knowledge, max(viewer, PUBLIC)
        sources = [each if each == viewer else PUBLIC for each in self._viewers]
        rows = {
            groups: tuple([groups[each] for each in sources]) for groups in set().union(*old.groups.values())
        }
        self._knowledge = Knowledge(
            {key: [rows[groups] for groups in row] for key, row in old.groups.items()},
            [old.lots[each] for each in sources],
            {handle: (row[column],) * len(row) for handle, row in old.aliases.items()},
        )
        self._look([seat for seat in range(self._seats) if seat != viewer])


def _faces(piles: Mapping[str, list[Card]]) -> Counter[str]:
    return Counter(card.face for pile in piles.values() for card in pile)
