"""Filling in what a challenge's position leaves unsaid."""

from collections import Counter
from collections.abc import Collection, Iterable
from random import Random
from typing import Final

from tabletop.api import nearest

from .board import ends, link
from .content import TEAM_SIZE, Content
from .state import Clue, State
from .view import belief_about

_BEFORE_THE_REPORT: Final = ("actions", "discover", "report")


def complete(state: State, content: Content) -> None:
    state.blocks = tuple(link(*ends(door)) for door in state.blocks)
    _check_names(state, content)
    # A position that came up in play has a clue for the start of every round.
    skips_rounds = state.round > sum(clue.kind == "turn" for clue in state.clues)
    if skips_rounds:
        _shuffle_undealt(state, content)
    _balance_items(state, content)
    _balance_skills(state, content)
    if skips_rounds:
        _invent_the_past(state, content)


def _known(kind: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise ValueError(f"There is no {kind} '{name}'.{nearest(name, known)}")


def _check_names(state: State, content: Content) -> None:
    killer, team = state.killer, [survivor.id for survivor in state.team]
    _known("map", [state.map], content.maps)
    _known("killer", [killer.id], content.killers)
    _known("survivor", team, content.survivors)
    if len(set(team)) != TEAM_SIZE and state.phase != "team":
        raise ValueError(f"The team needs {TEAM_SIZE} survivors. Name them under 'options'.")
    board, levels = content.board(state.map), len(content.killers[killer.id].levels)
    if not 1 <= killer.level <= levels:
        raise ValueError(f"The killer's level must be from 1 to {levels}.")
    rooms = [killer.room, *(each.room for each in state.team), *state.noise, *dict(state.traps)]
    _known("room", [*rooms, *(room for clue in state.clues for room in clue.rooms)], board.rooms)
    _known("door", state.blocks, board.doors)
    _known("trap", [*dict(state.traps).values(), *state.sprung], content.traps)
    _known("item", _items(state), content.items)
    _known("skill", _skills(state), content.skills)


def _items(state: State) -> Counter[str]:
    packs = (face for survivor in state.team for face in survivor.items)
    decks = (*state.search, *state.discover, *state.treasure)
    return Counter((*decks, *state.discards, *state.offer, *state.rack, *packs))


def _skills(state: State) -> Counter[str]:
    killer = state.killer
    return Counter(filter(None, (*killer.hand, *killer.deck, *killer.buried, *killer.played, killer.playing)))


def _shuffle_undealt(state: State, content: Content) -> None:
    """If the survivors or the traps were still to be chosen, the deal stopped short of shuffling."""
    rng, bottom = Random(0), content.search_bottom()
    if state.search == content.item_deck("search"):
        _take_out(bottom, state.search)
        rng.shuffle(state.search)
        state.search[:0] = bottom
    if state.discover == content.item_deck("discover"):
        rng.shuffle(state.discover)
    if state.killer.deck == content.killers[state.killer.id].cards(1):
        rng.shuffle(state.killer.deck)


def _take_out(faces: Iterable[str], *piles: list[str]) -> None:
    """The topmost copy of each, since the bottom of the search deck is fixed."""
    for face in faces:
        if pile := next((pile for pile in piles if face in pile), None):
            del pile[len(pile) - 1 - pile[::-1].index(face)]


def _balance_items(state: State, content: Content) -> None:
    box = Counter((*content.item_deck("search"), *content.item_deck("discover")))
    if content.killers[state.killer.id].treasure:
        box.update(content.item_deck("treasure"))
    for survivor in state.team:
        box.update(content.survivors[survivor.id].starts_with)
    held = _items(state)
    _take_out((held - box).elements(), state.discover, state.treasure, state.search)
    state.discards += tuple((box - held).elements())


def _balance_skills(state: State, content: Content) -> None:
    killer = state.killer
    held, box = _skills(state), Counter(content.killers[killer.id].cards(killer.level))
    _take_out((held - box).elements(), killer.deck, killer.buried)
    killer.buried += (box - held).elements()


def _invent_the_past(state: State, content: Content) -> None:
    """Rounds that told the killer nothing, and then the clues that the position gives."""
    under_way = state.phase in _BEFORE_THE_REPORT
    rounds = state.round - under_way
    given = tuple(clue for clue in state.clues if clue.kind != "turn")
    state.clues = (Clue("turn"), Clue("masked")) * rounds + given
    for survivor, stories in zip(state.team, belief_about(state, content).stories, strict=True):
        if not any(survivor.room in story.weights for story in stories):
            name = content.survivors[survivor.id].name
            raise ValueError(f"By the clues, {name} could not be in {survivor.room} after {rounds} rounds.")
    if under_way:
        state.note(Clue("turn", blocks=state.blocks))

    left = len(content.item_deck("discover")) - rounds * content.numbers.discover_draw
    # No team would have thrown a Key away.
    spare = [face for face in state.discover if content.items[face].effect != "key"]
    passed_over = spare[: max(0, len(state.discover) - left)]
    for face in passed_over:
        state.discover.remove(face)
    state.discards += tuple(passed_over)
