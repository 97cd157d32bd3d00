"""The Natives' actions."""

from tabletop.api import Refusal, designs_of

from .. import crew, dice, equipment, piles, playing, warriors
from .. import questions as q
from ..content import CREW, NATIVES, Design
from ..effects import Need, effect
from ..state import KILL, Ferox, fewest, skulls_left
from . import needs


@effect(
    "action",
    NATIVES,
    needs.another_card("another card to play", "action", "attack", "item"),
    follow_up=lambda game, plan, card: playing.no_use_as_extra(game, card, 0),
)
def battle_plan(game: Ferox, card: Design) -> None:
    for _ in range(card.amount):
        if not playing.play_extra(game, NATIVES, 0):
            break


@effect(
    "action",
    NATIVES,
    Need("a card in their hand", lambda game, card: game.state.sides[CREW].hand, strict=True),
)
def earn_their_trust(game: Ferox, card: Design) -> None:
    side = game.state.sides[CREW]
    side.hand[:] = [piles.show(side, held) for held in side.hand]
    game.reveal()
    game.emit("showed hand", CREW, cards=tuple(held.face for held in side.hand))
    piles.discard(game, CREW, game.ask(NATIVES, q.SEIZE, designs_of(side.hand)))


@effect("action", NATIVES)
def equality(game: Ferox, card: Design) -> None:
    for seat in (NATIVES, CREW):
        piles.discard_hand(game, seat)
        piles.draw(game, seat, card.amount)


@effect("action", NATIVES)
def fog_of_war(game: Ferox, card: Design) -> None:
    piles.discard_hand(game, CREW)
    piles.shuffle_discards_under_deck(game, CREW)


@effect("action", NATIVES, needs.member_in_cover)
def hack_and_slash(game: Ferox, card: Design) -> None:
    if member := crew.choose(game, NATIVES, q.WOUND, crew.is_in_cover, about=(card.damage,)):
        crew.wound(game, member, card.damage)


_body_here = Need("a dead warrior on this encounter", lambda game, card: game.state.dead[game.state.stage])


@effect("action", NATIVES, needs.later_encounter.strictly(), _body_here.strictly())
def hide_your_numbers(game: Ferox, card: Design) -> None:
    state = game.state
    lying_here = warriors.among(state.dead[state.stage], "The {} have no dead on this encounter.")
    tribe = warriors.choose(game, NATIVES, q.HIDE_BODY, lying_here)
    warriors.lift_body(game, state.stage, tribe)
    state.dead[state.stage - 1] += (tribe,)
    game.emit("body hidden", NATIVES, tribe=tribe)


@effect("action", NATIVES)
def javelin(game: Ferox, card: Design) -> None:
    crew.wound(game, crew.choose(game, NATIVES, q.WOUND, crew.is_exposed, about=(card.damage,)), card.damage)


@effect("action", NATIVES)
def loot_the_bodies(game: Ferox, card: Design) -> None:
    piles.draw(game, NATIVES, card.amount)
    if hand := designs_of(game.state.sides[CREW].hand):
        piles.discard(game, CREW, game.ask(CREW, q.GIVE_UP, hand))


@effect("action", NATIVES)
def play_with_your_food(game: Ferox, card: Design) -> None:
    for member in game.state.exposed[:]:
        dice.roll(game, CREW, [member])
        if dice.showing(game, KILL):
            crew.wound(game, member, card.damage)


@effect("action", NATIVES, needs.card_to_draw)
def premonition(game: Ferox, card: Design) -> None:
    side = game.state.sides[NATIVES]
    piles.peek(game, NATIVES, card.amount)
    while side.peek and (face := game.ask(NATIVES, q.BURY, [*dict.fromkeys(side.peek), q.DONE])) != q.DONE:
        piles.discard_peeked(game, NATIVES, face)
    count = len(side.peek)
    for placed in range(count):
        face = game.ask(NATIVES, q.PUT_ON_TOP, list(dict.fromkeys(side.peek)), about=(placed,))
        side.peek.remove(face)
        side.deck.insert(len(side.deck) - placed, face)
        side.foreseen += 1
    game.emit("foresaw", NATIVES, count=count)


@effect("action", NATIVES, needs.earlier_dead)
def prisoner_exchange(game: Ferox, card: Design) -> None:
    warriors.revive(game, card.amount)
    if crew.anyone(game, crew.is_wounded):
        crew.heal(game, crew.choose(game, CREW, q.HEAL, crew.is_wounded, about=(card.healing,)), card.healing)


def _cannot_replay(game: Ferox, card: Design) -> Refusal | None:
    if card.kind != "attack":
        return Refusal("{} is not an attack.", (card.name,), "#attacks")
    return playing.why_not(game, card, playing.FREE)


def _attack_to_replay(game: Ferox, card: Design) -> bool:
    return not all(
        _cannot_replay(game, game.content.cards[old.face]) for old in game.state.sides[NATIVES].discard
    )


@effect("action", NATIVES, Need("a playable attack in your discard pile", _attack_to_replay, strict=True))
def ravenous(game: Ferox, card: Design) -> None:
    if attack := piles.choose_discarded(game, NATIVES, q.REPLAY, lambda old: _cannot_replay(game, old)):
        playing.play(game, NATIVES, attack, playing.FREE)


def _holds_an_item(game: Ferox, member: str) -> Refusal | None:
    if member in game.state.gear:
        return None
    return Refusal("{} holds no item.", (game.content.crew[member].name,), "#crew")


@effect("action", NATIVES, needs.a_member("a crew item in play", _holds_an_item))
def reverse_engineering(game: Ferox, card: Design) -> None:
    if holder := crew.choose(game, NATIVES, q.BREAK_ITEM, _holds_an_item):
        equipment.discard_gear(game, holder)


def _outlasts_a_kill(game: Ferox, card: Design) -> bool:
    state = game.state
    return not state.revised or min(skulls_left(game), warriors.total(state.warriors)) > 1


@effect("action", NATIVES, needs.exposed_warrior, Need("the encounter to outlast its kill", _outlasts_a_kill))
def ritual(game: Ferox, card: Design) -> None:
    warriors.kill(game, warriors.mark(game, NATIVES, q.VICTIM, 1), "own")
    playing.play_extra(game, NATIVES, playing.FREE, optional=False)


@effect("action", NATIVES, needs.exposed_warrior)
def sacrifice(game: Ferox, card: Design) -> None:
    warriors.kill(game, warriors.mark(game, NATIVES, q.VICTIM, 1), "own")
    javelin(game, card)


@effect("action", NATIVES, needs.reserves)
def scouts_return(game: Ferox, card: Design) -> None:
    most = min(card.amount, warriors.total(game.state.reserves))
    scouts: list[str] = []
    while left := most - len(scouts):
        may_stop = len(scouts) >= fewest(game)
        tribe = warriors.choose(
            game, NATIVES, q.CALL_UP, warriors.has_reserves, about=(left, len(scouts)), optional=may_stop
        )
        if tribe == q.DONE:
            break
        warriors.call_up(game, tribe)
        scouts.append(tribe)
    if scouts:
        game.emit("called up", NATIVES, tribes=tuple(scouts))


@effect("action", NATIVES, needs.exposed_warrior, needs.reserves)
def signal_fire(game: Ferox, card: Design) -> None:
    warriors.swap(game, NATIVES, card.amount, fewer=True)


@effect("action", NATIVES, needs.member_in_cover.strictly())
def smoke_them_out(game: Ferox, card: Design) -> None:
    crew.expose(game, crew.choose(game, NATIVES, q.SMOKE_OUT, crew.is_in_cover))
