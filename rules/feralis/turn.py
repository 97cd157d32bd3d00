"""A turn's four phases: Loading, Main, Attack and Draw."""

from tabletop.api import Card, Refusal, designs_of, take_copy

from . import combat, passives, priority, zones
from . import questions as q
from .state import Charge, Creature, Feralis, StackEntry
from .teams import in_turn_order, next_seat, others

ONE_A_TURN = Refusal("You may incubate only one card in a turn.", (), "#incubator")
MAIN_ONLY = Refusal("Cards are incubated only in your own Main Phase.", (), "#incubator")
_NO_SLOT = Refusal("All of your Incubator's slots are full.", (), "#incubator")
_ENCHAINED = Refusal("You are under Enchain, so you cannot play cards from your hand.", (), "#keywords")
_FIRST_TURN = Refusal("Nobody attacks in the first turn of the game.", (), "#turn")


def begin(game: Feralis, seat: int) -> None:
    state, side = game.state, game.state.sides[seat]
    state.turn, state.active = state.turn + 1, seat
    state.incubated, state.catalysed, state.closing = False, (), False
    state.triggered, state.past_fights = 0, ()
    # Each player skips their first Loading Phase.
    state.phase = "loading" if state.turn > state.seats else "main"
    game.emit("turn", seat, number=state.turn)
    if state.phase == "loading":
        for place, egg in enumerate(side.incubator):
            if egg.counter:
                side.incubator[place] = egg.at(egg.counter - 1)
        for place, (handle, skill, counter, _) in enumerate(side.skills):
            if counter:
                side.skills[place] = Charge(handle, skill, counter - 1)
        game.emit("loaded", seat)
        _close(game, in_turn_order(seat, state.seats))


def _close(game: Feralis, seats: tuple[int, ...] = ()) -> None:
    """End the phase, once these seats have had a last chance to act in it."""
    game.state.closing, game.state.waiting = True, seats


def step(game: Feralis) -> None:
    """Go on with the turn. The stack is empty."""
    state = game.state
    if state.closing:
        while state.waiting:
            if not priority.passes(game, state.waiting[0], q.QUIET_MOMENT):
                return
            state.waiting = state.waiting[1:]
        _next_phase(game)
    elif state.phase == "main" and (ready := _ready(game)):
        priority.start_entering(game, state.active, game.ask(state.active, q.ENTER_FIRST, ready))
    else:
        _act(game)


def _ready(game: Feralis) -> list[int]:
    seat = game.state.active
    ready = [egg.card.handle for egg in game.state.sides[seat].incubator if not egg.counter]
    return ready if ready and zones.has_room(game, seat) else []


def _next_phase(game: Feralis) -> None:
    state, seat = game.state, game.state.active
    state.closing = False
    if state.phase == "loading":
        state.phase = "main"
    elif state.phase == "attack":
        state.phase = "draw"
        zones.draw(game, seat, 1)
        zones.defeat_the_fallen(game)
        _close(game, in_turn_order(seat, state.seats))
    else:
        # The first turn of the game has no Attack or Draw Phase, so it ends after its Main Phase.
        if state.phase == "draw":
            zones.discard(game, seat, len(state.sides[seat].hand) - game.content.numbers.hand_limit)
        _tidy(game)
        zones.defeat_the_fallen(game)
        # Whatever that sets off belongs to this turn, so the turn ends again once it has resolved.
        if state.triggers:
            _close(game)
        else:
            begin(game, next_seat(seat, state.seats))


def _tidy(game: Feralis) -> None:
    for side in game.state.sides:
        for place, creature in enumerate(side.field):
            if creature.attacks or creature.fights or creature.modifiers:
                lasting = creature.modifiers and tuple(
                    [m for m in creature.modifiers if not m.until_end_of_turn]
                )
                side.field[place] = Creature(*creature[:5], lasting, creature.defender)
        for place, charge in enumerate(side.skills):
            if charge.used:
                side.skills[place] = Charge(charge.handle, charge.skill, charge.counter)


def _act(game: Feralis) -> None:
    """The active player does one thing. Attacking, or ending the turn, leaves the Main Phase."""
    state, seat = game.state, game.state.active
    side, verdicts = state.sides[seat], priority.options(game, seat)
    can_attack = False
    for creature in side.field:
        refusal = _FIRST_TURN if state.turn == 1 else combat.cannot_attack(game, seat, creature)
        verdicts[q.ATTACK, creature.handle] = refusal
        can_attack |= refusal is None
    if state.phase == "main":
        refusal = _cannot_incubate(game, seat)
        for face in designs_of(side.hand):
            verdicts[q.INCUBATE, face] = refusal
        if can_attack:
            verdicts[q.TO_ATTACK] = None
    verdicts[q.END] = None
    if state.games > 1 and state.phase == "main":
        verdicts[q.RESIGN] = None

    choice = game.ask(seat, q.MAIN if state.phase == "main" else q.BATTLE, verdicts)
    match choice:
        case (q.INCUBATE, str(face)):
            _incubate(game, seat, face)
        case (q.ATTACK, int(handle)):
            state.phase = "attack"
            combat.declare(game, seat, next(creature for creature in side.field if creature.handle == handle))
        case q.TO_ATTACK:
            state.phase = "attack"
        case q.RESIGN:
            state.set_life(seat, 0)
            game.emit("resigned", seat)
        case q.END:
            state.phase = "attack" if state.turn > 1 else "main"
            _close(game, others(seat, state.seats))
        case _:
            priority.use(game, seat, choice)


def _cannot_incubate(game: Feralis, seat: int) -> Refusal | None:
    if game.state.incubated:
        return ONE_A_TURN
    if not zones.has_free_slot(game, seat):
        return _NO_SLOT
    return _ENCHAINED if passives.is_under(game.state, game.content, seat, "enchain") else None


def _incubate(game: Feralis, seat: int, face: str) -> None:
    state = game.state
    awakened = game.ask(seat, q.WHICH_FACE, (q.CALL, q.AWAKENING), about=(face,)) == q.AWAKENING
    hand = state.sides[seat].hand
    take_copy(hand, face)
    # Nobody sees which card went into the stand, so no handle may tell, and no card stays known.
    hand[:] = [Card.hidden(state.new_handle(), held.face) for held in hand]
    card = Card.hidden(state.new_handle(), face)
    egg = zones.incubate(game, seat, card, awakened)
    state.incubated = True
    state.stack.append(StackEntry(state.new_handle(), "incubate", seat, card.handle))
    game.emit("incubated", seat, awakened=awakened, time=egg.time, secret=face)
