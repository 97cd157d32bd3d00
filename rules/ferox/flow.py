"""The course of a game: set-up, then six encounters of draft, expose, play and reset."""

from typing import Final

import attrs

from . import crew, piles, turn, warriors
from . import questions as q
from .content import CREW, NATIVES, RANDOM_SCENARIO, SIDES, Content
from .state import Ferox, Side, State, Turn, encounter, encounter_is_over, opponent, skulls_filled

WINNERS: Final = {"crew dead": NATIVES, "warriors dead": CREW, "rescued": CREW}


@attrs.frozen
class Choices:
    """What the players agreed at set-up."""

    # The seats that draft their starting decks.
    drafters: tuple[int, ...] = ()
    # Scenario ids, or RANDOM_SCENARIO.
    scenarios: tuple[str, ...] = ()
    stalemate_rule: bool = False


def new_state(content: Content) -> State:
    return State(
        rage=[content.numbers.film_crew_rage, content.numbers.natives_rage],
        sides=[Side(list(deck)) for deck in content.decks],
        hp={name: member.hp for name, member in content.crew.items()},
        warriors=dict.fromkeys(content.tribes, 0),
        reserves={name: tribe.warriors for name, tribe in content.tribes.items()},
        revised=True,
    )


def step(game: Ferox, choices: Choices) -> None:
    match game.state.phase:
        case "turn":
            _play(game, choices)
        case "setup":
            _set_up(game, choices)
        case "draft":
            _draft(game)
        case "expose crew":
            _expose_crew(game)
        case "expose warriors":
            _expose_warriors(game)
        case "reset":
            _reset(game)


def _set_up(game: Ferox, choices: Choices) -> None:
    state = game.state
    state.route = _lay_route(game, choices.scenarios)
    state.dead = [() for _ in state.route]
    for seat, side in enumerate(state.sides):
        if seat in choices.drafters:
            side.picks_left = game.content.numbers.starting_deck
        else:
            side.deck = game.content.starter_deck(seat)
            side.known = sorted(side.deck)
            for face in side.deck:
                side.drafting.remove(face)
        game.shuffle(f"{SIDES[seat]} drafting deck", side.drafting)
    state.phase = "draft"
    game.emit("encounter", stage=0)


def _lay_route(game: Ferox, wishes: tuple[str, ...]) -> list[str]:
    content = game.content
    chosen = [wish for wish in wishes if wish != RANDOM_SCENARIO]
    scenarios = [name for name in content.placed("scenario") if name not in chosen]
    standard = content.placed("middle")
    game.shuffle("scenarios", scenarios)
    game.shuffle("standard encounters", standard)
    middle = (chosen + scenarios[: len(wishes) - len(chosen)] + standard)[: content.numbers.middle_encounters]
    game.shuffle("route", middle)
    return content.placed("first") + middle + content.placed("last")


def _draft(game: Ferox) -> None:
    for seat, side in enumerate(game.state.sides):
        if side.picks_left and side.drafting:
            _pick(game, seat)
            return
    _deal(game)


def _pick(game: Ferox, seat: int) -> None:
    """See two cards, keep one and reject the other."""
    state = game.state
    side = state.sides[seat]
    side.offer = side.drafting[-2:]
    del side.drafting[-2:]
    game.reveal()
    face = game.ask(seat, q.DRAFT, dict.fromkeys(side.offer))
    side.offer.remove(face)
    side.rejected += side.offer
    side.offer = []
    side.picks_left -= 1
    if state.stage:
        side.hand.append(piles.new_card(game, face))
    else:
        side.deck.append(face)
    game.emit("drafted", seat, secret=face)


def _deal(game: Ferox) -> None:
    """The end of the draft phase, when a scenario's opening effect also happens."""
    state, scenario = game.state, encounter(game)
    for seat, side in enumerate(state.sides):
        side.picks_left = 0
        if not state.stage:
            side.deck.sort()
            game.shuffle(f"{SIDES[seat]} deck", side.deck)
            piles.draw(game, seat, game.content.numbers.opening_hand)
        if scenario.extra_cards:
            piles.draw(game, seat, scenario.extra_cards)
    for member in state.living():
        crew.heal(game, member, scenario.healing)
    state.phase = "expose crew"


def _expose_crew(game: Ferox) -> None:
    state = game.state
    if encounter(game).no_cover or len(state.living()) <= game.content.numbers.opening_crew:
        state.exposed = state.living()
    else:
        for left in range(game.content.numbers.opening_crew - len(state.exposed), 0, -1):
            state.exposed.append(crew.choose(game, CREW, q.OPENING_CREW, crew.is_in_cover, about=(left,)))
    state.phase = "expose warriors"
    game.emit("crew ready", CREW, members=tuple(state.exposed))


def _expose_warriors(game: Ferox) -> None:
    state = game.state
    # DONE is asked for even with empty reserves, so that the count can be adjusted to the last.
    while (tribe := warriors.choose(game, NATIVES, q.MUSTER, warriors.has_reserves, optional=True)) != q.DONE:
        warriors.call_up(game, tribe)
    game.emit("mustered", NATIVES, counts=tuple(state.warriors.values()))
    state.quiet_turns = 0
    if state.exposed_tribes():
        state.phase = "turn"
        turn.begin(game, CREW if state.rage[CREW] > state.rage[NATIVES] else NATIVES)
    else:
        _end_encounter(game, "no warriors")


def _play(game: Ferox, choices: Choices) -> None:
    state = game.state
    if turn.act(game):
        turn.end(game)
        if choices.stalemate_rule and state.quiet_turns >= game.content.numbers.stalemate_turns:
            _end_encounter(game, "stalemate")
        else:
            turn.begin(game, opponent(state.turn.seat))
    elif not any(state.hp.values()):
        _end_game(game, "crew dead")
    elif not any(state.warriors.values()) and not any(state.reserves.values()):
        _end_game(game, "warriors dead")
    elif encounter_is_over(game):
        turn.give_up_monopoly(game)
        _end_encounter(game, "skulls" if skulls_filled(game) else "no warriors")


def _end_encounter(game: Ferox, reason: str) -> None:
    state = game.state
    state.phase = "reset"
    game.emit("encounter over", reason=reason)
    if state.stage == len(state.route) - 1:
        _end_game(game, "rescued")


def _end_game(game: Ferox, ending: str) -> None:
    game.state.phase = "over"
    game.state.ending = ending
    game.emit("game over", WINNERS[ending], ending=ending)


def _reset(game: Ferox) -> None:
    state = game.state
    for seat, side in enumerate(state.sides):
        piles.discard_hand(game, seat)
        side.picks_left = game.content.numbers.encounter_draft
    state.sides[CREW].discard += state.gear.values()
    state.sides[NATIVES].discard += state.items
    state.gear, state.items, state.exposed, state.dice = {}, [], [], []
    for tribe, count in state.warriors.items():
        warriors.call_back(game, tribe, count)
    state.turn = Turn(state.turn.number)
    state.stage += 1
    state.phase = "draft"
    game.emit("encounter", stage=state.stage)
