"""What a lesson may wait for and quote."""

from collections.abc import Iterator

from tabletop.api import Decision, Key, counted, worded

from .. import questions as q
from ..content import Content
from ..state import opponent
from ..view import View

Fact = tuple[str, object]


def facts(content: Content, view: View, decision: Decision, answer: Key | None) -> dict[str, object]:
    seat = decision.seat
    found: dict[str, object] = {
        "rage": view.rage[seat],
        "their_rage": view.rage[opponent(seat)],
        "all_rage": content.numbers.rage,
        "encounter": view.encounter.name,
        "encounters": len(view.route),
        "between_plays": decision.question in (q.TURN, q.REST_OF_TURN),
        "past_the_first": view.stage > 0,
        "kills_left": counted(view.skulls_left, "kill"),
        "warriors": sum(view.warriors.values()),
        "enough_warriors": sum(view.warriors.values()) >= 2 * view.encounter.skulls,
        "hand_limit": content.numbers.hand_limit,
        "item_slots": content.numbers.item_slots,
        "picks": content.numbers.encounter_draft,
    }
    for card in view.side(seat).hand:
        found[f"held_{content.cards[card.face].kind}"] = content.cards[card.face].name
    for card in view.resolving:
        if decision.question is q.RESPOND and content.cards[card.face].kind != "response":
            found["answered"] = content.cards[card.face].name
    match answer:
        case (q.PLAY, str(face)):
            found.update(_card(content, view, face, view.turn.discount))
        case str(face) if face in content.cards:
            found.update(_card(content, view, face, 0))
        case (q.EXPOSE, str(name)) | str(name) if name in content.crew:
            member = content.crew[name]
            found["ability"] = worded(member, member.short or member.text)
            found["dice"] = counted(view.member_dice(name, view.item_of(name)), "die")
            found["health"] = view.hp[name]
            found["weakest"] = all(view.hp[name] <= view.hp[other] for other in view.exposed)
        case str(tribe) if tribe in content.tribes:
            found["tribe"] = content.tribes[tribe].name
            if decision.question in (q.VICTIM, q.SPARE):
                found["target"] = f"the ringed {found['tribe']} warrior"
            found["most_dice"] = counted(content.tribes[tribe].dice, "die")
    if isinstance(answer, tuple) and answer[0] == q.EXPOSE:
        found["target"] = "the encounter"
    if decision.question is q.DRAFT:
        others = (content.cards[face].name for face in view.side(seat).offer if face != answer)
        found["other_card"] = next(others, "")
        found.update((f"offered_{content.cards[face].kind}", True) for face in view.side(seat).offer)
    return found


def _card(content: Content, view: View, face: str, discount: int) -> Iterator[Fact]:
    card = content.cards[face]
    yield card.kind, True
    yield "card", card.name
    yield "effect", worded(card, card.short or card.text)
    cost = view.cost(card, discount)
    yield "cost", cost
    yield "price", f"{cost} rage" if cost else "nothing"
