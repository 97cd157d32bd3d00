"""Naming things, and forecasting an attack."""

from typing import Final

from tabletop.api import Detail, Note, listed

from .. import text
from ..abilities import STATS, Effect
from ..combat import AESYR
from ..content import Content
from ..state import StackEntry, opponent
from ..triggers import ability_of, name_of
from ..view import Fighter, View

SEAT_NAMES: Final = ("Player 1", "Player 2")
SEAT_COLORS: Final = ("#f2c14e", "#d9709a")
ACTIONS: Final = {"incubate": "Incubation", "enter": "Entry", "defend": "Defender", "attack": "Attack"}
_GISTS: Final = {
    "damage": "{} damage",
    "heal": "heal {}",
    "gain_life": "gain {} life",
    "lose_life": "drain {} life",
    "draw": "draw {}",
    "discard": "discard {}",
}


def who(view: View, seat: int) -> str:
    return "You" if seat == view.viewer else SEAT_NAMES[seat]


def name_by_handle(content: Content, view: View, handle: int) -> str:
    """Whatever has this handle, as far as the viewer knows it."""
    for side in view.sides:
        faces = {
            card.handle: card.face
            for card in (*side.graveyard, *side.abyss, *(egg.card for egg in side.incubator))
        }
        faces |= {fighter.handle: fighter.creature.design for fighter in side.field}
        if handle in faces:
            return content.creatures[faces[handle]].name if faces[handle] else "a hidden card"
        for charge in side.skills:
            if charge.handle == handle:
                return content.skills[charge.skill].name
    return next(
        (entry_title(content, entry) for entry in view.stack if entry.handle == handle),
        "something that has gone",
    )


def entry_title(content: Content, entry: StackEntry) -> str:
    return ACTIONS.get(entry.kind) or name_of(content, entry)


def attack_target(content: Content, view: View, seat: int, target: int) -> str:
    if target == AESYR:
        return content.aesyr[view.sides[opponent(seat)].aesyr].name
    return name_by_handle(content, view, target)


def defence(view: View, entry: StackEntry) -> int:
    """What an attack will meet as things stand: a Defender that has stepped in, or its target."""
    attacker, [target] = view.fighter(entry.origin), entry.targets
    guards = [guard.handle for guard in view.blockers(attacker)] if attacker else []
    stands = target == AESYR or view.fighter(target) is not None
    return guards[0] if guards and stands and target not in guards else target


def _gist(effect: Effect) -> str:
    if effect.do in STATS:
        return f"{effect.amount:+} {effect.do.title().replace('Constitution', 'Con')}"
    if effect.do in text.KEYWORDS:
        return text.KEYWORDS[effect.do][0].format(effect.amount)
    return _GISTS.get(effect.do, effect.do.replace("_", " ")).format(effect.amount)


def entry_words(content: Content, view: View, entry: StackEntry) -> tuple[str, str]:
    """What an entry does and to what: in a few words, and in full."""
    origin = name_by_handle(content, view, entry.origin)
    if entry.kind == "attack":
        attacker, met = content.creatures[entry.design].name, defence(view, entry)
        verb = "attacks" if met == entry.targets[0] else "is ambushed by"
        words = f"{attacker} {verb} {attack_target(content, view, entry.seat, met)}."
    elif entry.kind in ACTIONS:
        deed = {"incubate": "goes into the Incubator", "enter": "enters", "defend": "becomes a Defender"}
        words = f"{origin[0].upper()}{origin[1:]} {deed[entry.kind]}."
    else:
        ability = ability_of(content, entry)
        words, gist = (
            text.ability(content, ability),
            ", ".join(map(_gist, ability.effects)) or "applied by hand",
        )
        gist = gist[0].upper() + gist[1:]
        if picked := [name_by_handle(content, view, handle) for handle in entry.targets if handle]:
            return f"{gist}: {', '.join(picked)}.", f"{words} On {listed(picked)}."
        return words if len(words) < 56 else f"{gist}.", words
    return words, words


def _fate(fighter: Fighter, damage: int) -> str:
    if not damage:
        return "Unhurt."
    left = fighter.constitution - damage
    return f"Takes {damage}: Constitution {fighter.constitution} → {max(0, left)}." + (
        "" if left > 0 else " Defeated."
    )


def forecast(content: Content, view: View, attacker: Fighter, handle: int) -> tuple[str, Detail]:
    """The damage both ways: in a few words, and in full."""
    target = view.fighter(handle)
    if target is None:
        life = view.sides[opponent(attacker.seat)].life
        change = f"{life} → {max(0, life - attacker.attack)} life"
        name = attack_target(content, view, attacker.seat, AESYR)
        return change, Detail(
            f"{attacker.attack} damage, direct", (Note(name, f"{change}. Nothing strikes back."),)
        )
    dealt, taken, first = view.exchange(attacker, target)
    ours, theirs = (content.creatures[fighter.creature.design].name for fighter in (attacker, target))
    order = {1: f"{ours} strikes first", -1: f"{theirs} strikes first", 0: "They strike together"}[first]
    halved = 0 < dealt < attacker.attack or 0 < taken < target.attack
    notes = (
        Note("", f"{order}: Speed {attacker.speed} against {target.speed}."),
        Note(theirs, _fate(target, dealt)),
        Note(f"{ours}, attacking", _fate(attacker, taken)),
        *([Note("Halved", "A Corrupted or Shadow body halves an attack of another type.")] if halved else []),
    )
    return f"Deal {dealt}, take {taken}", Detail(f"Deal {dealt}, take {taken}", notes)
