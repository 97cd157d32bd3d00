"""Naming things, and forecasting an attack."""

from collections.abc import Callable
from functools import partial
from typing import Final

from tabletop.api import Detail, Note, Seating, lines_taken, listed

from ..combat import AESYR, damage
from ..content import Content
from ..state import StackEntry
from ..teams import next_seat
from ..triggers import ability_of, name_of
from ..view import Fighter, View
from . import captions, pictures, team_names
from .retelling import Players

YOU: Final = "You"
SEAT_COLORS: Final = ("#f2c14e", "#d9709a", "#f0935a", "#a99bf5")
ACTIONS: Final = {"incubate": "Incubation", "enter": "Entry", "defend": "Defender", "attack": "Attack"}


def initials(seating: Seating, seat: int) -> str:
    """For where there is hardly any room."""
    name = seating.name(seat, 38)
    return name if seating.is_named(seat) and len(name) < 8 else f"P{seat + 1}"


def players(view: View, seat: int, name: Callable[[int], str]) -> Players | None:
    """Whom the words of this seat's card must name, unless the viewer is their "you"."""
    if seat == view.viewer:
        return None
    rival = next_seat(seat, view.seats)
    sides = (seat, rival) if team_names.for_four(view) else ()
    teams = (team_names.relative(view, each) or f"{name(each)}'s team" for each in sides)
    return Players(name(seat), None if rival == view.viewer else name(rival), *teams)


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
    for entry in view.stack:
        if entry.handle == handle and entry.kind == "attack":
            return f"{content.creatures[entry.design].name}'s attack"
        if entry.handle == handle:
            return entry_title(content, entry)
    return "something that has gone"


def entry_title(content: Content, entry: StackEntry) -> str:
    return ACTIONS.get(entry.kind) or name_of(content, entry)


def attack_target(content: Content, view: View, seat: int, target: int, seating: Seating) -> str:
    if target != AESYR:
        return name_by_handle(content, view, target)
    enemy = next_seat(seat, view.seats)
    if team_names.for_four(view):
        return team_names.relative(view, enemy) or team_names.short(view, enemy, seating)
    return content.aesyr[view.sides[enemy].aesyr].name


def defence(view: View, entry: StackEntry) -> int:
    """What an attack will meet as things stand: a Defender that has stepped in, or its target."""
    attacker, [target] = view.fighter(entry.origin), entry.targets
    guards = [guard.handle for guard in view.blockers(attacker)] if attacker else []
    stands = target == AESYR or view.fighter(target) is not None
    return guards[0] if guards and stands and target not in guards else target


def fits_an_entry(words: str) -> bool:
    whole = all(lines_taken(word, pictures.ENTRY_WORDS) == 1 for word in words.split())
    return whole and lines_taken(words, pictures.ENTRY_WORDS) <= pictures.ENTRY_LINES


def entry_words(content: Content, view: View, entry: StackEntry, seating: Seating) -> tuple[str, str]:
    """What an entry does and to what: in a few words, and in full."""
    origin = name_by_handle(content, view, entry.origin)
    if entry.kind == "attack":
        attacker, met = content.creatures[entry.design].name, defence(view, entry)
        verb = "attacks" if met == entry.targets[0] else "is ambushed by"
        words = f"{attacker} {verb} {attack_target(content, view, entry.seat, met, seating)}."
    elif entry.kind in ACTIONS:
        deed = {"incubate": "goes into the Incubator", "enter": "enters", "defend": "becomes a Defender"}
        words = f"{origin[0].upper()}{origin[1:]} {deed[entry.kind]}."
    else:
        ability = ability_of(content, entry)
        words = short = captions.sentence(content, ability, players(view, entry.seat, seating.name))
        if not fits_an_entry(words):
            short = captions.sentence(content, ability, players(view, entry.seat, partial(initials, seating)))
        if picked := [name_by_handle(content, view, handle) for handle in entry.targets if handle]:
            aim = f"{'Target' if len(picked) == 1 else 'Targets'}: {listed(picked)}."
            full = f"{words} {aim}"
            return next((each for each in (full, short) if fits_an_entry(each)), aim), full
        return short, words
    return words, words


def _fate(name: str, fighter: Fighter, harm: int) -> Note:
    if not harm:
        return Note("", f"{name} is unhurt.")
    left = fighter.constitution - harm
    return Note("", f"{name} takes {harm} and {f'has {left} left' if left > 0 else 'is defeated'}.")


def _halves(content: Content, striker: Fighter, struck: Fighter) -> bool:
    faces = (
        content.creatures[each.creature.design].face(each.creature.awakened) for each in (striker, struck)
    )
    return damage(striker.attack, *faces) < striker.attack


def forecast(
    content: Content, view: View, attacker: Fighter, handle: int, seating: Seating
) -> tuple[str, Detail]:
    """The damage both ways: in a few words, and in full."""
    target = view.fighter(handle)
    if target is None:
        life = view.sides[next_seat(attacker.seat, view.seats)].life
        left = max(0, life - attacker.attack)
        name = team_names.opening(attack_target(content, view, attacker.seat, AESYR, seating))
        notes = Note("", f"{name} goes from {life} to {left} life."), Note("", "Nothing strikes back.")
        return f"{life} → {left} life", Detail(f"It deals {attacker.attack} damage", notes)
    dealt, taken, first = view.exchange(attacker, target)
    ours, theirs = (content.creatures[fighter.creature.design].name for fighter in (attacker, target))
    slower, faster = sorted((attacker.speed, target.speed))
    order = f"{ours if first > 0 else theirs} strikes first: Speed {faster} against {slower}."
    halved = (_halves(content, attacker, target) and (first >= 0 or taken < attacker.constitution)) or (
        _halves(content, target, attacker) and (first <= 0 or dealt < target.constitution)
    )
    fates = (
        Note("", order if first else f"They strike together: both have Speed {faster}."),
        _fate(theirs, target, dealt),
        _fate(ours, attacker, taken),
        *([Note("", "A body of another type halves the damage.")] if halved else []),
    )
    return f"Deal {dealt}, take {taken}", Detail(f"It deals {dealt} damage and takes {taken}", fates)
