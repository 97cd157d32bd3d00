"""A game with its content and options settled, ready to play."""

import secrets
from collections.abc import Collection, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, Final

import attrs

from tabletop.catalog.deck_options import card_pool, fetch_decks, settle_deck
from tabletop.catalog.folder import GameFolder
from tabletop.catalog.gallery import Gallery
from tabletop.catalog.importing import blaming_code_in
from tabletop.content import Content
from tabletop.engine.chance import derive_seed
from tabletop.engine.options import settle_options
from tabletop.engine.rules import Rules
from tabletop.pieces.look import AnyLook
from tabletop.pieces.phrases import listed
from tabletop.pieces.seating import Seating

_MOST_LOOKS: Final = 8


@attrs.frozen(eq=False, slots=False)
class Setup:
    folder: GameFolder
    content: Content[Any]
    options: dict[str, str]
    rules: Rules[Any, Any, Any]
    look: AnyLook

    @cached_property
    def variant_folder(self) -> Path | None:
        """A save names its variant, which may or may not be installed."""
        installed = (info.path for info in self.folder.variants() if info.name == self.content.variant)
        return self.content.folder or (next(installed, None) if self.content.variant else None)

    def team_name(self, seat: int) -> str:
        """Such as "North and South". A seat with no partner is a team of one."""
        return listed(self.folder.seats[each].name for each in sorted(self.rules.seats_in_team(seat)))

    @cached_property
    def teams(self) -> dict[tuple[int, ...], str]:
        """Each team's seats and its name, in seat order."""
        teams = {tuple(sorted(self.rules.seats_in_team(seat))) for seat in range(len(self.folder.seats))}
        return {team: self.team_name(team[0]) for team in sorted(teams)}

    @property
    def has_teams(self) -> bool:
        return len(self.teams) < len(self.folder.seats)

    def have_secrets(self, seats: Collection[int]) -> bool:
        """Whether any of these seats knows something that another of them may not."""
        together = self.rules.partners_share_secrets and any({*seats} <= {*team} for team in self.teams)
        return len(seats) > 1 and not together

    @property
    def even_share(self) -> float:
        """How often each would win in a fair game."""
        return 1 / max(2, len(self.teams))

    @cached_property
    def gallery(self) -> Gallery:
        return Gallery(self.rules, self.look, self.variant_folder)

    @cached_property
    def _named_looks(self) -> dict[tuple[str, ...], AnyLook]:
        return {}

    def look_for(self, names: tuple[str, ...]) -> AnyLook:
        """Each company has a look of its own, since a look may keep what it has drawn."""
        if not any(names):
            return self.look
        if names not in self._named_looks:
            # People can rename themselves without end.
            if len(self._named_looks) >= _MOST_LOOKS:
                self._named_looks.clear()
            look = type(self.look)(self.rules.content, self.content.sources)
            self._named_looks[names] = _seated(look, self.folder, names)
        return self._named_looks[names]

    def new_seed(self) -> int:
        """For a game that is given none. Everybody who plays the game of one date has the same luck."""
        with blaming_code_in(self.folder.path):
            offered = self.rules.offered_options(self.rules.content)
        for option in offered:
            if day := option.date_in(self.options[option.key]):
                return derive_seed(0, f"{self.folder.id} {day}")
        return secrets.randbits(48)

    def turn(self, state: Any, seat: int) -> int:
        """A number that changes with each turn. Rules with no `clock` may give one only in their table."""
        if type(self.rules).clock is not Rules.clock:
            return self.rules.clock(state)
        return self.look.layout(self.rules.view(state, seat), seat, None).turn


def _cast(folder: GameFolder, rules: Rules[Any, Any, Any]) -> GameFolder:
    """With each seat named after its character. The ids stay."""
    casts = (rules.cast_as(number) or ("", "") for number in range(len(folder.seats)))
    seats = tuple(
        attrs.evolve(seat, name=name, called=called) if name else seat
        for seat, (name, called) in zip(folder.seats, casts, strict=True)
    )
    return folder if seats == folder.seats else attrs.evolve(folder, seats=seats)


def _seated(look: AnyLook, folder: GameFolder, names: tuple[str, ...] = ()) -> AnyLook:
    look.folder, look.seat_names = folder.path, tuple(seat.name for seat in folder.seats)
    look.seating = Seating(look.seat_names, names)
    return look


def prepare(
    folder: GameFolder, variant: str | Path | None = None, options: Mapping[str, str] | None = None
) -> Setup:
    """For options that the user typed, in which a deck may be a saved deck's name or a list's path."""
    content = folder.load(variant)
    return prepare_with(folder, content, fetch_decks(folder, content, options or {}))


def prepare_with(folder: GameFolder, content: Content[Any], options: Mapping[str, str]) -> Setup:
    """For content that is already loaded, such as a save's. No option can make it read a file."""
    rules_class, look_class = folder.rules_class(), folder.look_class()
    with blaming_code_in(folder.path):
        offered = rules_class.offered_options(content.value)
        settled = settle_options(offered, options)
        for option in offered:
            if option.holds_deck(settled[option.key]):
                settled[option.key] = settle_deck(option, settled[option.key], card_pool(folder, content))
        folder = folder.with_seats(rules_class.seats_used(settled))
        rules = rules_class(content.value, settled)
        look = look_class(rules.content, content.sources)
        rules.seat_count = len(folder.seats)
        folder = _cast(folder, rules)
        return Setup(folder, content, settled, rules, _seated(look, folder))
