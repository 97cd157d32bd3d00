"""Where each value comes from, so that a stand-in is never passed off as the published game."""

from collections.abc import Mapping
from enum import StrEnum

import attrs


class Source(StrEnum):
    RULEBOOK = "rulebook"
    COMMUNITY = "community"
    STAND_IN = "stand-in"
    USER = "user"


@attrs.frozen(eq=False)
class Sources:
    """The source of one value and of each of its parts. Items of a list go by index: "0", "1"."""

    own: Source = Source.USER
    parts: Mapping[str, "Sources"] = attrs.field(factory=dict)

    def of(self, *path: str) -> Source:
        """The source of the value at a path, or else of its nearest ancestor."""
        found = self
        for key in path:
            if key not in found.parts:
                break
            found = found.parts[key]
        return found.own

    def within(self, *path: str) -> dict[str, Source]:
        """The source of each direct field of an entry, including those left at their defaults."""
        found = self
        for key in path:
            if key not in found.parts:
                return {}
            found = found.parts[key]
        return {key: part.own for key, part in found.parts.items()}

    def has_stand_in(self, *path: str) -> bool:
        """Whether any direct field of an entry is one. Its glyph and colour, always ours, do not count."""
        fields = self.within(*path)
        return any(fields[name] is Source.STAND_IN for name in fields.keys() - {"glyph", "color"})

    def stored(self) -> object:
        if not self.parts:
            return self.own.value
        return [self.own.value, {key: part.stored() for key, part in self.parts.items()}]

    @classmethod
    def restore(cls, stored: object) -> "Sources":
        """The inverse of `stored`. Raises ValueError for anything else."""
        match stored:
            case str():
                return cls(Source(stored))
            case [str(own), dict(parts)]:
                return cls(Source(own), {key: cls.restore(part) for key, part in parts.items()})
        raise ValueError("not a record of sources")
