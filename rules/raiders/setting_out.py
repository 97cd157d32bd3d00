"""Setting up: the traveller, the map, the decks, and the short game's ambush."""

from collections.abc import Mapping

from .content import DICE, TRAVELLER, Content, Plight
from .events import timing
from .journey import dealing, land, pack
from .options import Choices
from .page import territory
from .state import Band, Raiders, State


def new_state(content: Content, choices: Choices) -> State:
    road, traveller = content.difficulties[choices.difficulty], content.travellers[choices.traveller]
    hp = max(1, road.hp + traveller.hp)
    state = State(
        band=Band({name: raider.hp for name, raider in content.raiders.items()}),
        hp=hp,
        most_hp=hp,
        dice={die: road.dice.get(die, 0) for die in DICE},
        deck=[face for face, item in content.items.items() for _ in range(item.copies)],
        last_day=content.ambush.days if choices.ambush else road.days,
        masts_needed=0 if choices.ambush else road.masts,
        each_die_once=choices.each_die_once,
        difficulty=choices.difficulty,
        traveller=choices.traveller,
        date=choices.date,
        event_deck=list(content.events),
    )
    _resize(state, content, traveller.dice)
    if choices.ambush:
        _resize(state, content, {die: -sizes for die, sizes in content.ambush.worn.items()})
    return state


def _resize(state: State, content: Content, changes: Mapping[str, int]) -> None:
    for die, sizes in changes.items():
        state.dice[die] = content.dice.resized(state.dice[die], sizes)


def set_out(game: Raiders, choices: Choices) -> None:
    state, content = game.state, game.content
    dealer = game.fixed_by(state.date) if state.date else game
    state.land = dealing.deal(dealer)
    state.masts_needed = min(state.masts_needed, len(state.land.masts))
    kit, items = content.travellers[state.traveller].kit, content.difficulties[choices.difficulty].items
    # A traveller's own kit takes the place of Items that would be drawn.
    items = max(0, items - len(kit))
    if choices.ambush:
        plight = _deal_plight(dealer)
        state.at = _ambush_site(dealer, content.ambush.distance + plight.distance)
        kit, items = kit + plight.kit, max(0, items + content.ambush.extra_items + plight.items)
    else:
        state.at = state.land.start
    state.route, state.phase = (state.at,), "travel"
    game.shuffle("items", state.deck)
    if choices.events and state.event_deck:
        game.shuffle("events", state.event_deck)
        timing.schedule(game)
    game.emit("set out", TRAVELLER)
    for face in kit:
        pack.fetch(game, face)
    pack.draw(game, items)
    game.emit("dawn", TRAVELLER, day=state.day)
    if choices.ambush:
        state.band.status, state.band.at = "active", state.at
        territory.meet(game)


def _deal_plight(game: Raiders) -> Plight:
    state, content = game.state, game.content
    if not content.plights:
        return Plight(name="", text="")
    state.plight = game.roll("plight", tuple(content.plights))
    plight = content.plights[state.plight]
    state.hp = max(1, state.hp - plight.hurt)
    state.last_day = max(1, state.last_day + plight.days)
    _resize(state, content, plight.dice)
    left = {name: hp - plight.wounds.get(name, 0) for name, hp in state.band.hp.items()}
    # A variant's smaller band could be wiped out.
    state.band.hp = {name: hp for name, hp in left.items() if hp > 0} or state.band.hp
    state.dead_before = len(content.raiders) - len(state.band.hp)
    return plight


def _ambush_site(game: Raiders, distance: int) -> str:
    """A hex at the right distance from the haven, in Territory if there is one."""
    state, content = game.state, game.content
    walks = content.grid.walks(
        state.land.haven, lambda cell: not land.terrain(state, content, cell).impassable
    )
    distance = max(1, min(distance, max(walks.values())))
    sites = [cell for cell, steps in walks.items() if steps == distance]
    return game.roll("map", [cell for cell in sites if cell in state.land.territory] or sites)
