"""A Native attack: declare, roll every tribe together, assign the hits, then resolve the flees."""

from collections.abc import Sequence

from . import abilities, crew, crew_attack, dice, equipment, warriors, windows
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


def dice_count(state: State, content: Content, tribe: str, fixed: int | None = None) -> int:
    """How many dice a tribe would roll, under a card that may fix the number."""
    owned = content.tribes[tribe].dice
    count = min(owned, state.warriors[tribe] if fixed is None else fixed)
    if state.warriors[tribe] and any(
        content.cards[item.face].effect == "rain_of_arrows" for item in state.items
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
        _assign_hits(game)
        windows.offer(game, CREW, Timing.ASSIGNED)
    cursed = _cursed_tribes(game)
    damaged = _deal_hits(game)
    warriors.flee(game, rolled_flees(game) + cursed)
    state.attack = None
    abilities.keep_one_exposed(game)
    for member in damaged:
        _offer_counter(game, member)
    return rolled_a_hit


def roll(game: Ferox, tribes: Sequence[str], *, fixed: int | None = None, fearless: bool = False) -> None:
    counts = {tribe: dice_count(game.state, game.content, tribe, fixed) for tribe in tribes}
    dice.roll(game, NATIVES, warriors.one_by_one(counts))
    for blowguns in equipment.in_play(game, "blowguns"):
        dice.offer_reroll(game, NATIVES, blowguns.face, MISS)
    if fearless or encounter(game).no_flees or equipment.in_play(game, "war_paint"):
        dice.ignore(game, dice.showing(game, FLEE))


def rolled_flees(game: Ferox) -> list[str]:
    return [die.roller for die in dice.showing(game, FLEE) if not die.ignored]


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
        if curse := equipment.held(game, member, "cursed_flesh"):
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
        and game.confirm(CREW, q.STRIKE_BACK, (member,))
    ):
        crew_attack.attack(game, [member], crew_attack.Terms(counter=True))
        game.state.turn.stopped = encounter_is_over(game)
