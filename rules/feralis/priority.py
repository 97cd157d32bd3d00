"""What a player may do at almost any time: Divine Skills, Catalysts and an Aesyr's One-Shot."""

from tabletop.api import PASS, Key, Question, Refusal, wording

from . import announcing, passives, zones
from . import questions as q
from .state import Charge, Feralis, StackEntry

Verdicts = dict[Key, Refusal | None]

_OPEN_PHASES = ("main", "attack")
_WRONG_PHASE = Refusal("Skills and Catalysts work only in the Main and Attack Phases.", (), "#turn")
_CHARGING = wording("{} is not charged yet: its counter shows {}.", "#divine-skills")
_USED = wording("{} has been used this turn already.", "#divine-skills")
_SILENCED = Refusal("You are under Silence, so you cannot use Catalysts.", (), "#keywords")
_NO_COUNTER = Refusal("None of your counters can take a Catalyst just now.", (), "#catalysts")
_AT_ZERO = Refusal("That counter is at 0 already.", (), "#catalysts")
_TWICE = Refusal("That card has had a Catalyst this turn already.", (), "#catalysts")
_ONCE_A_GAME = Refusal("A One-Shot works only once in a game.", (), "#aesyr")


def options(game: Feralis, seat: int) -> Verdicts:
    """All of these rest on public facts, so a window that opens for them betrays nothing."""
    state, content, side = game.state, game.content, game.state.sides[seat]
    barred = None if state.phase in _OPEN_PHASES else _WRONG_PHASE
    verdicts: Verdicts = {}
    for handle, name, counter, used in side.skills:
        skill = content.skills[name]
        verdicts[q.SKILL, handle] = (
            barred
            or (_CHARGING(skill.name, counter) if counter else _USED(skill.name) if used else None)
            or announcing.why_not(game, StackEntry(0, "skill", seat, handle, name), skill.ability)
        )
    if side.catalysts:
        refusal = barred or _cannot_catalyse(game, seat)
        for value in side.catalysts:
            verdicts[q.CATALYST, value] = refusal
    if (ability := content.aesyr[side.aesyr].ability).when == "one_shot":
        verdicts[q.ONE_SHOT] = (
            _ONCE_A_GAME
            if side.one_shot_used
            else announcing.why_not(game, StackEntry(0, "aesyr", seat, 0, side.aesyr), ability)
        )
    return verdicts


def _cannot_catalyse(game: Feralis, seat: int) -> Refusal | None:
    if None not in _counters(game, seat).values():
        return _NO_COUNTER
    return _SILENCED if passives.is_under(game.state, game.content, seat, "silence") else None


def _counters(game: Feralis, seat: int) -> dict[int, Refusal | None]:
    side = game.state.sides[seat]
    verdicts: dict[int, Refusal | None] = {}
    for egg in side.incubator:
        verdicts[egg.card.handle] = None if egg.counter else _AT_ZERO
    for charge in side.skills:
        verdicts[charge.handle] = None if charge.counter else _AT_ZERO
    for handle in game.state.catalysed:
        if handle in verdicts:
            verdicts[handle] = _TWICE
    return verdicts


def _has_something_ready(game: Feralis, seat: int) -> bool:
    """Most windows find nothing charged or unspent, and this spares them the full list of options."""
    side = game.state.sides[seat]
    if game.state.phase in _OPEN_PHASES:
        if side.catalysts:
            return True
        for charge in side.skills:
            if not charge.counter:
                return True
    return not side.one_shot_used and game.content.aesyr[side.aesyr].ability.when == "one_shot"


def passes(game: Feralis, seat: int, question: Question) -> bool:
    """Give a seat a window, if it could do anything at all, and say whether it let the moment go."""
    if not _has_something_ready(game, seat):
        return True
    verdicts = options(game, seat)
    if None not in verdicts.values():
        return True
    choice = game.ask(seat, question, {PASS: None, **verdicts})
    if choice != PASS:
        use(game, seat, choice)
    return choice == PASS


def use(game: Feralis, seat: int, choice: Key) -> None:
    state, side = game.state, game.state.sides[seat]
    match choice:
        case (q.SKILL, int(handle)):
            place = [charge.handle for charge in side.skills].index(handle)
            name = side.skills[place].skill
            side.skills[place] = Charge(handle, name, game.content.skills[name].time, True)
            announcing.announce(game, StackEntry(state.new_handle(), "skill", seat, handle, name))
        case (q.CATALYST, int(value)):
            _catalyse(game, seat, value)
        case q.ONE_SHOT:
            side.one_shot_used = True
            announcing.announce(game, StackEntry(state.new_handle(), "aesyr", seat, design=side.aesyr))


def _catalyse(game: Feralis, seat: int, value: int) -> None:
    """A Catalyst never waits on the stack. A creature that it makes ready may enter at once: an Ambush."""
    state, side = game.state, game.state.sides[seat]
    handle = game.ask(seat, q.CATALYSE, _counters(game, seat), about=(value,))
    place = side.catalysts.index(value)
    side.catalysts = side.catalysts[:place] + side.catalysts[place + 1 :]
    side.spent_catalysts += 1
    state.catalysed += (handle,)
    counter = zones.wind(game, seat, handle, -value)
    game.emit("catalysed", seat, value=value, handle=handle, counter=counter)
    # A passive ability may have been counting that Catalyst.
    zones.defeat_the_fallen(game)
    entering_anyway = state.phase == "main" and seat == state.active and not state.stack and not state.closing
    ready = not counter and zones.egg_of(game, seat, handle) and zones.has_room(game, seat)
    if ready and not entering_anyway and game.confirm(seat, q.BRING_IN, (handle,)):
        start_entering(game, seat, handle)


def start_entering(game: Feralis, seat: int, handle: int) -> None:
    game.state.stack.append(StackEntry(game.state.new_handle(), "enter", seat, handle))
    game.emit("stacked", seat)
