"""Noting the abilities that an event sets off. They go on the stack once it has resolved."""

from .abilities import Ability
from .content import Content
from .state import Creature, Entry, Feralis


def ability_of(content: Content, entry: Entry) -> Ability:
    if entry.kind == "skill":
        return content.skills[entry.design].ability
    if entry.kind == "aesyr":
        return content.aesyr[entry.design].ability
    return content.creatures[entry.design].face(entry.awakened).abilities[entry.ability]


def name_of(content: Content, entry: Entry) -> str:
    if entry.kind == "skill":
        return content.skills[entry.design].name
    return content.aesyr[entry.design].name if entry.kind == "aesyr" else content.creatures[entry.design].name


def _fire_creature(game: Feralis, seat: int, creature: Creature, icon: str) -> None:
    face = game.content.creatures[creature.design].face(creature.awakened)
    for index, ability in enumerate(face.abilities):
        # A passive ability that has to be applied by hand is shown once, as the creature enters.
        if ability.when == icon or (icon == "revealed" and ability.manual and ability.when == "passive"):
            handle = game.state.new_handle()
            game.state.triggers.append(
                Entry(handle, "ability", seat, creature.handle, creature.design, creature.awakened, index)
            )


def _fire_aesyr(game: Feralis, seat: int, icon: str) -> None:
    aesyr = game.state.sides[seat].aesyr
    if game.content.aesyr[aesyr].ability.when == icon:
        game.state.triggers.append(Entry(game.state.new_handle(), "aesyr", seat, design=aesyr))


def fire(game: Feralis, seat: int, creature: Creature, icon: str) -> None:
    """Something has happened to a creature, which its Aesyr may care about too."""
    _fire_creature(game, seat, creature, icon)
    _fire_aesyr(game, seat, icon)


def fire_healers(game: Feralis, seat: int) -> None:
    for creature in game.state.sides[seat].field:
        _fire_creature(game, seat, creature, "healer")
    _fire_aesyr(game, seat, "healer")
