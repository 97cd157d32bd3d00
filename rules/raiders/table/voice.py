"""The traveller is "you" to whoever plays them, and is named for anybody else."""

import re
from typing import Final, NamedTuple

from tabletop.api import quoted, third_person

from ..content import TRAVELLER
from ..view import View

_YOU: Final = re.compile(r"\byou(rs?|rself)?\b", re.IGNORECASE)
_SPEECH: Final = re.compile("“[^”]*”")


class Voice(NamedTuple):
    # Such as "the Scout". It is empty for the player.
    name: str = ""

    @classmethod
    def of(cls, view: View) -> "Voice":
        return cls("" if view.viewer == TRAVELLER else f"the {view.who.name}")

    @property
    def whom(self) -> str:
        return self.name or "you"

    @property
    def whose(self) -> str:
        return f"{self.name}'s" if self.name else "your"

    def does(self, verb: str) -> str:
        """Such as "you lose", or "the Scout loses". Give the verb as it goes with "you"."""
        return f"{self.name} {third_person(verb)}" if self.name else f"you {verb}"

    def quoting(self, words: str) -> str:
        """A variant's words may speak to the traveller. Anybody else reads those as a quotation."""
        return quoted(words) if self.name and _YOU.search(_SPEECH.sub("", words)) else words

    def opens(self, verb: str) -> str:
        """As `does`, at the start of a sentence."""
        return opening(self.does(verb))


def opening(words: str) -> str:
    return words[:1].upper() + words[1:]
