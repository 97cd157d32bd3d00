"""A map as content describes it, and the ways across it."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Final, Literal, TypeAlias

import attrs
from attrs.validators import max_len, min_len

Feature = Literal["main_exit", "hidden_exit", "search", "radio", "suitcase", "spiral", "book", "hammer"]
TREASURE_SITES: Final[tuple[Feature, ...]] = ("hidden_exit", "spiral", "book", "hammer")
TRAP_SITES: Final[tuple[Feature, ...]] = ("search", "radio")

# The rooms entered, in order. The room left is not among them.
Route: TypeAlias = tuple[str, ...]
Graph: TypeAlias = Mapping[str, tuple[str, ...]]


@attrs.frozen(kw_only=True)
class Room:
    name: str
    at: tuple[int, int]
    glyph: str = "map-marker"
    indoors: bool = False
    features: tuple[Feature, ...] = ()


@attrs.frozen(kw_only=True)
class Map:
    """A link is two room ids with a hyphen between them."""

    name: str
    rooms: dict[str, Room] = attrs.field(validator=[min_len(4), max_len(24)])
    doors: tuple[str, ...] = ()
    paths: tuple[str, ...] = ()
    passages: tuple[str, ...] = ()
    killer_passages: tuple[str, ...] = ()
    walls: tuple[tuple[int, int], ...] = ()
    # The middle of a lake, and its two radii.
    water: tuple[int, int, int, int] | None = None


def link(one: str, other: str) -> str:
    """The one spelling of the link between two rooms."""
    return f"{one}-{other}" if one < other else f"{other}-{one}"


def ends(name: str) -> tuple[str, str]:
    one, _, other = name.partition("-")
    return one, other


def distances(graph: Graph, start: str) -> dict[str, int]:
    found = {start: 0}
    queue = [start]
    for room in queue:
        for neighbour in graph[room]:
            if neighbour not in found:
                found[neighbour] = found[room] + 1
                queue.append(neighbour)
    return found


class Board:
    """A map's graphs, worked out once."""

    def __init__(self, plan: Map) -> None:
        self.plan = plan
        self.rooms = tuple(plan.rooms)
        self.doors = tuple(sorted(link(*ends(door)) for door in plan.doors))
        # Range, distance and adjacency all go by these links, whatever blocks there are.
        self.adjoining = self._graph(plan.doors, plan.paths)
        # For MOVE and STEALTH alone.
        self.prowling = self._graph(plan.doors, plan.paths, plan.killer_passages)
        self.passages = self._graph(plan.passages)
        self.distance = {room: distances(self.adjoining, room) for room in self.rooms}
        self.killer_distance = {room: distances(self.prowling, room) for room in self.rooms}
        self.doors_of = {
            room: tuple(door for door in self.doors if room in ends(door)) for room in self.rooms
        }
        self.zones = tuple(dict.fromkeys(room[0] for room in self.rooms))
        self.search_rooms = self.sites("search")
        self.suitcase = "".join(self.sites("suitcase"))
        self.radio = "".join(self.sites("radio"))
        self.main_exit = "".join(self.sites("main_exit"))
        self.hidden_exit = "".join(self.sites("hidden_exit"))

    def _graph(self, *kinds: Iterable[str]) -> Graph:
        joined = {link(*ends(name)) for kind in kinds for name in kind}
        return {
            room: tuple(other for other in self.rooms if link(room, other) in joined) for room in self.rooms
        }

    def sites(self, *features: Feature) -> tuple[str, ...]:
        return tuple(name for name, room in self.plan.rooms.items() if {*features} & {*room.features})

    def zone(self, letter: str) -> tuple[str, ...]:
        return tuple(room for room in self.rooms if room[0] == letter)


@lru_cache(maxsize=1024)
def in_range(board: Board, room: str, steps: int) -> tuple[str, ...]:
    return tuple(other for other in board.rooms if board.distance[room][other] <= steps)


@lru_cache(maxsize=1024)
def in_stealth_range(board: Board, room: str, steps: int) -> tuple[str, ...]:
    return tuple(other for other in board.rooms if board.killer_distance[room][other] <= steps)


@lru_cache(maxsize=1024)
def unblocked(board: Board, blocks: tuple[str, ...]) -> Graph:
    """The links that a survivor can take."""
    return {
        room: tuple(other for other in others if link(room, other) not in blocks)
        for room, others in board.adjoining.items()
    }


@lru_cache(maxsize=4096)
def survivor_routes(board: Board, blocks: tuple[str, ...], start: str, steps: int) -> dict[str, list[Route]]:
    """For each room in reach, every way there that never doubles back, shortest first."""
    graph = unblocked(board, blocks)
    return _routes(start, 1, steps, lambda way: [room for room in graph[way[-1]] if room not in way])


@lru_cache(maxsize=1024)
def killer_routes(board: Board, start: str, least: int, steps: int) -> dict[str, list[Route]]:
    """The same for the killer, who may well double back: to spread fear, or to break a block."""
    return _routes(start, least, steps, lambda way: board.prowling[way[-1]])


@lru_cache(maxsize=1024)
def direct_routes(board: Board, start: str, goal: str) -> list[Route]:
    """The killer's shortest ways to a room."""
    left = board.killer_distance[goal]
    return _routes(
        start,
        left[start],
        left[start],
        lambda way: [room for room in board.prowling[way[-1]] if left[room] < left[way[-1]]],
    )[goal]


def _routes(
    start: str, least: int, most: int, onward: Callable[[tuple[str, ...]], Iterable[str]]
) -> dict[str, list[Route]]:
    found: dict[str, list[Route]] = {}
    ways: list[tuple[str, ...]] = [(start,)]
    for steps in range(most + 1):
        if steps:
            ways = [(*way, room) for way in ways for room in onward(way)]
        if steps >= least:
            for way in ways:
                found.setdefault(way[-1], []).append(way[1:])
    return found


def crossings(start: str, route: Route) -> list[str]:
    return [link(one, other) for one, other in zip((start, *route), route, strict=False)]
