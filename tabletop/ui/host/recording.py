"""Keeping the record in step with the game in the window, and telling its last screen how things stand."""

import contextlib
from collections.abc import Sequence
from pathlib import Path

from tabletop.errors import InputError
from tabletop.pieces.phrases import counted
from tabletop.storage import SavedGame, slots
from tabletop.storage.record import keeping, standings, words
from tabletop.storage.record.describing import entry_for
from tabletop.storage.record.entries import RecordEntry, read_record
from tabletop.storage.record.standings import Played, grouped, tally
from tabletop.ui.record import marks
from tabletop.ui.record.panel import Standing


def settle(game: SavedGame, save: Path | None, name: str, *, wanted: bool) -> Path | None:
    """As a game closes. `name` is its autosave's, and `save` where that is now. Returns where it ends up."""
    # A save that cannot be filed stays among the finished games, from which it is taken in later.
    with contextlib.suppress(InputError):
        if save and save.parent == slots.finished_dir():
            return keeping.file_away(game, save)
        if not (wanted and game.match.outcome):
            # Its ending may have been undone.
            keeping.strike(game.setup.folder.id, name)
    return save


def standing_after(game: SavedGame, name: str) -> Standing | None:
    """`name` is that of the game's entry, if it has one."""
    entries = read_record(game.setup.folder.id).entries
    entered = next((entry for entry in entries if entry.id == name), None)
    this = entered or entry_for(game, "unentered", 0)
    if not this.people or this.kind in ("lesson", "challenge", "playtest"):
        return None
    standing = _alone(entries, this) if this.you else _among_friends(entries, this)
    if standing and not (entered and entered.counts):
        why = words.why_uncounted(this)
        return standing._replace(is_latest=False, remark=f"{why}: not counted" if why else "")
    return standing


def _alone(entries: Sequence[RecordEntry], this: RecordEntry) -> Standing | None:
    assert this.you is not None
    now, yours = Played(this, this.you), standings.yours(entries)
    conditions = ""
    if len(this.sides) > 1:
        heading, sides = "Your record against the computer", grouped(yours, standings.side_of)
        # The two that are shown keep the order of the seats, from one game to the next.
        shown = [name for name in dict.fromkeys((now.side.title, *sides)) if name in sides][:2]
        seats = [side.name for side in this.sides]
        names = sorted(shown, key=lambda name: seats.index(name) if name in seats else len(seats))
        figures = [(marks.won_and_lost(*tally(sides[name])), f"As {name}") for name in names]
    else:
        conditions = standings.conditions_of(now)
        heading, yours = (
            "Your record",
            [each for each in yours if standings.conditions_of(each) == conditions],
        )
        figures = [(marks.won_and_lost(*tally(yours)), "Games")]
    if not yours:
        return None
    is_latest = yours[-1].entry == this
    remark = "This game" if is_latest else ""
    if ranking := standings.ranked(yours).get(standings.conditions_of(now)):
        place = next((place for place, each in enumerate(ranking, 1) if each.entry == this), 0)
        if len(this.sides) == 1:
            figures.append((f"{ranking[0].side.score:,}", "Best score"))
        if is_latest and len(ranking) > 1 and place:
            remark = "New best score" if place == 1 else f"Ranks {place:,} of {len(ranking):,}"
    results = [each.result for each in yours[-marks.LATEST_SHOWN :]]
    return Standing(heading, figures, results, is_latest, remark, conditions)


def _company(entry: RecordEntry) -> set[str]:
    return {standings.person_of(Played(entry, side)).casefold() for side in entry.people}


def _among_friends(entries: Sequence[RecordEntry], this: RecordEntry) -> Standing | None:
    together = [entry for entry in entries if entry.counts and _company(entry) == _company(this)]
    people = grouped(standings.between_people(together), standings.person_of)
    leaders = sorted(people, key=lambda person: -tally(people[person]).won)[:2]
    figures = [(marks.won_and_lost(*tally(people[person])), person) for person in leaders]
    played = f"{counted(len(together), 'game')} together"
    return Standing("The record between you", figures, remark=played) if together else None
