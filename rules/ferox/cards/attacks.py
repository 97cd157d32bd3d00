"""Both sides' attack cards."""

from .. import crew_attack, mid_card, native_attack
from .. import questions as q
from ..content import CREW, NATIVES, Design
from ..crew_attack import Terms
from ..effects import Need, effect
from ..state import Ferox, may_go_on
from . import needs


@effect("attack", CREW, needs.exposed_warrior, least_amount=1)
def members_attack(game: Ferox, card: Design) -> None:
    crew_attack.attack(game, crew_attack.declare(game, card.amount))


@effect("attack", CREW, needs.exposed_warrior)
def all_out_attack(game: Ferox, card: Design) -> None:
    crew_attack.attack(
        game, crew_attack.in_chosen_order(game, game.state.exposed.copy), Terms(dice=card.dice)
    )


@effect("attack", CREW, needs.exposed_warrior, needs.member_in_cover)
def ambush(game: Ferox, card: Design) -> None:
    if hidden := crew_attack.in_chosen_order(game, game.state.in_cover):
        crew_attack.attack(game, hidden, Terms(dice=card.dice))


@effect("attack", CREW, needs.exposed_warrior)
def beat_em_to_death(game: Ferox, card: Design) -> None:
    crew_attack.attack(game, crew_attack.declare(game, 1), Terms(dice=card.dice, fee_per_kill=card.fee))


@effect("attack", CREW, needs.exposed_warrior)
def painless_attack(game: Ferox, card: Design) -> None:
    crew_attack.attack(game, crew_attack.declare(game, 1), Terms(painless=True))


@effect("attack", CREW, needs.exposed_warrior)
def mania(game: Ferox, card: Design) -> None:
    crew_attack.attack(game, crew_attack.declare(game, 1), Terms(injuries_kill=True))


@effect("attack", CREW, needs.exposed_warrior)
def thrill_of_the_kill(game: Ferox, card: Design) -> None:
    [member] = crew_attack.declare(game, 1)
    if (
        crew_attack.attack(game, [member])
        and crew_attack.can_attack(game, member)
        and may_go_on(game)
        and mid_card.confirm(game, CREW, q.ATTACK_AGAIN, (member,))
    ):
        crew_attack.attack(game, [member])


@effect("attack", NATIVES, needs.exposed_warrior, least_amount=1)
def tribes_attack(game: Ferox, card: Design) -> None:
    native_attack.attack(game, native_attack.declare(game, card.amount))


def _living_tribes(game: Ferox) -> list[str]:
    return [tribe for tribe, count in game.state.warriors.items() if count or game.state.reserves[tribe]]


@effect("attack", NATIVES, Need("a living warrior", lambda game, card: _living_tribes(game)))
def make_them_die_slowly(game: Ferox, card: Design) -> None:
    native_attack.attack(game, _living_tribes(game), fixed=card.dice)


@effect("attack", NATIVES, needs.exposed_warrior)
def overrun(game: Ferox, card: Design) -> None:
    [tribe] = native_attack.declare(game, 1)
    if (
        native_attack.attack(game, [tribe])
        and game.state.warriors[tribe]
        and may_go_on(game)
        and game.confirm(NATIVES, q.ATTACK_AGAIN, (tribe,))
    ):
        native_attack.attack(game, [tribe])


@effect("attack", NATIVES, needs.exposed_warrior)
def us_or_them(game: Ferox, card: Design) -> None:
    native_attack.attack(game, native_attack.declare(game, 1), fearless=True)
