"""The choices that a game offers at set-up."""

import contextlib
from collections.abc import Mapping, Sequence
from datetime import date

import attrs

from tabletop.errors import InputError


@attrs.frozen
class Option:
    key: str
    label: str
    # Value to label. The first is the default.
    choices: Mapping[str, str]
    help: str = ""
    # Above 1, the value is a comma-separated list of up to this many choices.
    picks: int = 1
    # The choices that such a list may hold more than once, besides the default.
    repeatable: tuple[str, ...] = ()
    # Besides its choices, it takes a player's own deck. The rules get that as `Deck.as_option` writes it.
    takes_deck: bool = False
    # For a deck or a character, the seat that plays it.
    seat: int | None = None
    # For each choice, a drawing in the game's `art` folder. The launcher keeps these in sight, in this order.
    drawings: Mapping[str, str] = attrs.Factory(dict)
    # For each choice, a few words to go under its drawing.
    notes: Mapping[str, str] = attrs.Factory(dict)
    # The choice that stands for today's date. The option takes any date too, and the rules get YYYY-MM-DD.
    daily: str = ""

    @property
    def default(self) -> str:
        return next(iter(self.choices))

    def drawing_of(self, value: str, otherwise: str) -> str | None:
        """None for a choice that has no drawing among others that do, which is one left to chance."""
        value = self.choice_of(value)
        return self.drawings.get(value, None if self.drawings and value in self.choices else otherwise)

    def date_in(self, text: str) -> date | None:
        if self.daily:
            with contextlib.suppress(ValueError):
                return date.fromisoformat(text.strip())
        return None

    def choice_of(self, value: str) -> str:
        """The choice that a settled value came from."""
        return self.daily if self.date_in(value) else value

    def label_of(self, value: str) -> str:
        label, day = self.choices[self.choice_of(value)], self.date_in(value)
        return f"{label} ({day.isoformat()})" if day else label

    def lists(self, text: str) -> bool:
        return text.strip().casefold() in map(str.casefold, self.choices)

    def holds_deck(self, text: str) -> bool:
        """Whether a value is a whole deck, which only the game's deck rules can check."""
        return self.takes_deck and text.startswith('{"')

    def read(self, text: str) -> str:
        """The value in its standard spelling."""
        if self.holds_deck(text):
            return text
        if day := self.date_in(text):
            return day.isoformat()
        spellings = {choice.casefold(): choice for choice in self.choices}
        values = []
        for part in text.split(",") if self.picks > 1 else [text]:
            value = spellings.get(part.strip().casefold())
            if value is None:
                known = ", ".join(self.choices) + ", or a date such as 2031-12-25" * bool(self.daily)
                raise InputError(f"Option '{self.key}' cannot be '{part.strip()}'. Choose from: {known}.")
            if value in values and value not in self.repeatable:
                raise InputError(f"{self.label}: you have picked {self.choices[value]} twice. Pick it once.")
            if value != self.default:
                values.append(value)
        if len(values) > self.picks:
            raise InputError(f"Option '{self.key}' takes at most {self.picks} values, not {len(values)}.")
        return ",".join(values) or self.default

    def settle(self, text: str) -> str:
        """The value that a game keeps. The clock is read only here, so a save or a batch has one date."""
        value = self.read(text)
        return date.today().isoformat() if self.daily and value == self.daily else value


def settle_options(offered: Sequence[Option], given: Mapping[str, str]) -> dict[str, str]:
    """A checked value for every option."""
    keys = [option.key for option in offered]
    for key in given:
        if key not in keys:
            known = f"The options are: {', '.join(keys)}." if keys else "This game has none."
            raise InputError(f"There is no option '{key}'. {known}")
    return {option.key: option.settle(given.get(option.key, option.default)) for option in offered}
