"""What a player may do at almost any time: Divine Skills, Catalysts and an Aesyr's One-Shot."""

from tabletop.api import PASS, Key, Question, Refusal, wording

from . import announcing, passives, zones
from . import questions as q
from .state import Entry, Feralis

Verdicts = dict[Key, Refusal | None]

_WRONG_PHASE = Refusal("Skills and Catalysts work only in the Main and Attack Phases.", (), "A turn")
_CHARGING = wording("{} is not charged yet: its counter shows {}.", "Divine Skills")
_USED = wording("{} has been used this turn already.", "Divine Skills")
_SILENCED = Refusal("You are under Silence, so you cannot use Catalysts.", (), "Keywords")
_NO_COUNTER = Refusal("None of your counters can take a Catalyst just now.", (), "Catalysts")
_AT_ZERO = Refusal("That counter is at 0 already.", (), "Catalysts")
_TWICE = Refusal("That card has had a Catalyst this turn already.", (), "Catalysts")
_ONCE_A_GAME = Refusal("A One-Shot works only once in a game.", (), "The Aesyr")


def options(game: Feralis, seat: int, in_force: list[passives.Aura] | None = None) -> Verdicts:
    """All of these rest on public facts, so a window that opens for them betrays nothing."""
    state, content, side = game.state, game.content, game.state.sides[seat]
    barred = None if state.phase in ("main", "attack") else _WRONG_PHASE
    verdicts: Verdicts = {}
    for handle, name, counter, used in side.skills:
        skill = content.skills[name]
        verdicts[q.SKILL, handle] = (
            barred
            or (_CHARGING(skill.name, counter) if counter else _USED(skill.name) if used else None)
            or announcing.why_not(game, Entry(0, "skill", seat, handle, name), skill.ability)
        )
    if side.catalysts:
        refusal = barred or (None if None in _counters(game, seat).values() else _NO_COUNTER)
        if not refusal and passives.is_under(
            state, seat, "silence", in_force or passives.auras(state, content)
        ):
            refusal = _SILENCED
        for value in side.catalysts:
            verdicts[q.CATALYST, value] = refusal
    if (ability := content.aesyr[side.aesyr].ability).when == "one_shot":
        entry = Entry(0, "aesyr", seat, design=side.aesyr)
        verdicts[q.ONE_SHOT] = (
            _ONCE_A_GAME if side.one_shot_used else announcing.why_not(game, entry, ability)
        )
    return verdicts


def _counters(game: Feralis, seat: int) -> dict[int, Refusal | None]:
    side, catalysed = game.state.sides[seat], game.state.catalysed
    counters = [(egg.card.handle, egg.counter) for egg in side.incubator]
    counters += [(charge.handle, charge.counter) for charge in side.skills]
    return {
        handle: _TWICE if handle in catalysed else None if count else _AT_ZERO for handle, count in counters
    }


def passes(game: Feralis, seat: int, question: Question) -> bool:
    """Give a seat a window, if it could do anything at all, and say whether it let the moment go."""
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
            side.skills[place] = side.skills[place]._replace(
                counter=game.content.skills[name].time, used=True
            )
            announcing.announce(game, Entry(state.new_handle(), "skill", seat, handle, name))
        case (q.CATALYST, int(value)):
            _catalyse(game, seat, value)
        case q.ONE_SHOT:
            side.one_shot_used = True
            announcing.announce(game, Entry(state.new_handle(), "aesyr", seat, design=side.aesyr))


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
    entering_anyway = state.phase == "main" and seat == state.active and not state.stack and not state.closing
    ready = not counter and zones.egg_of(game, seat, handle) and zones.has_room(game, seat)
    if ready and not entering_anyway and game.confirm(seat, q.BRING_IN, (handle,)):
        start_entering(game, seat, handle)


def start_entering(game: Feralis, seat: int, handle: int) -> None:
    game.state.stack.append(Entry(game.state.new_handle(), "enter", seat, handle))
    game.emit("stacked", seat)
