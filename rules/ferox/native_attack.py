"""A Native attack: declare, roll every tribe together, assign the hits, then resolve the flees."""

from collections.abc import Sequence

from . import abilities, crew, crew_attack, dice, equipment, mid_card, optional_items, warriors, windows
from . import questions as q
from .content import CREW, NATIVES, Content
from .effects import Timing
from .state import (
    FLEE,
    HIT,
    MISS,
    Attack,
    Die,
    Ferox,
    State,
    current_attack,
    encounter,
    encounter_is_over,
    may_go_on,
)


def dice_count(
    state: State, content: Content, tribe: str, fixed: int | None = None, *, rain: bool = True
) -> int:
    """How many dice a tribe would roll, under a card that may fix the number."""
    owned = content.tribes[tribe].dice
    count = min(owned, state.warriors[tribe] if fixed is None else fixed)
    if (
        rain
        and state.warriors[tribe]
        and any(content.cards[item.face].effect == "rain_of_arrows" for item in state.items)
    ):
        count = owned
    scenario = content.encounters[state.route[state.stage]].most_dice if state.route else None
    count = min(count, scenario or count)
    if state.attack and state.attack.weakened == tribe:
        count -= state.attack.dice_lost
    return max(0, count)


def declare(game: Ferox, most: int) -> list[str]:
    """Have the Natives name from one to `most` exposed tribes."""
    game.state.attack = Attack(NATIVES)
    named: list[str] = []
    fresh = warriors.other_than(named)
    for _ in range(min(most, len(game.state.exposed_tribes()))):
        tribe = warriors.choose(
            game, NATIVES, q.ATTACKING_TRIBE, warriors.is_exposed, fresh, about=(most,), optional=bool(named)
        )
        if tribe == q.DONE:
            break
        named.append(tribe)
        current_attack(game).attackers = tuple(named)
    return named


def attack(game: Ferox, tribes: Sequence[str], *, fixed: int | None = None, fearless: bool = False) -> bool:
    """Carry out an attack, and say whether it rolled a hit, even one that was then ignored."""
    state = game.state
    state.attack = Attack(NATIVES, tuple(tribes))
    game.emit("declared", NATIVES, attackers=tuple(tribes))
    windows.offer(game, CREW, Timing.DECLARED)
    roll(game, tribes, fixed=fixed, fearless=fearless)
    rolled_a_hit = bool(dice.showing(game, HIT))
    if rolled_a_hit:
        mid_card.pause(game)
        _assign_hits(game)
        windows.offer(game, CREW, Timing.ASSIGNED)
    cursed = _cursed_tribes(game)
    targets = list(dict.fromkeys(die.target for die in dice.showing(game, HIT)))
    damaged = _deal_hits(game)
    warriors.flee(game, flees_that_stand(game) + cursed)
    state.attack = None
    abilities.keep_one_exposed(game)
    for member in targets if state.revised else damaged:
        _offer_counter(game, member)
    return rolled_a_hit


def roll(game: Ferox, tribes: Sequence[str], *, fixed: int | None = None, fearless: bool = False) -> None:
    dice.roll(game, NATIVES, _dice_to_roll(game, tribes, fixed))
    for blowguns in equipment.in_play(game, "blowguns"):
        dice.offer_reroll(game, NATIVES, blowguns.face, MISS)
    always_painted = not game.state.revised and equipment.in_play(game, "war_paint")
    if fearless or encounter(game).no_flees or always_painted:
        dice.ignore(game, dice.showing(game, FLEE))


def _dice_to_roll(game: Ferox, tribes: Sequence[str], fixed: int | None) -> list[str]:
    def rollers(*, rain: bool) -> list[str]:
        counts = {tribe: dice_count(game.state, game.content, tribe, fixed, rain=rain) for tribe in tribes}
        return warriors.one_by_one(counts)

    usual = rollers(rain=False)
    if arrows := equipment.in_play(game, "rain_of_arrows"):
        every = rollers(rain=True)
        if every != usual and optional_items.wanted(game, arrows[0], len(every) - len(usual)):
            return every
    return usual


def flees_that_stand(game: Ferox) -> list[str]:
    """The tribe of each flee rolled, once War Paint has had its chance."""
    flees = [die for die in dice.showing(game, FLEE) if not die.ignored]
    if flees and (paint := equipment.in_play(game, "war_paint")):
        at_stake = may_go_on(game) and any(game.state.warriors[die.roller] for die in flees)
        if not at_stake or optional_items.wanted(game, paint[0], len(flees)):
            dice.ignore(game, flees)
            return []
    return [die.roller for die in flees]


def _assign_hits(game: Ferox) -> None:
    state = game.state
    seat = CREW if current_attack(game).defender_assigns else NATIVES
    for place, die in enumerate(state.dice):
        if die.face == HIT:
            member = crew.choose(game, seat, q.ASSIGN_HIT, crew.is_exposed, about=(die.roller,))
            state.dice[place] = Die(die.roller, die.face, die.serial, member, die.ignored)
    game.emit("assigned", seat, members=tuple([die.target for die in dice.showing(game, HIT)]))


def _cursed_tribes(game: Ferox) -> list[str]:
    """One flee for each tribe that assigned a hit, ignored or not, to a holder of Cursed Flesh."""
    fleeing = []
    for tribe, member in dict.fromkeys((die.roller, die.target) for die in dice.showing(game, HIT)):
        curse = equipment.held(game, member, "cursed_flesh")
        if (
            curse
            and game.state.warriors[tribe]
            and optional_items.wanted(game, game.state.gear[member], curse.amount, tribe)
        ):
            fleeing += [tribe] * curse.amount
    return fleeing


def _deal_hits(game: Ferox) -> list[str]:
    """Apply the hits that stand, and say who was damaged."""
    hits = [die.target for die in dice.showing(game, HIT) if not die.ignored]
    damage = {member: crew.after_shield(game, member, hits.count(member)) for member in dict.fromkeys(hits)}
    for member, amount in damage.items():
        crew.lose_hp(game, member, amount)
    return [member for member, amount in damage.items() if amount]


def _offer_counter(game: Ferox, member: str) -> None:
    if (
        equipment.held(game, member, "hunting_knife")
        and may_go_on(game)
        and crew_attack.can_attack(game, member)
        and mid_card.confirm(game, CREW, q.STRIKE_BACK, (member,))
    ):
        crew_attack.attack(game, [member], crew_attack.Terms(counter=True))
        game.state.turn.stopped = encounter_is_over(game)
