"""The choices at set-up."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tabletop.api import Option, worded

from .content import TRAVELLER, Content, drawing_of


class Choices(NamedTuple):
    """The options, as the rules use them."""

    difficulty: str
    traveller: str
    ambush: bool
    each_die_once: bool
    events: bool
    # For a map of the day, its date.
    date: str


def offered(content: Content) -> Sequence[Option]:
    roads = {name: each.name for name, each in content.difficulties.items()}
    kindest_first = sorted(roads, key=lambda name: -content.difficulties[name].hp)
    return (
        Option("difficulty", "Difficulty", roads, drawings={name: f"road-{name}" for name in kindest_first}),
        Option(
            "traveller",
            "Who you are",
            {name: each.name for name, each in content.travellers.items()},
            " ".join(
                f"{each.name}: {worded(each, each.text)}"
                for each in content.travellers.values()
                if each.knack != "none"
            ),
            drawings={name: drawing_of(name) for name in content.travellers},
            notes={name: each.note for name, each in content.travellers.items()},
            seat=TRAVELLER,
        ),
        Option(
            "map",
            "Map",
            {"new": "A new map", "today": "Map of the day"},
            "On the map of the day, everybody who plays on the same date has the same map and the same luck.",
            drawings={"new": "journey", "today": "mast"},
            daily="today",
        ),
        Option(
            "start",
            "Start",
            {"journey": "The whole journey", "encounter": "At the encounter"},
            "The whole journey takes about 20 minutes, and the encounter about five.",
        ),
        Option(
            "payment",
            "Paying",
            {"alternate": "No die twice running", "literal": "Each die once"},
            "Which dice you may test when paying the raiders. The rulebook can be read either way.",
        ),
        Option(
            "events",
            "Events",
            {"some": "Every few days", "none": "None"},
            "Things that happen on the way, each with a choice to make.",
        ),
    )


def chosen(options: Mapping[str, str]) -> Choices:
    return Choices(
        options["difficulty"],
        options["traveller"],
        ambush=options["start"] == "encounter",
        each_die_once=options["payment"] == "literal",
        events=options["events"] == "some",
        date="" if options["map"] == "new" else options["map"],
    )
