"""When an event comes, and which."""

from ..content import TRAVELLER, Content
from ..event_content import RoadEvent, Time
from ..journey import land
from ..state import Omen, Raiders, State


def schedule(game: Raiders) -> None:
    state = game.state
    state.next_event = state.day + game.roll("event gap", game.content.journey.event_gaps)


def watch(game: Raiders, time: Time, *, may_draw: bool = True) -> None:
    """Begin the event that is due after the day's travel, or at nightfall, if there is one."""
    state, content = game.state, game.content
    if state.ending or state.encounter:
        return
    if name := _sequel(game, time):
        begin(game, name)
    elif may_draw and 0 < state.next_event <= state.day:
        name = _next_to_suit(state, content)
        if name and content.events[name].time == time:
            schedule(game)
            begin(game, name)


def begin(game: Raiders, name: str) -> None:
    state = game.state
    state.event_deck.remove(name)
    state.event, state.events_met = name, (*state.events_met, name)
    game.reveal()
    game.emit("event", TRAVELLER, event=name)


def foretell(game: Raiders, name: str) -> None:
    state = game.state
    if name in state.event_deck and all(omen.event != name for omen in state.omens):
        state.omens += (Omen(name, state.day + game.content.events[name].after),)
        game.emit("foretold", TRAVELLER, event=name, day=state.omens[-1].day)


def _sequel(game: Raiders, time: Time) -> str:
    """A sequel comes wherever the traveller is, unless it needs raiders who are not as it says."""
    state = game.state
    for omen in state.omens:
        event = game.content.events[omen.event]
        if omen.day <= state.day and event.time == time:
            state.omens = tuple(each for each in state.omens if each != omen)
            if _fits_raiders(state, event):
                return omen.event
            game.emit("lapsed", TRAVELLER, event=omen.event)
    return ""


def _next_to_suit(state: State, content: Content) -> str:
    """The topmost that suits. The storm's and the raiders' go to the front, though not twice running."""
    foretold = [omen.event for omen in state.omens]
    suited = [
        name
        for name in reversed(state.event_deck)
        if name not in foretold and suits(state, content, content.events[name])
    ]
    if not any(_is_pressing(content.events[name]) for name in state.events_met[-1:]):
        suited.sort(key=lambda name: not _is_pressing(content.events[name]))
    return suited[0] if suited else ""


def _is_pressing(event: RoadEvent) -> bool:
    return bool(event.storm or event.raiders)


def suits(state: State, content: Content, event: RoadEvent) -> bool:
    return (
        not event.after
        and (not event.storm or state.last_day - state.day <= event.storm)
        and (not event.regions or land.region(state, content, state.at) in event.regions)
        and (not event.terrains or state.land.terrains[content.grid.index[state.at]] in event.terrains)
        and _fits_raiders(state, event)
    )


def _fits_raiders(state: State, event: RoadEvent) -> bool:
    return not event.raiders or state.band.status in event.raiders
