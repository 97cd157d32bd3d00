"""The checks on an event that span more than one value."""

from collections.abc import Iterator

from tabletop.api import Flaw

from ..content import DICE, Content
from ..event_content import Cost, Result, RoadEvent, Way
from ..references import Path, counts, names
from ..terms import ON_THE_MAP


def flaws(content: Content) -> Iterator[Flaw]:
    for name, event in content.events.items():
        path = "events", name
        yield from names((*path, "regions"), event.regions, content, "regions")
        yield from names((*path, "terrains"), event.terrains, content, "terrains")
        if event.after and not event.omen:
            yield Flaw((*path, "after"), "a sequel needs an 'omen', which shows that it is on its way.")
        if event.after and (event.regions or event.terrains or event.storm):
            yield Flaw(
                (*path, "after"), "a sequel comes anywhere, so it takes no regions, terrains or storm."
            )
        if all(way.cost != Cost() for way in event.ways.values()):
            yield Flaw((*path, "ways"), "one way must have no cost, for a traveller who has nothing left.")
        for key, way in event.ways.items():
            yield from _way_flaws((*path, "ways", key), way)
            for side in "result", "failure":
                yield from _result_flaws(content, (*path, "ways", key, side), event, getattr(way, side))
    yield from _sequel_flaws(content)


def _way_flaws(path: Path, way: Way) -> Iterator[Flaw]:
    yield from counts((*path, "cost", "dice"), way.cost.dice, DICE, 8)
    if way.commit and not way.stars:
        yield Flaw((*path, "commit"), "say how many 'stars' it needs.")
    if not way.commit and way.stars:
        yield Flaw((*path, "stars"), "say which 'commit' is rolled for them.")
    if not way.commit and way.failure != Result():
        yield Flaw((*path, "failure"), "a way cannot fail unless it has a 'commit'.")


def _result_flaws(content: Content, path: Path, event: RoadEvent, result: Result) -> Iterator[Flaw]:
    yield from counts((*path, "dice"), result.dice, DICE, 8, least=-8)
    yield from names((*path, "item"), filter(None, [result.item]), content, "items")
    yield from names((*path, "then"), filter(None, [result.then]), content, "events")
    if result.then in content.events and not content.events[result.then].after:
        message = "that event is not a sequel. Give it 'after' and 'omen'."
        yield Flaw((*path, "then"), message, (("events", result.then, "after"),))
    for field in "raiders", "wounds":
        if getattr(result, field) and not (event.raiders and set(event.raiders) <= set(ON_THE_MAP)):
            message = "the raiders must be on the map. Give the event 'raiders: [active, inactive, hunting]'."
            yield Flaw((*path, field), message, ((*path[:2], "raiders"),))
    if result.hexes and result.raiders == "arrive":
        yield Flaw((*path, "hexes"), "free steps cannot be taken once the raiders arrive.")


def _sequel_flaws(content: Content) -> Iterator[Flaw]:
    """No event comes twice, so a sequel that could be promised twice would break its word."""
    causes: dict[str, str] = {}
    for name, event in content.events.items():
        for sequel in dict.fromkeys(result.then for result in event.results if result.then):
            if causes.setdefault(sequel, name) != name:
                message = (
                    f"'{sequel}' already follows '{causes[sequel]}'. A sequel can follow only one event."
                )
                yield Flaw(("events", name, "ways"), message, (("events", causes[sequel], "ways"),))
    for name in causes:
        cause = name
        for _ in causes:
            cause = causes.get(cause, "")
            if cause == name:
                yield Flaw(("events", name, "ways"), "sequels cannot form a circle.")
                break
