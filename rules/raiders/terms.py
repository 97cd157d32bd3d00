"""The names that all the content shares."""

from typing import Final, Literal, TypeAlias, get_args

Die: TypeAlias = Literal["luck", "resolve", "gear", "food", "water", "battery"]
DICE: Final[tuple[Die, ...]] = get_args(Die)
CommitKind: TypeAlias = Literal["attack", "defense", "move", "scavenge", "signal"]
Status: TypeAlias = Literal["unseen", "active", "inactive", "hunting", "defeated"]
# The statuses in which the raiders' token is on the map.
ON_THE_MAP: Final[tuple[Status, ...]] = ("active", "inactive", "hunting")
