"""A Film Crew attack: declare, then roll and resolve one member at a time."""

from collections.abc import Callable, Sequence

import attrs

from tabletop.api import Refusal

from . import abilities, crew, dice, equipment, mid_card, optional_items, rage, warriors, windows
from . import questions as q
from .content import CREW, NATIVES, Content, Design
from .effects import Timing
from .state import INJURY, KILL, MISS, Attack, Ferox, State, current_attack, skulls_filled


@attrs.frozen
class Terms:
    """How a card or an item changes an ordinary attack."""

    dice: int | None = None
    painless: bool = False
    injuries_kill: bool = False
    fee_per_kill: int = 0
    # A counter-attack, which no response can answer.
    counter: bool = False


ORDINARY = Terms()


def dice_count(state: State, content: Content, member: str, item: Design | None, fixed: int | None) -> int:
    """How many dice a member would roll with this item, under a card that may fix the number."""
    count = content.crew[member].dice if fixed is None else fixed
    if item and item.effect == "machete":
        count += item.amount
    if item and item.effect == "flamethrower":
        count = item.dice
    scenario = content.encounters[state.route[state.stage]].most_dice if state.route else None
    return min(count, content.numbers.crew_dice, scenario or count)


def declare(game: Ferox, most: int) -> list[str]:
    """Have the Film Crew name from one to `most` exposed attackers, in rolling order."""
    game.state.attack = Attack(CREW)
    named: list[str] = []
    while len(named) < min(most, len(game.state.exposed)):
        fresh = crew.other_than(*named)
        member = mid_card.choose_member(
            game, q.ATTACKER, crew.is_exposed, fresh, about=(most,), optional=bool(named)
        )
        if member == q.DONE:
            break
        named.append(member)
        current_attack(game).attackers = tuple(named)
    return named


def in_chosen_order(game: Ferox, members: Callable[[], Sequence[str]]) -> list[str]:
    """When everybody must attack, the Film Crew may still say who rolls first, or change who that is."""
    order: list[str] = []

    def waiting() -> list[str]:
        game.state.attack = Attack(CREW, tuple(members()))
        return [member for member in members() if member not in order]

    if len(waiting()) < 2:
        mid_card.pause(game)
    while len(waiting()) > 1:
        member = mid_card.choose(game, q.ROLL_NEXT, lambda: [*waiting(), q.DONE], tuple(order))
        if member == q.DONE:
            break
        order.append(member)
    attackers = [member for member in order + waiting() if member in members()]
    game.state.attack = None
    return attackers


def attack(game: Ferox, members: Sequence[str], terms: Terms = ORDINARY) -> bool:
    """Carry out an attack, and say whether it rolled a kill, even one that was then ignored."""
    state = game.state
    state.attack = Attack(CREW, tuple(members))
    game.emit("declared", CREW, attackers=tuple(members))
    rolled_a_kill = False
    if terms.counter or not windows.cancelled(game, NATIVES, Timing.DECLARED):
        for place, member in enumerate(members):
            if not can_attack(game, member):
                continue
            if place and skulls_filled(game) and not game.confirm(CREW, q.FINISH_ATTACK, (member,)):
                continue
            state.attack = Attack(CREW, tuple(members), roller=member)
            rolled_a_kill |= _roll(game, member, terms)
            _resolve(game, member, terms)
    state.attack = None
    return rolled_a_kill


def can_attack(game: Ferox, member: str) -> bool:
    return bool(game.state.hp[member] and any(game.state.warriors.values()))


def _roll(game: Ferox, member: str, terms: Terms) -> bool:
    state = game.state
    card = state.gear.get(member)
    dice.roll(game, CREW, [member] * _dice_to_roll(game, member, terms))
    if card and (hatchet := equipment.held(game, member, "hatchet")):
        dice.offer_reroll(game, CREW, card.face, INJURY, hatchet.amount)
    if card and equipment.held(game, member, "pistol"):
        dice.offer_reroll(game, CREW, card.face, MISS)

    kills, injuries = len(dice.showing(game, KILL)), len(dice.showing(game, INJURY))
    if terms.injuries_kill:
        kills, injuries = kills + injuries, 0
    elif terms.painless or _painkillers_taken(game, member, injuries):
        dice.ignore(game, dice.showing(game, INJURY))
        injuries = 0
    if flamethrower := equipment.held(game, member, "flamethrower"):
        kills *= flamethrower.amount
    roll = current_attack(game)
    roll.kills, roll.injuries = kills, injuries
    return kills > 0


def _dice_to_roll(game: Ferox, member: str, terms: Terms) -> int:
    state, content = game.state, game.content
    bare = dice_count(state, content, member, None, terms.dice)
    if not (card := state.gear.get(member)):
        return bare
    armed = dice_count(state, content, member, content.cards[card.face], terms.dice)
    if armed > bare and equipment.held(game, member, "machete"):
        return armed if optional_items.wanted(game, card, armed - bare) else bare
    return armed


def _painkillers_taken(game: Ferox, member: str, injuries: int) -> bool:
    holds_them = equipment.held(game, member, "painkillers")
    return bool(injuries and holds_them) and optional_items.wanted(game, game.state.gear[member], injuries)


def _resolve(game: Ferox, member: str, terms: Terms) -> None:
    roll = current_attack(game)
    cause: warriors.Cause = "counter" if terms.counter else "attack"
    if roll.kills or roll.injuries:
        mid_card.pause(game, mid_card.DEATH if roll.injuries >= game.state.hp[member] else mid_card.QUIET)
        if not terms.counter:
            hp = game.state.hp[member]
            windows.offer(game, NATIVES, Timing.ROLLED)
            # Retribution may have made the injuries fatal.
            if 0 < game.state.hp[member] <= roll.injuries < hp:
                mid_card.pause(game, mid_card.DEATH)
    if terms.fee_per_kill and roll.kills:
        roll.kills = _pay_for_kills(game, roll.kills, terms.fee_per_kill)
    victims = warriors.mark(game, NATIVES if roll.defender_assigns else CREW, q.VICTIM, roll.kills)
    if victims and not terms.counter:
        windows.offer(game, NATIVES, Timing.ASSIGNED)
    # The kills and the injuries are one result: a member who dies of it has still killed.
    warriors.slay(game, victims, cause, from_reserves=roll.from_reserves)
    crew.lose_hp(game, member, roll.injuries)
    warriors.mourn(game, cause)
    abilities.keep_one_exposed(game)


def _pay_for_kills(game: Ferox, kills: int, fee: int) -> int:
    def affordable() -> dict[int, Refusal | None]:
        most = min(kills, game.state.rage[CREW] // fee, warriors.total(game.state.warriors))
        return dict.fromkeys(range(most, -1, -1))

    bought = mid_card.ask(game, q.PAY_FOR_KILLS, affordable, (fee,), insist=True) or 0
    game.emit("paid for kills", CREW, kills=bought, amount=rage.pay(game, CREW, bought * fee))
    return bought
