"""What a way does, in words that are made from its data."""

from collections.abc import Collection, Iterator, Sequence
from typing import Final, NamedTuple

from tabletop.api import counted, listed

from ..content import Content
from ..event_content import Cost, Result, RoadEvent, Way
from ..terms import ON_THE_MAP

_RAIDERS: Final = {
    "inactive": "the raiders become Inactive",
    "hunting": "the raiders start Hunting",
    "arrive": "the raiders arrive",
}


class Clause(NamedTuple):
    text: str
    # None for a sequel, which may be either.
    good: bool | None
    # A die, or hp, bleeding, item, days, hexes, raiders or omen.
    topic: str


class Terms(NamedTuple):
    cost: tuple[Clause, ...]
    # Such as "Move for 3 stars", or "".
    test: str
    result: tuple[Clause, ...]
    failure: tuple[Clause, ...]

    def __str__(self) -> str:
        if not self.test:
            return sentence((*self.cost, *self.result))
        roll = f"Roll {self.test}. Pass: {_joined(self.result)}. Fail: {_joined(self.failure)}."
        return f"{sentence(self.cost)} {roll}" if self.cost else roll


def _joined(clauses: Sequence[Clause]) -> str:
    return ", ".join(clause.text for clause in clauses) or "nothing happens"


def sentence(clauses: Sequence[Clause]) -> str:
    text = _joined(clauses)
    return f"{text[0].upper()}{text[1:]}."


def terms(content: Content, way: Way, spare: Collection[str] | None = None) -> Terms:
    """`spare` is the Items in the deck and the discards. By default, all of them."""
    spare = [face for face, item in content.items.items() if item.copies] if spare is None else spare
    return Terms(
        tuple(_cost(way.cost)),
        f"{way.commit.title()} for {counted(way.stars, 'star')}" if way.commit else "",
        tuple(_result(content, way.result, spare)),
        tuple(_result(content, way.failure, spare)),
    )


def _cost(cost: Cost) -> Iterator[Clause]:
    if cost.items:
        yield Clause(f"give up {counted(cost.items, 'Item')}", False, "item")
    yield from (_die(die, -sizes) for die, sizes in cost.dice.items() if sizes)
    if cost.hp:
        yield _hp(-cost.hp)
    if cost.days:
        yield _days(-cost.days)


def _result(content: Content, result: Result, spare: Collection[str]) -> Iterator[Clause]:
    if result.hp:
        yield _hp(result.hp)
    if result.tests:
        yield Clause(f"test {listed(map(str.title, result.tests))}", False, result.tests[0])
    if result.bleeding:
        stops = result.bleeding == "stops"
        yield Clause("stop Bleeding" if stops else "start Bleeding", stops, "bleeding")
    yield from (_die(die, sizes) for die, sizes in result.dice.items() if sizes)
    if result.item in spare:
        yield Clause(f"take the {content.items[result.item].name}", True, "item")
    if draws := result.draws + bool(result.item and result.item not in spare):
        yield Clause(f"draw {counted(draws, 'Item')}", True, "item")
    if result.days:
        yield _days(result.days)
    if result.wounds:
        yield Clause(f"wound each raider by {result.wounds} HP", True, "raiders")
    if result.raiders:
        yield Clause(_RAIDERS[result.raiders], result.raiders == "inactive", "raiders")
    if result.hexes:
        yield Clause(f"take {counted(result.hexes, 'free step')}", True, "hexes")
    if sequel := content.events.get(result.then):
        yield Clause(f"{sequel.name} follows in {counted(sequel.after, 'day')}", None, "omen")


def _hp(change: int) -> Clause:
    return Clause(f"heal {change} HP" if change > 0 else f"lose {-change} HP", change > 0, "hp")


def _die(die: str, sizes: int) -> Clause:
    far = f" {abs(sizes)} sizes" * (abs(sizes) > 1)
    return Clause(f"{die.title()} {'grows' if sizes > 0 else 'shrinks'}{far}", sizes > 0, die)


def _days(change: int) -> Clause:
    return Clause(f"{'gain' if change > 0 else 'lose'} {counted(abs(change), 'day')}", change > 0, "days")


def occasion(content: Content, event: RoadEvent) -> str:
    """When and where it can come."""
    if event.after:
        causes = [
            other.name
            for other in content.events.values()
            if any(content.events.get(result.then) is event for result in other.results)
        ]
        parts = [f"{counted(event.after, 'day')} after {listed(causes, 'another event')}"]
    else:
        parts = ["At nightfall" if event.time == "night" else "By day"]
        regions = [content.regions[name].name for name in event.regions if name in content.regions]
        terrains = [content.terrains[name].name for name in event.terrains if name in content.terrains]
        parts += [f"in {' or '.join(regions)}"] * bool(regions)
        parts += [f"on {' or '.join(terrains)}"] * bool(terrains)
        parts += [f"within {counted(event.storm, 'day')} of the storm"] * bool(event.storm)
    if set(event.raiders) == set(ON_THE_MAP):
        parts.append("while the raiders are on the map")
    elif event.raiders:
        parts.append(f"while the raiders are {' or '.join(map(str.title, event.raiders))}")
    return f"{', '.join(parts)}."


def in_full(content: Content, event: RoadEvent) -> str:
    ways = (f"{way.label}: {terms(content, way)}" for way in event.ways.values())
    return " ".join((event.text, *ways))
