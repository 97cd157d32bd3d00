"""What a seat cannot know, and how to redeal it."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from .board import TREASURE_SITES
from .content import KILLER, SURVIVORS, Content
from .encounter import as_the_killer_sees_it
from .state import FINISHED, WAITING, State
from .view import belief_about, killer_whereabouts


def conceal(state: State, seat: int) -> None:
    if state.ending:
        return
    killer = state.killer
    if seat == KILLER:
        killer.deck.sort()
    else:
        # The sizes follow from public events, though the table does not spell them out.
        for pile in (killer.hand, killer.deck, killer.buried):
            pile[:] = [""] * len(pile)
        killer.room = "" if killer.stealth else killer.room
        state.traps = () if state.laying_traps else tuple((room, "") for room, _ in state.traps)
    if seat == SURVIVORS:
        for deck in (state.search, state.discover, state.treasure):
            deck.sort()
        return
    for survivor in state.team:
        survivor.room, survivor.items, survivor.progress, survivor.netted = "", (), WAITING, False
    state.search, state.discover, state.treasure = [], [], []
    state.discards = state.offer = state.boxes = state.unreported = state.snares = state.used_this_round = ()
    state.rack = ("",) * len(state.rack)
    state.suitcase_up = state.repaired_this_round = state.firecracker_lit = False
    state.repair = 0
    state.encounter = as_the_killer_sees_it(state)
    state.phase = "actions" if state.phase == "discover" else state.phase


def imagine(state: State, content: Content, seat: int, rng: Random) -> None:
    if state.ending:
        return
    if seat == KILLER:
        state.killer.deck = _shuffled(state.killer.deck, rng)
    else:
        _imagine_killer(state, content, rng)
    if state.phase == "team":
        return
    if seat == SURVIVORS:
        state.search = _search_deck(content, state.search, rng)
        state.discover, state.treasure = _shuffled(state.discover, rng), _shuffled(state.treasure, rng)
    else:
        _imagine_places(state, content, rng)
        _imagine_items(state, content, rng)
        _imagine_repairs(state, content, rng)


def _shuffled(cards: Iterable[str], rng: Random) -> list[str]:
    # Sorted first, so that nothing of the true order survives.
    pile = sorted(cards)
    rng.shuffle(pile)
    return pile


def _without(cards: Iterable[str], others: Iterable[str]) -> list[str]:
    return list((Counter(cards) - Counter(others)).elements())


def _search_deck(content: Content, cards: list[str], rng: Random) -> list[str]:
    bottom = content.search_bottom()[: len(cards)]
    return bottom + _shuffled(_without(cards, bottom), rng)


def _imagine_killer(state: State, content: Content, rng: Random) -> None:
    killer = state.killer
    unseen = _shuffled(
        _without(content.killers[killer.id].cards(killer.level), (*killer.played, killer.playing)), rng
    )
    for pile in (killer.hand, killer.deck, killer.buried):
        pile[:] = [unseen.pop() for _ in pile]
    killer.room = rng.choice(killer_whereabouts(state, content))
    kinds = _shuffled(_without(content.all_traps(), state.sprung), rng)
    state.traps = () if state.laying_traps else tuple((room, kinds.pop()) for room, _ in state.traps)


def _imagine_places(state: State, content: Content, rng: Random) -> None:
    """If the survivors' turn or their flight is under way, it starts again."""
    state.encounter = as_the_killer_sees_it(state)
    rooms, nets = belief_about(state, content).sample(rng), set(state.nets)
    state.phase = "actions" if state.phase == "discover" else state.phase
    for survivor in state.team:
        survivor.room = rooms[survivor.id]
        survivor.progress = WAITING if state.phase in ("setup", "actions") else FINISHED
        survivor.netted = survivor.room in nets
        nets.discard(survivor.room)
    state.unreported, state.used_this_round, state.firecracker_lit = (), (), False


def _imagine_items(state: State, content: Content, rng: Random) -> None:
    """Deal out a plausible past: the discoveries that the rounds imply, and enough searches for the keys."""
    board, has_treasure = content.board(state.map), content.killers[state.killer.id].treasure
    state.search = _search_deck(content, content.item_deck("search"), rng)
    state.discover = _shuffled(content.item_deck("discover"), rng)
    state.treasure = _shuffled(content.item_deck("treasure"), rng) if has_treasure else []
    state.discards = state.offer = state.snares = ()
    state.suitcase_up = bool(board.suitcase)
    for survivor in state.team:
        survivor.items = content.survivors[survivor.id].starts_with
    rounds = sum(clue.kind in ("report", "masked") for clue in state.clues)
    undiscovered = max(0, len(state.discover) - rounds * content.numbers.discover_draw)
    _place_what_was_seen(state, content)

    keys, state.rack = len(state.rack), ()
    while len(state.discover) > undiscovered:
        count = min(content.numbers.discover_draw, len(state.discover) - undiscovered)
        drawn = sorted((state.discover.pop() for _ in range(count)), key=lambda face: _appeal(content, face))
        _deal(state, content, drawn.pop(), keys, rng)
        state.discards += tuple(drawn)
    while len(state.rack) < keys and state.search:
        _deal(state, content, state.search.pop(), keys, rng)
    _make_up_keys(state, content, keys)

    sites = board.sites(*TREASURE_SITES) if has_treasure else ()
    for _ in sites:
        if state.treasure and rng.random() < min(0.5, rounds / 16):
            _deal(state, content, state.treasure.pop(), keys, rng)
    opened = len(content.item_deck("treasure")) - len(state.treasure)
    state.boxes = tuple(sorted(rng.sample(sites, max(0, len(sites) - opened))))


def _appeal(content: Content, face: str) -> int:
    item = content.items[face]
    return 9 if item.effect == "key" else item.defence if not item.needs else 0


def _place_what_was_seen(state: State, content: Content) -> None:
    def pull(face: str) -> bool:
        for pile in (state.discover, state.treasure, state.search):
            if face in pile:
                pile.remove(face)
                return True
        return False

    for who, face in state.seen_kept:
        holder = state.survivor(who)
        if pull(face):
            holder.items += (face,)
        if len(holder.items) > content.survivors[who].slots:
            state.discards += holder.items[:1]
            holder.items = holder.items[1:]
    state.discards += tuple(face for face in state.seen_spent if pull(face))


def _deal(state: State, content: Content, face: str, keys: int, rng: Random) -> None:
    roomy = [each for each in state.team if len(each.items) < content.survivors[each.id].slots]
    if content.items[face].effect == "key":
        if len(state.rack) < keys:
            state.rack += (face,)
            return
    elif roomy and rng.random() < 0.75:
        rng.choice(roomy).items += (face,)
        return
    state.discards += (face,)


def _make_up_keys(state: State, content: Content, keys: int) -> None:
    """The rack can hold keys that the suitcase or a box gave up."""
    discards = list(state.discards)
    for pile in (discards, state.discover, state.treasure):
        for face in [face for face in pile if content.items[face].effect == "key"][: keys - len(state.rack)]:
            pile.remove(face)
            state.rack += (face,)
    state.discards = tuple(discards)


def _imagine_repairs(state: State, content: Content, rng: Random) -> None:
    """Every repair is heard at the radio, unless a firecracker covers it."""
    radio, needed = content.board(state.map).radio, content.numbers.repairs
    repair = 0
    for clue in state.clues:
        if clue.kind == "report" and radio in clue.rooms:
            repair += rng.choice((0, 1, 1, 1, 1, 2))
        elif clue.kind == "masked":
            repair += rng.choice((0, 0, 1))
    state.repair = needed if state.rescue else min(repair, needed - 1)
    state.repaired_this_round = False
