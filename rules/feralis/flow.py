"""The course of a match: set-up, the mulligan, the turns, and what happens between games."""

from collections import Counter
from collections.abc import Mapping

import attrs

from tabletop.api import Card, Deck, Key, Refusal, designs_of, take_copy

from . import announcing, stack, turn, zones
from . import questions as q
from .construction import creature_limits, first_problem, skill_limits
from .state import Charge, Feralis, Side, StackEntry, State
from .teams import TEAMS, allied, in_turn_order, next_seat, team

DRAWN = -1


@attrs.frozen
class Choices:
    """What the players agreed at set-up."""

    # One for each seat. None is a starter deck picked at random.
    decks: tuple[Deck | None, ...]
    starters: Mapping[str, Deck]
    games: int = 1
    # Each player picks an Aesyr and skills at the table, before each game.
    pick_loadout: bool = False
    # The house rule that gives extra Catalysts for going second.
    head_start: bool = False


def step(game: Feralis, choices: Choices) -> None:
    state = game.state
    match state.phase:
        case "main" | "attack" | "loading" | "draw":
            if state.triggers:
                announcing.stack_next_trigger(game)
            elif state.stack:
                stack.step(game)
            else:
                turn.step(game)
            if not (state.sides[0].life and state.sides[1].life):
                _end_game(game, choices)
        case "setup":
            _set_up(game, choices)
        case "loadout":
            _pick_loadout(game)
        case "deal":
            _deal(game, choices)
        case "mulligan":
            _mulligan(game)
        case "between":
            _between_games(game, choices)


def _set_up(game: Feralis, choices: Choices) -> None:
    game.state.games = choices.games
    decks = list(choices.decks)
    for seat, side in enumerate(game.state.sides):
        deck = decks[seat] = decks[seat] or _any_starter(game, seat, choices, decks)
        side.roster, side.sideboard = tuple(sorted(deck.cards("main"))), tuple(sorted(deck.cards("side")))
        _equip(game, seat, deck.cards("aesyr")[0], deck.cards("skills"))
    _lay_out(game, choices, _by_chance(game))


def _any_starter(game: Feralis, seat: int, choices: Choices, taken: list[Deck | None]) -> Deck:
    """Among four players, it is one that nobody else has, if there is any."""
    names = list(choices.starters)
    game.shuffle(f"starter deck {seat}", names)
    starters = [choices.starters[name] for name in names]
    return next((deck for deck in starters if len(taken) == 2 or deck not in taken), starters[0])


def _by_chance(game: Feralis) -> int:
    return game.roll("first player", in_turn_order(0, game.state.seats))


def _equip(game: Feralis, seat: int, aesyr: str, skills: tuple[str, ...]) -> None:
    side = game.state.sides[seat]
    side.aesyr, side.catalysts = aesyr, tuple(sorted(game.content.aesyr[aesyr].catalysts))
    side.skills = [Charge(game.state.new_handle(), name, game.content.skills[name].time) for name in skills]


def _lay_out(game: Feralis, choices: Choices, starter: int) -> None:
    """Clear the table for a game."""
    state, numbers = game.state, game.content.numbers
    for seat, old in enumerate(state.sides):
        state.sides[seat] = Side(
            old.roster,
            old.sideboard,
            life=game.content.full_life(state.seats),
            deck=list(old.roster),
            tokens=numbers.defender_tokens,
        )
        _equip(game, seat, old.aesyr, tuple(charge.skill for charge in old.skills))
    state.turn, state.starter, state.active, state.closing = 0, starter, starter, False
    state.waiting = in_turn_order(starter, state.seats)
    state.phase = "loadout" if choices.pick_loadout else "deal"
    game.emit("game", starter, number=len(state.results) + 1)


def _pick_loadout(game: Feralis) -> None:
    state, content, seat = game.state, game.content, game.state.waiting[0]
    aesyr = game.ask(seat, q.PICK_AESYR, list(content.aesyr))
    skills: tuple[str, ...] = ()

    def why_not(name: str) -> Refusal | None:
        problem = "" if name == q.DONE else first_problem(skill_limits(content, aesyr, (*skills, name)))
        return Refusal("{}", (problem,), "#divine-skills") if problem else None

    _equip(game, seat, aesyr, skills)
    while (name := game.ask(seat, q.PICK_SKILL, [*content.skills, q.DONE], why_not)) != q.DONE:
        skills += (name,)
        state.sides[seat].skills.append(Charge(state.new_handle(), name, content.skills[name].time))
    state.waiting = state.waiting[1:]
    state.phase = "loadout" if state.waiting else "deal"
    game.emit("equipped", seat, aesyr=aesyr, skills=skills)


def _deal(game: Feralis, choices: Choices) -> None:
    state = game.state
    state.waiting = in_turn_order(state.starter, state.seats)
    for seat in state.waiting:
        zones.shuffle_deck(game, seat)
        zones.draw(game, seat, min(game.content.numbers.opening_hand, len(state.sides[seat].deck)))
        if choices.head_start and not allied(seat, state.starter):
            _give_head_start(game, seat)
    state.phase = "mulligan"
    for seat in state.waiting:
        aesyr = state.sides[seat].aesyr
        # A passive ability that has to be applied by hand is shown once, as the game begins.
        if (ability := game.content.aesyr[aesyr].ability).manual and ability.when == "passive":
            state.triggers.append(StackEntry(state.new_handle(), "aesyr", seat, design=aesyr))


def _give_head_start(game: Feralis, seat: int) -> None:
    house, side = game.content.house_rules, game.state.sides[seat]
    if extra := house.head_start if game.state.seats == 2 else house.team_head_start:
        side.catalysts = tuple(sorted(side.catalysts + extra))
        game.emit("head start", seat, catalysts=extra)


def _mulligan(game: Feralis) -> None:
    """The replacements are drawn before the cards set aside are shuffled back."""
    state = game.state
    seat = state.waiting[0]
    side, most = state.sides[seat], min(game.content.numbers.mulligan, len(state.sides[seat].deck))
    enough = Refusal("You may replace at most {} cards.", (most,), "#setting-up")

    def why_not(face: str) -> Refusal | None:
        return enough if face != q.DONE and len(side.set_aside) >= most else None

    while (face := game.ask(seat, q.MULLIGAN, [*designs_of(side.hand), q.DONE], why_not)) != q.DONE:
        side.set_aside += (take_copy(side.hand, face),)
    count = len(side.set_aside)
    if count:
        side.hand[:] = [Card(state.new_handle(), card.face) for card in side.hand]
        zones.draw(game, seat, count)
        side.deck += [card.face for card in side.set_aside]
        side.set_aside = ()
        zones.shuffle_deck(game, seat)
    game.emit("mulligan", seat, count=count)
    state.waiting = state.waiting[1:]
    if not state.waiting:
        turn.begin(game, state.starter)


def winners(state: State) -> tuple[int, ...]:
    first, second = map(state.results.count, TEAMS)
    return () if first == second else team(0 if first > second else 1, state.seats)


def _end_game(game: Feralis, choices: Choices) -> None:
    state = game.state
    winner = next((each for each in TEAMS if state.sides[each].life), DRAWN)
    state.results += (winner,)
    state.stack, state.triggers, state.waiting = [], [], in_turn_order(0, state.seats)
    lead = abs(state.results.count(0) - state.results.count(1))
    state.phase = "between"
    if len(state.results) == choices.games or lead > choices.games - len(state.results):
        state.phase = "over"
        state.ending = "drawn" if not winners(state) else "life" if choices.games == 1 else "series"
    game.emit("game over", winner)


def _between_games(game: Feralis, choices: Choices) -> None:
    state = game.state
    if state.waiting:
        _sideboard(game, state.waiting[0])
        state.waiting = state.waiting[1:]
    elif state.results[-1] == DRAWN:
        _lay_out(game, choices, _by_chance(game))
    else:
        # A losing team's first seat chooses for it.
        loser = 1 - state.results[-1]
        _lay_out(game, choices, loser if game.confirm(loser, q.GO_FIRST) else next_seat(loser, state.seats))


def after_swaps(side: Side) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The deck and the sideboard, as the swaps so far would leave them."""
    out, into = Counter(side.swapped_out), Counter(side.swapped_in)
    deck, board = Counter(side.roster) - out + into, Counter(side.sideboard) - into + out
    return tuple(sorted(deck.elements())), tuple(sorted(board.elements()))


def _sideboard(game: Feralis, seat: int) -> None:
    """Cards move one at a time. Only the finished deck has to be legal."""
    side = game.state.sides[seat]
    while True:
        problem = first_problem(creature_limits(game.content, after_swaps(side)[0]))
        verdicts: dict[Key, Refusal | None] = {
            q.DONE: Refusal("{}", (problem,), "#decks") if problem else None
        }
        if side.swapped_out or side.swapped_in:
            verdicts[q.UNCHANGED] = None
        if len(side.swapped_out) < len(side.sideboard):
            verdicts |= {(q.OUT, face): None for face in Counter(side.roster) - Counter(side.swapped_out)}
        verdicts |= {(q.IN, face): None for face in Counter(side.sideboard) - Counter(side.swapped_in)}
        match game.ask(seat, q.SIDEBOARD, verdicts):
            case (q.OUT, str(face)):
                side.swapped_out += (face,)
            case (q.IN, str(face)):
                side.swapped_in += (face,)
            case choice:
                if choice == q.DONE:
                    side.roster, side.sideboard = after_swaps(side)
                side.swapped_out = side.swapped_in = ()
                game.emit("sideboarded", seat)
                return
