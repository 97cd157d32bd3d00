"""Counting wins and ranking scores."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Final, NamedTuple, TypeAlias

from tabletop.storage.record.entries import RecordEntry, Result, Side

SCORES_RANKED: Final = 5


class Played(NamedTuple):
    """One person's part in one game."""

    entry: RecordEntry
    side: Side

    @property
    def result(self) -> Result:
        return self.entry.result(self.side)


class WinCount(NamedTuple):
    won: int
    lost: int
    drawn: int

    @property
    def games(self) -> int:
        return sum(self)


Groups: TypeAlias = dict[str, list[Played]]


def yours(entries: Iterable[RecordEntry]) -> list[Played]:
    """The games that count, and that one person played alone or against the computer."""
    return [Played(entry, you) for entry in entries if entry.kind == "plain" and (you := entry.you)]


def between_people(entries: Iterable[RecordEntry]) -> list[Played]:
    shared = (entry for entry in entries if entry.kind == "plain" and len(entry.people) > 1)
    return [Played(entry, side) for entry in shared for side in entry.people]


def tally(played: Iterable[Played]) -> WinCount:
    results = [each.result for each in played]
    return WinCount(results.count("won"), results.count("lost"), results.count("drawn"))


def grouped(played: Iterable[Played], by: Callable[[Played], str]) -> Groups:
    """The most played first. Names that differ only in their capitals are one name."""
    groups: Groups = defaultdict(list)
    spellings: dict[str, str] = {}
    for each in played:
        name = by(each)
        groups[spellings.setdefault(name.casefold(), name)].append(each)
    return dict(sorted(groups.items(), key=lambda group: (-len(group[1]), group[0])))


def side_of(played: Played) -> str:
    return played.side.title


def person_of(played: Played) -> str:
    """Somebody who gave no name goes by their side."""
    return played.side.person or played.side.name


def conditions_of(played: Played) -> str:
    """Scores compare only among games with the same options and variant."""
    return ", ".join(filter(None, (played.entry.setting, played.entry.variant))) or "Standard game"


def opponent_of(played: Played) -> str:
    """In a game for one, that is the game itself, at its difficulty."""
    entry = played.entry
    if len(entry.sides) == 1:
        return conditions_of(played)
    rivals = (side for seat, side in enumerate(entry.sides) if seat not in played.side.partners)
    return ", ".join(filter(None, (computer(rivals), "in teams" * bool(played.side.partners), entry.variant)))


def computer(sides: Iterable[Side]) -> str:
    levels = sorted({side.player for side in sides if not side.is_human})
    return f"Computer: {' and '.join(levels)}" if levels else ""


def ranked(played: Iterable[Played]) -> Groups:
    """For each set of conditions, its scores from the best down. The earlier of two equal ones leads."""
    scored = (
        each
        for each in played
        if each.side.score is not None and not any(side.conceded for side in each.entry.sides)
    )
    return {name: sorted(group, key=_rank) for name, group in grouped(scored, conditions_of).items()}


def best_scores(entries: Iterable[RecordEntry]) -> Groups:
    everybody = (Played(entry, side) for entry in entries if entry.counts for side in entry.people)
    return {name: group[:SCORES_RANKED] for name, group in ranked(everybody).items()}


def _rank(played: Played) -> int:
    score = played.side.score or 0
    return score if played.entry.low_scores_best else -score
