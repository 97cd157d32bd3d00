"""One screen, and the chairs whose people sit at it."""

from collections.abc import Collection

from tabletop.bots import HUMAN
from tabletop.catalog.chairs import Chair
from tabletop.storage import SavedGame


class Device:
    def __init__(self, game: SavedGame, chairs: Collection[Chair], *, remote: bool = False) -> None:
        """A `remote` device is a guest's, and any other is the host's."""
        self._game, self.remote = game, remote
        self._all = game.chairs
        self.chairs: frozenset[Chair] = frozenset()
        self.hold(chairs)

    def hold(self, chairs: Collection[Chair]) -> None:
        """Have these chairs, whether a person or the computer plays them just now."""
        self.chairs = frozenset(each for each in self._all if any(chair.covers(each) for chair in chairs))

    def hold_all_but(self, chairs: Collection[Chair]) -> None:
        self.hold(chairs)
        self.chairs = frozenset(self._all) - self.chairs

    @property
    def people(self) -> frozenset[Chair]:
        """The chairs that people play here."""
        return frozenset(chair for chair in self.chairs if self._game.player_in(chair) == HUMAN)

    @property
    def others(self) -> frozenset[Chair]:
        """The chairs that people play at other devices."""
        away = (chair for chair in self._all if chair not in self.chairs)
        return frozenset(chair for chair in away if self._game.player_in(chair) == HUMAN)

    @property
    def company(self) -> list[int]:
        """The seats of the people here."""
        return sorted({chair.seat for chair in self.people})

    def parts(self, seat: int) -> tuple[int, ...] | None:
        """Those of a seat's parts that people play here. None if the seat is not split."""
        parts = [chair.part for chair in self._all if chair.seat == seat and chair.part is not None]
        here = {chair.part for chair in self.people if chair.seat == seat}
        return None if here.issuperset(parts) else tuple(part for part in parts if part in here)
