"""Crew abilities, and the exposures that set them off."""

from tabletop.api import Refusal, wording

from . import crew, piles, rage, windows
from . import questions as q
from .content import CREW, NATIVES, Design, Member
from .effects import ABILITIES, Ability, Timing
from .state import Ferox, play_has_stopped

WRONG_KIND = wording("{} is not an {}.", "#crew")


def is_useful(game: Ferox, member: str) -> Refusal | None:
    design = game.content.crew[member]
    return ABILITIES[design.ability].why_not(game, design)


def use(game: Ferox, member: str, *, optional: bool = False) -> None:
    if is_useful(game, member) is None:
        ABILITIES[game.content.crew[member].ability].use(game, member, optional)


def expose_with_ability(game: Ferox, member: str) -> None:
    crew.expose(game, member)
    if is_useful(game, member) is None and not windows.cancelled(game, NATIVES, Timing.EXPOSED, member):
        use(game, member, optional=True)


def keep_one_exposed(game: Ferox) -> None:
    """Somebody must always be exposed. The ability works only on the Film Crew's own turn."""
    state = game.state
    if state.exposed or not state.living() or play_has_stopped(game):
        return
    own_turn = state.turn.seat == CREW
    member = crew.choose(game, CREW, q.STEP_UP, about=(int(own_turn),))
    if own_turn:
        expose_with_ability(game, member)
    else:
        crew.expose(game, member)


def _wanted(game: Ferox, member: str, optional: bool) -> bool:
    if optional and not game.confirm(CREW, q.USE_ABILITY, (member,)):
        return False
    game.emit("ability", CREW, member=member)
    return True


def _draw(game: Ferox, member: str, optional: bool) -> None:
    if _wanted(game, member, optional):
        piles.draw(game, CREW, game.content.crew[member].amount)


def _take_rage(game: Ferox, member: str, optional: bool) -> None:
    if _wanted(game, member, optional):
        rage.take(game, CREW, game.content.crew[member].amount)


def _discount(game: Ferox, member: str, optional: bool) -> None:
    if _wanted(game, member, optional):
        game.state.turn.discount = game.content.crew[member].amount


def _heal(game: Ferox, member: str, optional: bool) -> None:
    amount = game.content.crew[member].amount
    patient = crew.choose(game, CREW, q.HEAL, crew.is_wounded, about=(amount,), optional=optional)
    if patient != q.DONE:
        game.emit("ability", CREW, member=member)
        crew.heal(game, patient, amount)


def _recovery(what: str, *kinds: str) -> Ability:
    def wrong_kind(card: Design) -> Refusal | None:
        return None if card.kind in kinds else WRONG_KIND(card.name, what)

    def why_not(game: Ferox, member: Member) -> Refusal | None:
        for card in game.state.sides[CREW].discard:
            if game.content.cards[card.face].kind in kinds:
                return None
        return Refusal("{} has no discarded {} to recover.", (member.name, what), "#crew")

    def recover(game: Ferox, member: str, optional: bool) -> None:
        if card := piles.choose_discarded(game, CREW, q.RECOVER, wrong_kind, optional):
            game.state.sides[CREW].hand.append(card)
            game.emit("ability", CREW, member=member)
            game.emit("recovered", CREW, card=card.face)

    return Ability(recover, why_not)


def _nothing_to_draw(game: Ferox, member: Member) -> Refusal | None:
    side = game.state.sides[CREW]
    return None if side.deck or side.discard else Refusal("{} has no card to draw.", (member.name,), "#crew")


def _nobody_to_heal(game: Ferox, member: Member) -> Refusal | None:
    if crew.anyone(game, crew.is_wounded):
        return None
    return Refusal("{} has nobody to heal.", (member.name,), "#crew")


def _no_card_to_discount(game: Ferox, member: Member) -> Refusal | None:
    if game.state.turn.acted or game.state.turn.must_draw or game.state.resolving:
        return Refusal("{}'s discount would come too late for any card.", (member.name,), "#crew")
    return None


ABILITIES.update(
    draw=Ability(_draw, _nothing_to_draw),
    take_rage=Ability(_take_rage, lambda game, member: None),
    discount=Ability(_discount, _no_card_to_discount),
    heal=Ability(_heal, _nobody_to_heal),
    recover_item=_recovery("item", "item"),
    recover_action=_recovery("action or attack", "action", "attack"),
)
