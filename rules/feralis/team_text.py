"""How an ability reads in a game for four, worked out from its data as its text is."""

from collections.abc import Iterator
from typing import Final

from .abilities import ON_LIFE, Ability, Effect

_SIDE: Final = "Your partner's creatures count as yours."
_ENEMIES: Final = "The enemy creatures are those of both opponents."
_LIFE: Final = "Life is a team's shared total."
_SACRIFICE: Final = "You sacrifice only your own creatures."
_GRAVEYARD: Final = "Each player has their own Graveyard."
_OWN: Final = "Your hand, deck, Incubator, Catalysts and tokens are yours alone."
_OF_AIMS: Final = {
    **dict.fromkeys(("ally", "other_ally", "all_allies", "other_allies"), _SIDE),
    **dict.fromkeys(("enemy", "all_enemies"), _ENEMIES),
    **dict.fromkeys(("skill", "ability", "attack", "action", "anything"), "It answers either opponent."),
    **dict.fromkeys(("you", "incubating"), _OWN),
    "enemy_incubating": "Pick from either opponent's Incubator.",
    "opponent": "Your opponent is the one who plays next after you.",
    "both": "It reaches all four players.",
    "graveyard": _GRAVEYARD,
    "abyss": "You take back only your own cards.",
}
_OF_COUNTS: Final = {
    **dict.fromkeys(("allies", "other_allies"), _SIDE),
    **dict.fromkeys(("life", "enemy_life"), _LIFE),
    **dict.fromkeys(("hand", "incubator", "catalysts"), _OWN),
    "enemies": _ENEMIES,
    "graveyard": _GRAVEYARD,
}
_OF_VERBS: Final = {**dict.fromkeys(ON_LIFE, _LIFE), "sacrifice": _SACRIFICE}


def notes(ability: Ability, *, of_aesyr: bool = False) -> tuple[str, ...]:
    """A sentence for each thing that four players make doubtful."""
    found = [note for effect in ability.effects for note in _of_effect(effect)]
    if ability.condition:
        found.append(_OF_COUNTS.get(ability.condition.count, ""))
    if ability.cost:
        found.append(_OWN if ability.cost.do == "discard" else _OF_VERBS.get(ability.cost.do, ""))
    if ability.when == "healer":
        found.append("Life that your partner gains counts too.")
    elif of_aesyr and ability.when not in ("passive", "one_shot"):
        found.append("Only your own creatures set it off, and not your partner's.")
    return tuple(dict.fromkeys(filter(None, found)))


def _of_effect(effect: Effect) -> Iterator[str]:
    if effect.do == "silence" and effect.aim == "opponent":
        yield "Silence falls on both opponents."
    elif effect.do in ON_LIFE and effect.aim == "both":
        yield "Each team's life changes once."
    else:
        yield _OF_VERBS.get(effect.do) or _OF_AIMS.get(effect.aim, "")
    if effect.do == "scavenger":
        yield _GRAVEYARD
    yield _OF_COUNTS.get(effect.per or "", "")
