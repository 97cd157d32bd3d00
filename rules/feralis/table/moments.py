"""What takes centre stage: a new turn, a notable Awakening, a One-Shot and the final blow."""

import attrs

from tabletop.api import Actor, BigMoment, Drawing, Event, colors, lines_taken

from .. import text
from ..state import opponent
from ..view import View
from . import captions, parts, words
from .details import Details

_DAWN = "#d9a531"


def big_moment(event: Event, view: View, details: Details) -> BigMoment | None:
    data, content = event.data, details.content
    match event.kind:
        case "game":
            starts = "You go" if event.seat == view.viewer else f"{words.SEAT_NAMES[event.seat]} goes"
            return BigMoment(
                f"Game {data['number']}" if view.results else "The duel begins", f"{starts} first"
            )
        case "turn":
            aesyr = content.aesyr[view.sides[event.seat].aesyr]
            title = f"{_whose(view, event.seat)} turn"
            return BigMoment(title, f"Turn {data['number']}  ·  {aesyr.name}", aesyr.color)
        case "entered" if data["awakened"] and _is_notable(event, view, details):
            return _awakening(event, view, details)
        case "changed" if data["how"] == "evolve":
            return _awakening(event, view, details)
        case "announced" if (
            data["what"] == "aesyr" and content.aesyr[data["card"]].ability.when == "one_shot"
        ):
            return _one_shot(event, view, details)
        case "lost life" if not view.sides[event.seat].life:
            return _final_blow(event, view, details)
    return None


def _whose(view: View, seat: int) -> str:
    return "Your" if seat == view.viewer else f"{words.SEAT_NAMES[seat]}'s"


def _facing_left(drawing: Drawing | None) -> Drawing | None:
    return drawing and attrs.evolve(drawing, mirrored=True)


def _is_notable(event: Event, view: View, details: Details) -> bool:
    """A Rare or Legendary Awakening is, and so is the only one on the Battlefield."""
    if details.content.creatures[event.data["card"]].rarity in ("rare", "legendary"):
        return True
    return sum(fighter.creature.awakened for side in view.sides for fighter in side.field) == 1


def _awakening(event: Event, view: View, details: Details) -> BigMoment:
    species = details.species(event.data["card"])
    call, awakening = (
        f"Attack {face.attack} · Speed {face.speed} · Constitution {face.constitution}"
        for face in (species.card.call, species.card.awakening)
    )
    ability = captions.paragraph(species.captions[True])
    return BigMoment(
        f"{species.card.name} awakens",
        f"It fights for {'you' if event.seat == view.viewer else words.SEAT_NAMES[event.seat]}.",
        _DAWN,
        left=Actor(parts.drawing(species.id, False), "Call", call, falls=True),
        right=Actor(_facing_left(parts.drawing(species.id, True)), "Awakening", awakening),
        outcome=ability if lines_taken(ability, 220) <= 4 else "",
    )


def _one_shot(event: Event, view: View, details: Details) -> BigMoment:
    design = event.data["card"]
    aesyr = details.content.aesyr[design]
    effect = text.ability(details.content, aesyr.ability, plain=True)
    return BigMoment(
        f"{aesyr.name}'s One-Shot",
        "It works once a game, and reads:",
        aesyr.color,
        left=Actor(parts.drawing(design), aesyr.name, f"{_whose(view, event.seat)} Aesyr"),
        outcome=effect if lines_taken(effect, 270) <= 4 else "",
    )


def _final_blow(event: Event, view: View, details: Details) -> BigMoment:
    design, amount = view.sides[event.seat].aesyr, event.data["amount"]
    name = details.content.aesyr[design].name
    fallen = Actor(_facing_left(parts.drawing(design)), name, f"{_whose(view, event.seat)} Aesyr", falls=True)
    if source := event.data.get("card"):
        by, drawing = details.card(source).title, details.drawing(source, event.data["awakened"])
        how = (
            f"{by} strikes for {amount}." if event.data["cause"] == "attack" else f"{by} takes {amount} life."
        )
    else:
        winner = view.sides[opponent(event.seat)].aesyr
        by, drawing = details.card(winner).title, parts.drawing(winner)
        how = f"Drawing from an empty deck costs {amount} life." if event.data["cause"] == "deck" else ""
    striker = Actor(drawing, by, strikes=bool(source))
    return BigMoment(
        "The final blow", how, colors.REFUSED, left=striker, right=fallen, outcome=f"{name} falls"
    )
