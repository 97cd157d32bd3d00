"""Both sides' responses. One that returns True cancels what it answers."""

from collections import Counter

from .. import crew, dice, piles, rage, warriors
from .. import questions as q
from ..content import CREW, NATIVES, Design
from ..effects import Need, Timing, effect
from ..state import HIT, Die, Ferox, current_attack
from . import needs

BEFORE_THE_ROLL = (Timing.DECLARED,)
AFTER_THE_ROLL = (Timing.ROLLED,)
ONCE_ASSIGNED = (Timing.ASSIGNED,)


@effect("response", None, timings=(Timing.ACTION,))
def cancel_action(game: Ferox, card: Design) -> bool:
    return True


@effect("response", None, timings=(Timing.ITEM,))
def cancel_item(game: Ferox, card: Design) -> bool:
    return True


# The Film Crew's responses


def _attacking_tribe(game: Ferox) -> warriors.Test:
    return warriors.among(current_attack(game).attackers, "The {} are not in this attack.")


def _ignore_a_hit(game: Ferox) -> Die:
    hits = {(die.roller, die.target): die for die in dice.showing(game, HIT)}
    hit = hits[game.ask(CREW, q.IGNORE_HIT, list(hits))]
    dice.ignore(game, [hit])
    game.emit("hit ignored", CREW, member=hit.target)
    return hit


@effect("response", CREW, timings=BEFORE_THE_ROLL)
def be_a_hero(game: Ferox, card: Design) -> None:
    current_attack(game).defender_assigns = True


_another_exposed = Need("two exposed crew members", lambda game, card: len(game.state.exposed) > 1)


@effect("response", CREW, _another_exposed.strictly(), timings=BEFORE_THE_ROLL)
def run(game: Ferox, card: Design) -> None:
    crew.take_cover(game, crew.choose(game, CREW, q.TAKE_COVER, crew.is_exposed))


@effect("response", CREW, timings=BEFORE_THE_ROLL)
def taunt(game: Ferox, card: Design) -> None:
    tribe = warriors.choose(game, CREW, q.WEAKEN, _attacking_tribe(game))
    attack = current_attack(game)
    attack.weakened, attack.dice_lost = tribe, card.amount
    game.emit("weakened", CREW, tribe=tribe, amount=card.amount)


@effect("response", CREW, timings=ONCE_ASSIGNED)
def cry_and_beg(game: Ferox, card: Design) -> None:
    tribe = warriors.choose(game, CREW, q.SILENCE, _attacking_tribe(game))
    dice.ignore(game, [die for die in game.state.dice if die.roller == tribe])
    game.emit("silenced", CREW, tribe=tribe)


@effect("response", CREW, timings=ONCE_ASSIGNED)
def dodge(game: Ferox, card: Design) -> None:
    _ignore_a_hit(game)


@effect("response", CREW, needs.exposed_warrior, timings=ONCE_ASSIGNED)
def eye_for_an_eye(game: Ferox, card: Design) -> None:
    members_hit = {die.target for die in dice.showing(game, HIT)}
    victims = warriors.mark(game, CREW, q.VICTIM, card.amount * len(members_hit), fewer=True)
    warriors.kill(game, victims, "card")


@effect("response", CREW, timings=ONCE_ASSIGNED)
def ricochet(game: Ferox, card: Design) -> None:
    warriors.kill(game, [_ignore_a_hit(game).roller] * card.amount, "card")


@effect("response", CREW, timings=ONCE_ASSIGNED)
def vendetta(game: Ferox, card: Design) -> None:
    rage.take(game, CREW, card.amount * len(dice.showing(game, HIT)))


# The Natives' responses

_a_kill = Need("a kill in the roll", lambda game, card: current_attack(game).kills)
_matching_reserves = Need(
    "a warrior in reserve to match every kill",
    lambda game, card: Counter(game.state.marked) <= Counter(game.state.reserves),
)


@effect("response", NATIVES, timings=(Timing.EXPOSED,))
def intimidate(game: Ferox, card: Design) -> bool:
    return True


@effect("response", NATIVES, timings=BEFORE_THE_ROLL)
def bargaining(game: Ferox, card: Design) -> bool:
    # The attack card goes first, so a reshuffle for the draw includes it. An item's attack has no card.
    for played in game.state.resolving[:]:
        if game.state.revised and game.content.cards[played.face].kind == "attack":
            piles.discard_played(game, played)
    piles.draw(game, CREW, card.amount)
    return True


@effect("response", NATIVES, _a_kill, timings=AFTER_THE_ROLL)
def burn_your_dead(game: Ferox, card: Design) -> None:
    current_attack(game).defender_assigns = True


@effect("response", NATIVES, timings=AFTER_THE_ROLL)
def disarm(game: Ferox, card: Design) -> None:
    roll = current_attack(game)
    roll.kills = roll.injuries = 0
    dice.ignore(game, game.state.dice)
    game.emit("disarmed", NATIVES, member=roll.roller)


@effect("response", NATIVES, _a_kill.strictly(), timings=AFTER_THE_ROLL)
def retribution(game: Ferox, card: Design) -> None:
    crew.wound(game, current_attack(game).roller, card.damage)


@effect("response", NATIVES, _matching_reserves.strictly(), timings=ONCE_ASSIGNED)
def reinforcements(game: Ferox, card: Design) -> None:
    current_attack(game).from_reserves = True


@effect("response", NATIVES, timings=(Timing.KILLED_IN_ATTACK,))
def rallying_cry(game: Ferox, card: Design) -> None:
    rage.take(game, NATIVES, card.amount)


@effect("response", NATIVES, timings=(Timing.KILLED, Timing.KILLED_IN_ATTACK))
def refuse_to_die(game: Ferox, card: Design) -> None:
    state = game.state
    just_fallen = warriors.among(state.fallen, "No warrior of the {} has just died.")
    tribe = warriors.choose(game, NATIVES, q.RAISE_FALLEN, just_fallen)
    warriors.lift_body(game, state.stage, tribe)
    state.reserves[tribe] += 1
    game.emit("revived", NATIVES, tribe=tribe)
