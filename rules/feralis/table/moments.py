"""What takes centre stage: a new turn, an Awakening, a One-Shot and the final blow."""

import attrs

from tabletop.api import Actor, BigMoment, Drawing, Event, colors, lines_taken

from ..teams import next_seat
from ..view import View
from . import captions, parts, team_names, words
from .details import Details

_DAWN = "#d9a531"


def big_moment(event: Event, view: View, details: Details) -> BigMoment | None:
    data, content = event.data, details.content
    match event.kind:
        case "game":
            starts = "You go" if event.seat == view.viewer else details.seating.does(event.seat, "go")
            title = "Two against two" if team_names.for_four(view) else "The duel begins"
            return BigMoment(f"Game {data['number']}" if view.results else title, f"{starts} first")
        case "turn":
            aesyr = content.aesyr[view.sides[event.seat].aesyr]
            title = f"{_whose(view, event.seat, details)} turn"
            partner = "  ·  Your partner" * team_names.is_partner(view, event.seat)
            return BigMoment(title, f"Turn {data['number']}  ·  {aesyr.name}{partner}", aesyr.color)
        case "entered" | "changed" if is_grand_awakening(event, view, details):
            return _awakening(event, view, details)
        case "entered" if data["awakened"]:
            # A short title, which stays clear of the card that is held up beside it.
            name = content.creatures[data["card"]].name
            return BigMoment("An Awakening", f"{name} fights for {_whom(view, event.seat, details)}.", _DAWN)
        case "announced" if (
            data["what"] == "aesyr" and content.aesyr[data["card"]].ability.when == "one_shot"
        ):
            return _one_shot(event, view, details)
        case "lost life" if not view.sides[event.seat].life:
            return _final_blow(event, view, details)
    return None


def _whose(view: View, seat: int, details: Details) -> str:
    return "Your" if seat == view.viewer else details.seating.whose(seat, 150)


def _whom(view: View, seat: int, details: Details) -> str:
    return "you" if seat == view.viewer else details.seating.name(seat, 150)


def _facing_left(drawing: Drawing | None) -> Drawing | None:
    return drawing and attrs.evolve(drawing, mirrored=True)


def is_grand_awakening(event: Event, view: View, details: Details) -> bool:
    """One that gets the whole stage: it evolves, is Rare or Legendary, or is the only one awake."""
    if event.kind == "changed":
        return bool(event.data["how"] == "evolve")
    if event.kind != "entered" or not event.data["awakened"]:
        return False
    if details.content.creatures[event.data["card"]].rarity in ("rare", "legendary"):
        return True
    return sum(fighter.creature.awakened for side in view.sides for fighter in side.field) == 1


def _awakening(event: Event, view: View, details: Details) -> BigMoment:
    species = details.species(event.data["card"])
    call, awakening = (
        f"Attack {face.attack} · Speed {face.speed} · Constitution {face.constitution}"
        for face in (species.card.call, species.card.awakening)
    )
    players = words.players(view, event.seat, details.seating.name)
    ability = captions.paragraph(captions.of_face(details.content, species.card.awakening, players), players)
    return BigMoment(
        f"{species.card.name} awakens",
        f"It fights for {_whom(view, event.seat, details)}.",
        _DAWN,
        left=Actor(parts.drawing(species.id, False), "Call", call, falls=True),
        right=Actor(_facing_left(parts.drawing(species.id, True)), "Awakening", awakening),
        outcome=ability if lines_taken(ability, 220) <= 4 else "",
    )


def _one_shot(event: Event, view: View, details: Details) -> BigMoment:
    design = event.data["card"]
    aesyr = details.content.aesyr[design]
    effect = captions.sentence(
        details.content, aesyr.ability, words.players(view, event.seat, details.seating.name)
    )
    return BigMoment(
        f"{aesyr.name}'s One-Shot",
        "This power works once a game.",
        aesyr.color,
        left=Actor(parts.drawing(design), aesyr.name, f"{_whose(view, event.seat, details)} Aesyr"),
        outcome=effect if lines_taken(effect, 270) <= 4 else "",
    )


def _final_blow(event: Event, view: View, details: Details) -> BigMoment:
    design, amount = view.sides[event.seat].aesyr, event.data["amount"]
    name = details.content.aesyr[design].name
    fallen = Actor(
        _facing_left(parts.drawing(design)), name, f"{_whose(view, event.seat, details)} Aesyr", falls=True
    )
    if source := event.data.get("card"):
        by, drawing = details.card(source).title, details.drawing(source, event.data["awakened"])
        how = (
            f"{by} strikes for {amount}." if event.data["cause"] == "attack" else f"{by} takes {amount} life."
        )
    else:
        winner = view.sides[next_seat(event.seat, view.seats)].aesyr
        by, drawing = details.card(winner).title, parts.drawing(winner)
        how = f"Drawing from an empty deck costs {amount} life." if event.data["cause"] == "deck" else ""
    striker = Actor(drawing, by, strikes=bool(source))
    outcome = f"{name} falls"
    if team_names.for_four(view):
        outcome = team_names.does(view, event.seat, details.seating, "fall")
    return BigMoment("The final blow", how, colors.REFUSED, left=striker, right=fallen, outcome=outcome)
