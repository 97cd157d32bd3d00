"""The panel beside the tray: the odds of a Commit, its result, or how the journey stands."""

from typing import NamedTuple

from tabletop.api import Box, Linear, Picture, Piece, Shape, Text, art, colors, counted, faces

from ..content import INVENTORY, CommitKind
from ..odds import Odds
from ..state import Commit
from ..view import View
from . import costs, places, storm, style
from .details import Details
from .voice import Voice


class Report(NamedTuple):
    title: str
    # Labels and their figures.
    rows: tuple[tuple[str, str], ...] = ()
    note: str = ""
    # The odds to draw, and the stars from which a roll does any good.
    odds: Odds | None = None
    good_from: int = 0
    alarm: bool = False
    # What the rows come to, in large type.
    total: tuple[str, str] | None = None


def piece(report: Report, view: View, name: str = "forecast") -> Piece:
    area = places.of(view).forecast
    return Piece(name, _panel(report, area.w, area.h), area.x, area.y, z=1, fixed=True)


def current(view: View, details: Details, *, paying: bool) -> Report:
    commit = view.commit
    if commit and commit.rolled:
        return _result(view, commit, details)
    if commit:
        return of_commit(view, commit, details)
    if paying or view.offered or view.paid:
        return _payment(view, details)
    return _threat(view, details) if view.encounter else _journey(view, details)


def _boosts(view: View, kind: CommitKind, details: Details) -> tuple[str, int]:
    """The Items that could be spent on this roll once it is made, and the stars that they would add."""
    held = (details.content.items[face] for face in view.items)
    items = [item for item in held if item.effect == "boost" and item.commit == kind]
    return items[0].name if len(items) == 1 else "Boosts", sum(item.amount for item in items)


def _if_boosted(
    view: View, kind: CommitKind, odds: Odds, need: int, details: Details
) -> tuple[tuple[str, str], ...]:
    name, stars = _boosts(view, kind, details)
    return ((f"Spending {name}", style.percent(odds.at_least(need - stars))),) if stars else ()


def chances(view: View, kind: CommitKind, need: int) -> str:
    """From staking no dice to staking them all."""
    ends = (style.percent(view.odds(kind, staked).at_least(need)) for staked in ((), view.stakeable(kind)))
    return " to ".join(dict.fromkeys(ends))


def roll_in_words(view: View, kind: CommitKind, need: int, details: Details) -> str:
    """What goes with `chances`."""
    (name, stars), dice = _boosts(view, kind, details), view.stakeable(kind)
    words = f"{kind.title()} for {style.stars(need)}."
    if stars:
        return f"{words} With {name}, up to {style.percent(view.odds(kind, dice).at_least(need - stars))}."
    return words + " Each die staked betters the odds." * bool(dice)


def of_commit(view: View, commit: Commit, details: Details) -> Report:
    odds, bonus = view.odds(commit.kind, commit.staked), view.bonus(commit.kind, commit.staked)
    note = f"Items add {style.stars(bonus)}." if bonus else ""
    raider = details.content.raiders.get(commit.target)
    if commit.kind == "attack" and view.encounter:
        if raider is None:
            return Report(
                "Odds", (("Stars, on average", f"{odds.mean():.1f}"),), f"Choose a target. {note}", odds
            )
        hp = view.band.hp[commit.target]
        rows = (
            ("Average damage", f"{odds.mean(raider.defense, hp):.1f}"),
            (
                f"Kill, with {style.stars(hp + raider.defense)}",
                style.percent(odds.at_least(hp + raider.defense)),
            ),
            *_if_boosted(view, commit.kind, odds, hp + raider.defense, details),
        )
        return Report(
            f"Against {raider.name}",
            rows,
            f"{_comeback(view)} {note}",
            odds,
            raider.defense + 1,
        )
    chance = style.percent(odds.at_least(commit.need))
    boosted = _if_boosted(view, commit.kind, odds, commit.need, details)
    if commit.kind == "defense" and raider:
        rows = (
            ("Chance to block it all", chance),
            *boosted,
            ("Average HP lost", f"{commit.need - odds.mean(0, commit.need):.1f}"),
        )
        order = list(view.band.hp)
        later = order[order.index(commit.target) + 1 :]
        damage = sum(map(view.damage_of, later))
        rest = f"{counted(len(later), 'more raider')} will strike, for {damage} damage in all. " * bool(later)
        return Report(f"{raider.name} strikes", rows, f"Each star stops 1 damage. {rest}{note}", odds, 1)
    if commit.kind == "move" and view.encounter and not commit.target:
        note = f"Fail, and they strike for up to {volley(view)} damage. {note}"
    return Report(
        "Odds", ((f"{style.stars(commit.need)} or more", chance), *boosted), note, odds, commit.need
    )


def of_step(view: View, cell: str, details: Details) -> Report:
    """What entering a hex would mean."""
    if view.encounter:
        return Report(details.cell_name(cell, view), note="Fleeing here needs no climb and rolls no die.")
    if view.strides:
        warning = _meeting(view, cell)
        note = " ".join(
            (*details.cell_facts(cell, view), "A free step needs no climb and rolls no die.", warning)
        )
        return Report(details.cell_name(cell, view), note=note, alarm=bool(warning))
    rows: list[tuple[str, str]] = []
    if stars := view.climb_needed(cell):
        rows.append(("Climb on Grit alone", style.percent(view.odds("move").at_least(stars))))
        rows += _if_boosted(view, "move", view.odds("move"), stars, details)
    cost = costs.step_warning(view, details.content, cell)
    warning = f"{cost} {_meeting(view, cell)}".strip()
    note = " ".join((*details.cell_facts(cell, view), warning))
    return Report(details.cell_name(cell, view), tuple(rows), note, alarm=bool(warning))


def _meeting(view: View, cell: str) -> str:
    band, theirs = view.band, cell in view.land.territory
    if band.status == "unseen":
        return "The raiders will appear." * theirs
    woken = theirs and band.status == "inactive" and not view.stalled
    if band.at == cell:
        return (
            "You may provoke the raiders."
            if band.status == "inactive" and not woken
            else "You will meet the raiders."
        )
    if woken:
        return "The raiders will become Active."
    return "The raiders can reach it tonight." * (view.raiders_step(cell) == cell)


def volley(view: View) -> int:
    return sum(map(view.damage_of, view.band.hp))


def _comeback(view: View) -> str:
    return f"The raiders then strike back for up to {volley(view)} damage."


def _result(view: View, commit: Commit, details: Details) -> Report:
    rows = [
        ("Stars on the dice", str(commit.stars - commit.bonus)),
        *[("Stars from Items", str(commit.bonus))] * bool(commit.bonus),
    ]
    if commit.kind == "attack" and view.encounter:
        raider = details.content.raiders[commit.target]
        rows += [("Stars blocked", str(commit.defense))] * bool(commit.defense)
        damage = ("Damage", str(max(0, commit.stars - commit.defense)))
        note = _comeback(view) * (commit.stars < commit.need)
        return Report(f"Against {raider.name}", tuple(rows), note, total=damage)
    if commit.kind == "defense" and view.encounter:
        lost = ("HP lost", str(max(0, commit.need - commit.stars)))
        return Report("The defense", (("Damage coming", str(commit.need)), *rows), total=lost)
    verdict = "Enough stars" if commit.stars >= commit.need else "Too few stars"
    return Report("The roll", (("Stars needed", str(commit.need)), *rows), total=(verdict, str(commit.stars)))


def _threat(view: View, details: Details) -> Report:
    running, need = view.odds("move", view.stakeable("move")), details.content.encounter.escape_stars
    rows = (
        ("Raiders alive", str(len(view.band.hp))),
        ("Damage each round", str(volley(view))),
        ("Average attack, in stars", f"{view.odds('attack', view.stakeable('attack')).mean():.1f}"),
        ("Chance to run", style.percent(running.at_least(need))),
        *_if_boosted(view, "move", running, need, details),
    )
    return Report("Encounter", rows, "These figures are for staking every die.")


def _payment(view: View, details: Details) -> Report:
    rows = tuple(
        (f"{die.title()} d{sides}", style.percent(view.shrink_chance(die)))
        for die in INVENTORY
        if (sides := view.dice[die])
    )
    return Report("Chance to shrink", rows, f"Each roll is of one chosen die. {details.shrinking()}")


def _journey(view: View, details: Details) -> Report:
    content = details.content
    rows = [("Days left, after today", str(view.last_day - view.day))]
    if view.masts_needed:
        rows.append(("Masts signalled", f"{len(view.signalled)} of {view.masts_needed}"))
    title = style.map_name(view.date) if view.date else "The journey"
    if view.ending or not view.at:
        return Report(title, tuple(rows))
    if steps := details.hexes_to_haven(view):
        rows.append(("Hexes to the haven", str(steps)))
    masts = counted(view.masts_wanted, "more mast" if view.signalled else "radio mast")
    goal = f"Signal from {masts}, then reach" if view.masts_wanted else "Reach"
    raiders, night = details.raiders_tonight(view), costs.night_warning(view, content)
    last = storm.countdown(view) * (view.day == view.last_day)
    omens = (Voice.of(view).quoting(content.events[omen.event].omen) for omen in view.omens[:1])
    stall = f"Territory cannot wake the raiders until day {view.stalled_until} is over." * view.stalled
    note = " ".join(filter(None, (night, last or raiders or stall))) or f"{goal} the haven before the storm."
    # Warnings need the room.
    note = " ".join((note, *omens)) if not night and len(note) < 80 else note
    return Report(
        title, tuple(rows), note, alarm=bool(night or last) or view.raiders_step(view.at) == view.at
    )


@faces.cached
def _panel(report: Report, w: float, h: float) -> Picture:
    shapes: list[Shape] = [
        Box(0, 0, w, h, 8, fill=Linear("#2e1c12", "#21140d")),
        Text(report.title.upper(), 10, 5, w - 20, 24, 15, style.ACCENT, 600, "heading", "left"),
    ]
    y = 32
    for label, figure in report.rows:
        shapes.append(Text(label, 10, y, w - 62, 23, 13, align="left"))
        shapes.append(Text(figure, w - 72, y, 62, 23, 15, weight=700, align="right"))
        y += 24
    if report.total:
        label, figure = report.total
        shapes += [
            art.line((10, y + 6), (w - 10, y + 6), "#8a7360"),
            Text(label.upper(), 10, y + 12, w - 70, 44, 19, style.STAR, 600, "heading", "left"),
            Text(figure, w - 72, y + 8, 62, 52, 34, style.STAR, 600, "heading", "right"),
        ]
        y += 56
    if report.odds:
        shapes += _bars(report.odds, report.good_from, y + 2, w)
        y += 56
    if report.note.strip():
        shapes.append(art.well(6, y + 4, w - 12, h - y - 10))
        color = "#ffb3aa" if report.alarm else colors.TEXT
        shapes.append(Text(report.note.strip(), 13, y + 6, w - 26, h - y - 14, 13, color, align="left"))
    return Picture(w, h, tuple(shapes))


def _bars(odds: Odds, good_from: int, top: float, w: float) -> list[Shape]:
    """The chance of each number of stars. Those that do some good are solid, and the rest hollow."""
    last = max(stars for stars, chance in enumerate(odds.chances) if chance > 0.002)
    step, tallest = min(24, (w - 24) / (last + 1)), max(odds.chances)
    left, every = (w - step * (last + 1)) / 2, 1 + int(17 // step)
    shapes: list[Shape] = []
    for stars, chance in enumerate(odds.chances[: last + 1]):
        x, h, good = left + stars * step, max(1, 36 * chance / tallest), stars >= good_from
        shapes.append(
            Box(
                x + 1,
                top + 38 - h,
                step - 2,
                h,
                1.5,
                fill=style.STAR if good else None,
                stroke=style.STAR if good else "#8a7360",
            )
        )
        if stars % every == 0:
            shapes.append(Text(str(stars), x + step / 2 - 12, top + 39, 24, 15, color=colors.MUTED))
    return shapes
