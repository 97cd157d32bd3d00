"""The Film Crew's actions."""

from tabletop.api import designs_of

from .. import abilities, crew, dice, mid_card, native_attack, piles, playing, warriors
from .. import questions as q
from ..content import CREW, NATIVES, Design
from ..effects import Need, effect
from ..state import HIT, Attack, Ferox, fewest
from . import needs


def _discard_some(game: Ferox) -> int:
    """Have the Film Crew discard any number of cards of its choice, and count them."""
    hand, count = game.state.sides[CREW].hand, 0

    def options() -> list[str]:
        return [*designs_of(hand), q.DONE] if count >= fewest(game) else designs_of(hand)

    if not hand:
        mid_card.pause(game)
    while hand and (face := mid_card.choose(game, q.DISCARD, options, (count,))) != q.DONE:
        piles.discard(game, CREW, face)
        count += 1
    return count


@effect("action", CREW, needs.card_to_discard, needs.exposed_warrior)
def bribe(game: Ferox, card: Design) -> None:
    tribe = warriors.choose(game, CREW, q.ROUT, warriors.is_exposed)
    warriors.flee(game, [tribe] * _discard_some(game))


@effect("action", CREW, needs.wounded_exposed_member)
def dress_the_wound(game: Ferox, card: Design) -> None:
    if member := mid_card.choose_member(game, q.HEAL, crew.is_exposed, crew.is_wounded, about=(card.amount,)):
        crew.heal(game, member, card.amount)


_a_patient = Need(
    "two living crew members, or one bleeds for nothing", lambda game, card: len(game.state.living()) > 1
)


@effect("action", CREW, _a_patient)
def give_blood(game: Ferox, card: Design) -> None:
    donor = mid_card.choose_member(game, q.BLEED, about=(card.damage,))
    patient = mid_card.choose_member(game, q.HEAL, crew.other_than(donor), about=(card.amount,))
    crew.lose_hp(game, donor, card.damage)
    if patient:
        crew.heal(game, patient, card.amount)


def _ability_to_use(test: crew.Test, where: str) -> Need:
    # By the time the card resolves, a discount on the turn's card is too late.
    def not_a_discount(game: Ferox, card: Design) -> bool:
        return any(
            member.ability != "discount" and crew.why_not(game, name, (test, abilities.is_useful)) is None
            for name, member in game.content.crew.items()
        )

    return Need(f"a crew member {where} whose ability can do something", not_a_discount)


def _use_an_ability(game: Ferox, test: crew.Test) -> None:
    if member := mid_card.choose_member(game, q.ABILITY_OF, test, abilities.is_useful):
        abilities.use(game, member)


@effect("action", CREW, _ability_to_use(crew.is_in_cover, "in cover"))
def give_the_signal(game: Ferox, card: Design) -> None:
    _use_an_ability(game, crew.is_in_cover)


@effect("action", CREW, _ability_to_use(crew.is_exposed, "out in the open"))
def key_bump(game: Ferox, card: Design) -> None:
    _use_an_ability(game, crew.is_exposed)


@effect("action", CREW)
def hide(game: Ferox, card: Design) -> None:
    member = mid_card.choose_member(game, q.TAKE_COVER, crew.is_exposed)
    if len(game.state.living()) == 1:
        abilities.use(game, member, optional=game.state.revised)
    else:
        crew.take_cover(game, member)


@effect("action", CREW, needs.card_to_draw, least_amount=1)
def improvise(game: Ferox, card: Design) -> None:
    side = game.state.sides[CREW]
    mid_card.pause(game)
    piles.peek(game, CREW, card.amount)
    if not side.peek:
        return
    face = mid_card.choose(game, q.KEEP, side.peek.copy)
    side.peek.remove(face)
    side.hand.append(piles.new_card(game, face))
    game.emit("drew", CREW, count=1, secret=(face,))
    for other in side.peek[:]:
        piles.discard_peeked(game, CREW, other)


@effect("action", CREW, needs.member_in_cover.strictly())
def jump_in(game: Ferox, card: Design) -> None:
    leaving = mid_card.choose_member(game, q.TAKE_COVER, crew.is_exposed)
    if arriving := crew.choose(game, CREW, q.STEP_UP, crew.is_in_cover, about=(0,)):
        crew.expose(game, arriving)
        crew.take_cover(game, leaving)


@effect("action", CREW, needs.wounded_exposed_member)
def local_cuisine(game: Ferox, card: Design) -> None:
    mid_card.pause(game)
    for member in game.state.exposed:
        crew.heal(game, member, card.amount)


@effect("action", CREW, needs.exposed_warrior, needs.reserves.strictly())
def pick_your_battles(game: Ferox, card: Design) -> None:
    warriors.swap(game, CREW, card.amount, fewer=False)


@effect("action", CREW, needs.card_to_discard)
def plan_b(game: Ferox, card: Design) -> None:
    piles.draw(game, CREW, _discard_some(game))


@effect("action", CREW, needs.exposed_warrior)
def play_politics(game: Ferox, card: Design) -> None:
    attacker = warriors.choose(game, CREW, q.FEUD_ATTACKER, warriors.is_exposed)
    game.state.attack = Attack(NATIVES, (attacker,))
    target = ""
    if len(game.state.exposed_tribes()) > 1:
        rival = warriors.other_than([attacker], "The {} cannot attack themselves.")
        target = warriors.choose(game, CREW, q.FEUD_TARGET, warriors.is_exposed, rival, about=(attacker,))
    game.emit("feud", CREW, attacker=attacker, target=target)
    native_attack.roll(game, [attacker])
    if target:
        warriors.kill(game, [target] * len(dice.showing(game, HIT)), "card")
    warriors.flee(game, native_attack.flees_that_stand(game))
    game.state.attack = None


@effect("action", CREW, needs.exposed_warrior)
def tainted_meat(game: Ferox, card: Design) -> None:
    member = mid_card.choose_member(game, q.BLEED, crew.is_exposed, about=(card.damage,))
    victims = warriors.mark(game, CREW, q.VICTIM, card.amount)
    crew.lose_hp(game, member, card.damage)
    warriors.kill(game, victims, "card")


@effect("action", CREW, needs.reserves.strictly())
def torch_the_village(game: Ferox, card: Design) -> None:
    tribe = warriors.choose(game, CREW, q.TORCH, warriors.has_reserves)
    warriors.kill(game, [tribe] * card.amount, "card", from_reserves=True)


def _put_to_flight(game: Ferox, tribe: str, most: int) -> None:
    counts = range(min(most, game.state.warriors[tribe]), fewest(game) - 1, -1)
    if counts:
        warriors.flee(game, [tribe] * (mid_card.choose(game, q.HOW_MANY_FLEE, lambda: counts, (tribe,)) or 0))


_tribe_to_torment = Need(
    "an exposed warrior of the tribe that it scares", lambda game, card: game.state.warriors[card.tribes[0]]
)


@effect("action", CREW, _tribe_to_torment.strictly(), tribes_named=2)
def torment_the_wildlife(game: Ferox, card: Design) -> None:
    scared, angered = card.tribes[:2]
    _put_to_flight(game, scared, card.amount)
    if game.state.warriors[angered]:
        native_attack.attack(game, [angered])


_tribe_to_fool = Need(
    "an exposed warrior of a tribe that it can fool",
    lambda game, card: set(game.state.exposed_tribes()) - set(card.tribes),
)


@effect("action", CREW, _tribe_to_fool)
def voice_of_a_god(game: Ferox, card: Design) -> None:
    gullible = warriors.other_than(card.tribes, "This does not work on the {}.")
    if tribe := warriors.choose(game, CREW, q.ROUT, gullible, warriors.is_exposed):
        _put_to_flight(game, tribe, card.amount)


@effect("action", CREW, needs.exposed_warrior)
def waste_good_liquor(game: Ferox, card: Design) -> None:
    tribe = warriors.choose(game, CREW, q.KILL_FROM, warriors.is_exposed, about=(card.amount,))
    warriors.kill(game, [tribe] * card.amount, "card")


@effect(
    "action",
    CREW,
    needs.another_card("another action or attack in your hand", "action", "attack"),
    follow_up=lambda game, zen, card: playing.no_use_as_extra(game, card, zen.amount, items=False),
)
def zen(game: Ferox, card: Design) -> None:
    playing.play_extra(game, CREW, card.amount, items=False)
