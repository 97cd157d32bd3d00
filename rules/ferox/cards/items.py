"""Items. Most change a rule, and the code for that rule looks for them; four are used for a fee."""

from tabletop.api import Refusal

from .. import crew, crew_attack, piles, warriors
from ..content import CREW, NATIVES, Design
from ..effects import ACTIVATIONS, EFFECTS, Activation, Effect
from ..state import Ferox
from . import needs


def _stimulate(game: Ferox, item: Design, holder: str) -> None:
    game.state.turn.must_draw = True
    crew_attack.attack(game, [holder])


def _cannot_stimulate(game: Ferox, holder: str) -> Refusal | None:
    if game.state.turn.played:
        return Refusal("This item cannot attack in a turn in which you played a card.", (), "#items")
    return (
        Refusal("An item has attacked this turn already.", (), "#items")
        if game.state.turn.must_draw
        else None
    )


def _nothing_to_draw(game: Ferox, holder: str) -> Refusal | None:
    side = game.state.sides[NATIVES]
    return None if side.deck or side.discard else Refusal("You have no card left to draw.", (), "#items")


def _nobody_to_revive(game: Ferox, holder: str) -> Refusal | None:
    return None if game.state.earlier_dead() else Refusal("No dead lie on earlier encounters.", (), "#items")


ACTIVATIONS.update(
    {
        "first_aid_kit": Activation(
            lambda game, item, holder: crew.heal(game, holder, item.amount), crew.is_wounded
        ),
        "stimulant": Activation(_stimulate, _cannot_stimulate, in_mid_card=False),
        "jumtxe_machinist": Activation(
            lambda game, item, holder: piles.draw(game, NATIVES, item.amount), _nothing_to_draw
        ),
        "kaypalo_shaman": Activation(
            lambda game, item, holder: warriors.revive(game, item.amount), _nobody_to_revive
        ),
    }
)

_CREW_ITEMS = (
    *("first_aid_kit", "stimulant"),  # above
    *("flamethrower", "hatchet", "machete", "painkillers", "pistol"),  # crew_attack.py
    *("cursed_flesh", "hunting_knife"),  # native_attack.py
    "stolen_shield",  # crew.py
)
_NATIVE_ITEMS = (
    "jumtxe_machinist",  # above
    *("blowguns", "rain_of_arrows", "war_paint"),  # native_attack.py
    *("totem", "tukhua_elder"),  # warriors.py
    *("barrier", "moxweti_warlord"),  # rage.py
    "snare",  # playing.py and turn.py
)
EFFECTS.update(dict.fromkeys(_CREW_ITEMS, Effect("item", CREW, None)))
EFFECTS.update(dict.fromkeys(_NATIVE_ITEMS, Effect("item", NATIVES, None)))
EFFECTS["kaypalo_shaman"] = Effect("item", NATIVES, None, (needs.later_encounter.strictly(),))
