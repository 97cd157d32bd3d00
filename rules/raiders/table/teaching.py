"""What a lesson may wait for and quote. The map shows no coordinates, so those are only for rings."""

from collections.abc import Iterator

from tabletop.api import Decision, Key, counted, listed, worded

from .. import questions as q
from ..content import DICE, Content
from ..view import View

Fact = tuple[str, object]


def facts(content: Content, view: View, decision: Decision, answer: Key | None) -> dict[str, object]:
    return dict([*_position(content, view), *_commit(content, view, answer), *_answer(content, view, answer)])


def _position(content: Content, view: View) -> Iterator[Fact]:
    yield "masts", counted(view.masts_needed, "radio mast")
    yield "last_day", view.last_day
    yield "hp", view.hp
    yield "want", content.journey.want
    yield "shrinks_on", content.dice.shrinks_on
    yield "raiders", len(view.band.hp)
    yield view.band.status, True
    yield "escape_stars", content.encounter.escape_stars
    yield "rolls_to_pay", content.encounter.payment_tests[len(view.offered)]
    yield "offered", len(view.offered)
    yield "nightly", listed(die.title() for die in view.nightly_tests)
    yield "near_territory", any(cell in view.land.territory for cell in content.grid.neighbours[view.at])
    yield "coming", bool(view.raiders_step(view.at))
    away = content.grid.distances(view.at)
    masts = sorted((mast for mast in view.land.masts if mast not in view.signalled), key=away.__getitem__)
    yield from (("mast_hex", mast) for mast in masts[:1])
    territory = (cell for cell in sorted(view.land.territory) if not view.terrain(cell).impassable)
    yield "territory_hex", min(territory, key=away.__getitem__, default="")
    yield "haven_hex", view.land.haven
    yield "gate_open", not view.masts_wanted
    yield "by_the_last_mast", view.masts_wanted == 1 and any(away[mast] == 1 for mast in masts)
    yield "to_the_haven", counted(away[view.land.haven], "step")
    yield "days_left", counted(view.last_day - view.day, "more day")
    yield "signal_stars", content.journey.signal_stars
    yield "bleeding", content.journey.bleeding * view.bleeding
    ways = content.events[view.event].ways.values() if view.event else ()
    yield "can_foretell", any(way.result.then and not (way.commit or view.why_not_take(way)) for way in ways)
    yield "omen", next((content.events[omen.event].name for omen in view.omens), "")
    yield "on_a_mast", view.at in view.land.masts and view.at not in view.signalled


def _commit(content: Content, view: View, answer: Key | None) -> Iterator[Fact]:
    if (commit := view.commit) is None or commit.rolled:
        return

    def chance(*more: str) -> str:
        """Only a certainty reads as 0% or 100%."""
        odds = view.odds(commit.kind, (*commit.staked, *more)).at_least(commit.need)
        return f"{odds if odds in (0, 1) else min(0.99, max(0.01, odds)):.0%}"

    raider = content.raiders.get(commit.target)
    escape = commit.kind == "move" and not commit.target
    yield "for_event" if view.event else "for_escape" if escape else f"for_{commit.kind}", True
    yield "stars", counted(commit.need, "star")
    yield "need", commit.need
    yield "staked", listed((die.title() for die in commit.staked), "")
    yield "rolled", listed(["Grit", *(die.title() for die in commit.staked)])
    yield "chance", chance()
    if raider:
        yield "raider", raider.name
    if answer in DICE:
        yield "better_chance", chance(str(answer))


def _answer(content: Content, view: View, answer: Key | None) -> Iterator[Fact]:
    match answer:
        case (q.AIM, str(name)):
            yield "aim", content.raiders[name].name
            yield "their_hp", view.band.hp[name]
            yield "their_defense", content.raiders[name].defense
        case (q.WAY, str(key)):
            way = content.events[view.event].ways[key]
            yield "way", way.label
            yield "rolls", bool(way.commit)
            yield "has_sequel", bool(way.result.then)
        case (q.USE | q.GIVE as verb, str(face)):
            yield verb, content.items[face].name
            yield "effect", worded(content.items[face], content.items[face].text)
            if verb == q.GIVE:
                yield "target", "the raiders"
                yield "rolls_after", content.encounter.payment_tests[len(view.offered) + 1]
        case str(cell) if cell in content.grid.cells:
            ground = view.terrain(cell)
            masts = [mast for mast in view.land.masts if mast not in view.signalled]
            here, there = (
                min((content.grid.distances(at)[mast] for mast in masts), default=0) for at in (view.at, cell)
            )
            yield "nearer_a_mast", there < here
            to_haven = content.grid.distances(view.land.haven)
            yield "nearer_the_haven", to_haven[cell] < to_haven[view.at]
            yield "into_the_haven", cell == view.land.haven
            if cell == view.land.haven:
                yield "target", "the haven"
            yield "terrain", ground.name
            yield "climb", view.climb_needed(cell) * (not view.strides)
            yield "has_finds", ground.has_finds and cell not in view.scavenged
            yield "into_territory", cell in view.land.territory
            yield "onto_a_mast", cell in view.land.masts and cell not in view.signalled
        case str(die) if die in DICE:
            yield "die", die.title()
