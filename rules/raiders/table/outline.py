"""Raiders on a phone: the figures that stay in sight, and what each target and move is called."""

from collections.abc import Iterator
from typing import Final

from tabletop.api import (
    Button,
    Caption,
    Click,
    Drag,
    Fact,
    Move,
    Outline,
    Scene,
    Table,
    counted,
    hexes,
    listed,
)

from .. import questions as q
from ..content import DICE
from ..view import View
from . import arrival, choices, costs, event_scene, event_words, names, places, storm, style
from .asking import Asking
from .details import Details
from .voice import opening

_PLACES: Final = {
    names.FIGURE: Caption("Figure"),
    names.TRAY: Caption("Dice tray"),
    names.RAIDERS: Caption("The raiders"),
    names.DISCARDS: Caption("Discards"),
}
_MAKES_A_ROLL: Final = (q.STAKE, q.ATTACK)


def outline(view: View, table: Table, details: Details) -> Outline:
    hand = tuple(piece.id for piece in table.pieces if piece.id.startswith("held:"))
    captions = _PLACES | dict(_captions(view, details))
    # In an encounter the map has only half of the table, and the raiders' cards matter more.
    board = None if view.encounter else places.JOURNEY.map
    scene = None
    if table.named(names.SCENE):
        # The prompt has its prose, and the tiles have its choices. Dice, though, must be seen to be rolled.
        board, scene = (None, None) if table.named(names.TRAY) else (places.STAGE, _scene(view, details))
    beacons = tuple(name for name in (names.FIGURE, names.TOKEN) if board and table.named(name))
    return Outline(hand, captions, tuple(_facts(view, table, details)), board, beacons, scene)


def _scene(view: View, details: Details) -> Scene:
    if view.encounter:
        return Scene("Raiders", arrival.picture(view, details))
    return Scene("Event", event_scene.picture(view.event, details.content.events[view.event].glyph))


def _size(sides: int) -> str:
    return f"d{sides}" if sides else "Used up"


def _facts(view: View, table: Table, details: Details) -> Iterator[Fact]:
    yield Fact(
        "Bleeding" if view.bleeding else "HP",
        f"{view.hp} of {view.most_hp}",
        "heart",
        style.HEALTH,
        names.TRAVELLER,
    )
    for die in sorted(DICE, key=lambda die: die not in ("food", "water")):
        yield Fact(die.title(), _size(view.dice[die]), *style.DICE[die], names.die(die))
        if die == "water":
            haven = f"{counted(view.masts_wanted, 'mast')} to go" if view.masts_wanted else "Open"
            gate = names.cell(view.land.haven)
            yield Fact("Haven", haven, "radio-tower", style.STAR, gate * bool(table.named(gate)))
            left = storm.days_left(view)
            yield Fact(
                "Storm",
                f"In {counted(left, 'day')}" if left else "Tonight",
                "weather-dust",
                storm.COLOR,
                names.STORM * bool(table.named(names.STORM)),
            )
    for omen in view.omens:
        event, piece = details.content.events[omen.event], names.omen(omen.event)
        when = event_words.coming(event, omen.day, view)
        yield Fact(event.name, when, "timer-sand", style.OMEN, piece * bool(table.named(piece)))


def _captions(view: View, details: Details) -> Iterator[tuple[str, Caption]]:
    content, band = details.content, view.band
    yield names.TRAVELLER, Caption(view.who.name, f"{view.hp} of {view.most_hp} HP")
    yield names.TOKEN, Caption("Raiders", style.STATUSES[band.status][0])
    for die in DICE:
        yield names.die(die), Caption(f"{die.title()} die", _size(view.dice[die]))
    for name, card in content.raiders.items() if view.encounter else ():
        hp = band.hp.get(name, 0)
        yield (
            names.raider(name),
            Caption(card.name, f"{hp} HP, hits for {view.damage_of(name)}" if hp else "Dead"),
        )
    for key, each in content.events[view.event].ways.items() if view.event else ():
        yield names.way(key), event_words.caption(each, view, details)
    for key, placard in choices.placards(view, details).items() if view.encounter else ():
        yield names.tile(key), Caption(placard.title, placard.figure)
    if view.at:
        for cell, way in zip(content.grid.around[view.at], hexes.DIRECTIONS, strict=True):
            if cell:
                yield names.cell(cell), Caption(details.cell_name(cell, view), way.capitalize())


def move_caption(ask: Asking, move: Move, title: str) -> Caption | None:
    question, view, content = ask.decision.question, ask.view, ask.content
    if isinstance(move.gesture, Button):
        throws = move.key in (q.ROLL, q.ROLL_FOR_ALL) and question in _MAKES_A_ROLL
        return Caption("", _odds(ask, ask.commit.target, ask.commit.staked)) if throws else None
    if question is q.ATTACK and (aim := _aim(ask, move)):
        return aim
    match move.key:
        case (q.GIVE, _) if move.takes_back:
            return Caption(f"Keep {title}")
        case (q.GIVE, _):
            rolls = content.encounter.payment_tests[len(view.offered) + 1 :]
            return Caption(f"Offer {title}", f"Leaves {counted(rolls[0], 'roll')} to pay" if rolls else "")
        case (q.WAY, str(key)):
            way = content.events[view.event].ways[key]
            return Caption(way.label, opening(", ".join(clause.text for clause in view.terms(way).cost)))
        case (q.USE, _):
            return Caption(f"Use {title}", "Takes no action")
        case str(die) if die in DICE:
            if move.takes_back:
                return Caption(f"Take your {title} back")
            return Caption("", f"{style.percent(view.shrink_chance(die))} chance that it shrinks")
        case str(cell) if cell in content.grid.cells:
            return Caption("", _step_cost(ask, cell))
        case str(key) if question in (q.ACTION, q.ENCOUNTER):
            said = choices.shown(view, ask.decision, ask.details)[key].text.split(". ")
            # A bandage's first sentence only repeats its name.
            return Caption("", said[key == q.BANDAGE].rstrip("."))
    return Caption("", "It is discarded") if question in (q.PACK, q.BOOST, q.PART_WITH) else None


def _aim(ask: Asking, move: Move) -> Caption | None:
    """One gesture may take the old aim back, aim afresh and stake a die."""
    gesture = move.gesture
    piece = gesture.onto if isinstance(gesture, Drag) else gesture.piece if isinstance(gesture, Click) else ""
    target = next((name for name in ask.content.raiders if names.raider(name) == piece), None)
    if target is None:
        return None
    name, added = ask.content.raiders[target].name, [key for key in (move.key, *move.more) if key in DICE]
    odds = _odds(ask, target, (*ask.commit.staked, *map(str, added)))
    return Caption(f"Stake {str(added[0]).title()} against {name}" if added else f"Aim at {name}", odds)


def _odds(ask: Asking, target: str, staked: tuple[str, ...]) -> str:
    commit = ask.commit
    odds = ask.view.odds(commit.kind, staked)
    if commit.kind != "attack" or ask.view.event:
        aim = "to block it all" if commit.kind == "defense" and ask.view.encounter else "to succeed"
        return f"{style.percent(odds.at_least(commit.need))} {aim}"
    need = ask.view.band.hp[target] + ask.content.raiders[target].defense
    return f"{style.percent(odds.at_least(need))} to kill"


def _step_cost(ask: Asking, cell: str) -> str:
    view, content = ask.view, ask.content
    if costs.step_is_fatal(view, content, cell):
        return "You would not survive it"
    climb, loss = 0 if costs.is_free(view) else view.climb_needed(cell), costs.of_step(view, content, cell)
    tested = [die.title() for die in dict.fromkeys(costs.step_tests(view, content, cell)) if view.dice[die]]
    parts = (
        f"a climb of {style.stars(climb)}" * bool(climb),
        f"lose {loss} HP" * bool(loss),
        f"{listed(tested)} may shrink" * bool(tested),
    )
    words = ", ".join(filter(None, parts))
    return words[:1].upper() + words[1:]
