"""Noting the abilities that an event sets off. They go on the stack once it has resolved."""

from .abilities import Ability
from .content import Content
from .state import MOST_TRIGGERS, Creature, Feralis, StackEntry
from .teams import team


def ability_of(content: Content, entry: StackEntry) -> Ability:
    if entry.kind == "skill":
        return content.skills[entry.design].ability
    if entry.kind == "aesyr":
        return content.aesyr[entry.design].ability
    return content.creatures[entry.design].face(entry.awakened).abilities[entry.ability]


def name_of(content: Content, entry: StackEntry) -> str:
    if entry.kind == "skill":
        return content.skills[entry.design].name
    return content.aesyr[entry.design].name if entry.kind == "aesyr" else content.creatures[entry.design].name


def _note(game: Feralis, entry: StackEntry) -> None:
    if game.state.triggered < MOST_TRIGGERS:
        game.state.triggered += 1
        game.state.triggers.append(entry)


def _fire_creature(game: Feralis, seat: int, creature: Creature, icon: str) -> None:
    handle, design, awakened = creature[:3]
    for index, ability in enumerate(game.content.creatures[design].face(awakened).abilities):
        if ability.when == icon and (icon != "passive" or ability.manual):
            _note(game, StackEntry(game.state.new_handle(), "ability", seat, handle, design, awakened, index))


def _fire_aesyr(game: Feralis, seat: int, icon: str) -> None:
    aesyr = game.state.sides[seat].aesyr
    if game.content.aesyr[aesyr].ability.when == icon:
        _note(game, StackEntry(game.state.new_handle(), "aesyr", seat, design=aesyr))


def fire(game: Feralis, seat: int, creature: Creature, icon: str) -> None:
    """Something has happened to a creature, which its owner's Aesyr may care about too."""
    _fire_creature(game, seat, creature, icon)
    _fire_aesyr(game, seat, icon)


def fire_manual_passives(game: Feralis, seat: int, creature: Creature) -> None:
    """A passive ability that has to be applied by hand is shown once, as its face turns up."""
    _fire_creature(game, seat, creature, "passive")


def fire_healers(game: Feralis, seat: int) -> None:
    for member in team(seat, game.state.seats):
        for creature in game.state.sides[member].field:
            _fire_creature(game, member, creature, "healer")
        _fire_aesyr(game, member, "healer")
