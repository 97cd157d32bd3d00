"""What the killer stands to learn from each question that a card can ask."""

from collections.abc import Callable, Hashable, Sequence

from ..content import Use
from ..state import Survivor
from . import killer_weights as w
from .hunt import Hunt


def _insight(hunt: Hunt, survivor: Survivor, answer: Callable[[str], Hashable]) -> float:
    """The worth of a question about one survivor, whose answer depends on their room."""
    near = hunt.near[hunt.room]
    likelihood: dict[Hashable, float] = {}
    best_guess: dict[Hashable, float] = {}
    for room, chance in hunt.chances[survivor.id].items():
        said = answer(room)
        likelihood[said] = likelihood.get(said, 0) + chance
        best_guess[said] = max(best_guess.get(said, 0), chance * near[room])
    better_aim = sum(best_guess.values()) - max(best_guess.values())
    surprise = 1 - sum([chance * chance for chance in likelihood.values()])
    return hunt.stakes[hunt.team.index(survivor)] * (w.AIM * better_aim + w.KNOWLEDGE * surprise)


def of_sensing(hunt: Hunt, rooms: Sequence[str]) -> float:
    return sum(
        _insight(hunt, survivor, rooms.__contains__)
        for survivor in hunt.team
        if not hunt.content.survivors[survivor.id].unsensed
    )


def of_tracking(hunt: Hunt, survivor: Survivor) -> float:
    return _insight(hunt, survivor, hunt.board.distance[hunt.room].__getitem__)


def likeliest_room(hunt: Hunt, rooms: Sequence[str]) -> str:
    """The room most worth sensing: near, and as likely as not to hold somebody."""
    near = hunt.near[hunt.room]
    sensed = [
        (stake, hunt.chances[survivor.id])
        for survivor, stake in zip(hunt.team, hunt.stakes, strict=True)
        if not hunt.content.survivors[survivor.id].unsensed
    ]

    def doubt(room: str) -> float:
        return sum([stake * own[room] * (1 - own[room]) for stake, own in sensed if room in own])

    return max(rooms, key=lambda room: near[room] * doubt(room))


def of_card(hunt: Hunt, use: Use) -> float | None:
    """None for a card that does not sense."""
    board = hunt.board
    match use.effect:
        case "sense_zone":
            return max(of_sensing(hunt, board.zone(letter)) for letter in board.zones)
        case "sense_sites":
            return of_sensing(hunt, board.search_rooms)
        case "sense_room":
            return of_sensing(hunt, (likeliest_room(hunt, board.rooms),))
        case "sense_pair":
            first = likeliest_room(hunt, board.rooms)
            return of_sensing(hunt, (first, likeliest_room(hunt, board.adjoining[first])))
        case "expose":
            return sum(_insight(hunt, survivor, str) for survivor in hunt.team if survivor.fear)
        case "track":
            return max(of_tracking(hunt, survivor) for survivor in hunt.team)
    return None
