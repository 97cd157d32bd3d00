"""What each way through an event costs, risks and gives, for this traveller as they stand."""

from collections.abc import Iterator, Mapping, Sequence

from tabletop.api import Caption, Detail, Note, counted, listed, worded

from ..event_content import Result, RoadEvent, Way
from ..events import wording
from ..view import View
from . import forecast, pictures, style
from .details import Details
from .placards import Line, Placard
from .voice import Voice


def prose(text: str, view: View) -> str:
    return Voice.of(view).quoting(text)


def outcome(way: Way, passed: bool, view: View) -> str:
    """A variant's result may have no words of its own."""
    plain = "It works." if passed else "It goes wrong."
    return prose((way.result if passed else way.failure).text, view) or (
        plain if way.commit else "It is done."
    )


def verdict(way: Way, passed: bool) -> str:
    return way.label + (": passed" if passed else ": failed") * bool(way.commit)


def kills(way: Way, result: Result, view: View, details: Details) -> bool:
    """For certain, if that is the result."""
    lacking = sum(not view.dice[die] for die in result.tests)
    unpaid = way.cost.hp * (not view.way)
    return unpaid + max(0, -result.hp) + details.content.journey.want * lacking >= view.hp


def placard(way: Way, view: View, details: Details) -> Placard:
    if view.way and not way.commit:
        # Only its price is being paid, and its words should hold still meanwhile.
        return Placard(way.label, (Line("check-bold", style.STAR, "", str(view.terms(way))),))
    refusal = None if view.way else view.why_not_take(way)
    barred = [Line("lock", style.BAD, "Can't", prose(refusal.text, view))] if refusal else []
    odds = forecast.chances(view, way.commit, way.stars) if way.commit and not (view.way or refusal) else ""
    color = "#2f7a96" if way.commit else "#8a5a2c"
    return Placard(way.label, (*barred, *_lines(way, view, details, barred=bool(refusal))), odds, color)


def _terms(way: Way, view: View, details: Details) -> wording.Terms:
    """With the size that each die would come to. A cost that has been paid is left out."""
    terms, dice, rules = view.terms(way), view.dice, details.content.dice

    def sized(clauses: Sequence[wording.Clause], changes: Mapping[str, int]) -> Iterator[wording.Clause]:
        for clause in clauses:
            die = clause.topic
            # A test has a die for its topic too, and a verb for its first word.
            if die in changes and clause.text.startswith(die.title()):
                clause = clause._replace(
                    text=_resizing(die, dice[die], rules.resized(dice[die], changes[die]))
                )
            elif die == "hp" and clause.good and view.hp - way.cost.hp * (not view.way) >= view.most_hp:
                clause = clause._replace(text="HP stays full")
            yield clause

    price = {} if view.way else {die: -sizes for die, sizes in way.cost.dice.items()}
    cost = () if view.way else tuple(sized(terms.cost, price))
    dice |= {die: rules.resized(dice[die], sizes) for die, sizes in price.items()}
    results = (
        tuple(sized(*each)) for each in ((terms.result, way.result.dice), (terms.failure, way.failure.dice))
    )
    return wording.Terms(cost, terms.test, *results)


def _resizing(die: str, before: int, after: int) -> str:
    if before == after:
        return f"{die.title()} stays {f'a d{after}' if after else 'used up'}"
    verb = "grows" if after > before else "shrinks"
    return f"{die.title()} {verb} to a d{after}" if after else f"{die.title()} is used up"


def _lines(way: Way, view: View, details: Details, *, barred: bool = False) -> Iterator[Line]:
    terms = view.terms(way) if barred else _terms(way, view, details)

    def told(clauses: Sequence[wording.Clause], result: Result) -> str:
        fatal = " That would be fatal." * (not barred and kills(way, result, view, details))
        return wording.sentence(clauses) + _risks(result, view, details) + fatal

    if way.commit:
        if terms.cost:
            yield Line("minus-circle", style.BAD, "Cost", wording.sentence(terms.cost))
        yield Line(
            "dice-multiple", style.STAR, "Roll", forecast.roll_in_words(view, way.commit, way.stars, details)
        )
        yield Line("check-bold", style.GOOD, "Pass", told(terms.result, way.result))
        yield Line("close-thick", style.BAD, "Fail", told(terms.failure, way.failure))
        return
    costs, gains, later = (
        [each for each in terms.result if each.good is good] for good in (False, True, None)
    )
    if terms.cost or costs:
        yield Line("minus-circle", style.BAD, "Cost", told((*terms.cost, *costs), way.result))
    if gains:
        yield Line("plus-circle", style.GOOD, "Gain", wording.sentence(gains))
    if later:
        yield Line("timer-sand", style.OMEN, "Later", wording.sentence(later))
    if not (terms.cost or terms.result):
        yield Line("arrow-right-bold", style.CHALK, "Safe", "Nothing is lost, and nothing gained.")


def _risks(result: Result, view: View, details: Details) -> str:
    """The odds of its tests, and what it would give in vain."""
    tested = dict.fromkeys(result.tests)
    odds = [f"{die.title()} {style.percent(view.shrink_chance(die))}" for die in tested if view.dice[die]]
    lacking, want = [die.title() for die in tested if not view.dice[die]], details.content.journey.want
    return f" Chance to shrink: {', '.join(odds)}." * bool(odds) + (
        f" With no {listed(lacking)}, each test costs {want} HP." * bool(lacking)
    )


def caption(way: Way, view: View, details: Details) -> Caption:
    """For a phone, on which a tap shows the whole placard."""
    if way.commit:
        return Caption(way.label, f"A roll: {forecast.chances(view, way.commit, way.stars)}")
    return Caption(way.label, str(_terms(way, view, details)).rstrip("."))


def way_detail(name: str, way: Way, view: View, details: Details) -> Detail:
    """It explains what the placard only names."""
    content, results = details.content, (way.result, way.failure)
    notes = [Note(line.label, line.text) for line in placard(way, view, details).lines]
    if way.commit:
        dice = listed(map(str.title, view.stakeable(way.commit)), "nothing")
        notes.append(
            Note(
                "Odds", f"{forecast.chances(view, way.commit, way.stars)}, from Grit alone to staking {dice}."
            )
        )
    for item in filter(None, (content.items.get(result.item) for result in results)):
        notes.append(Note(item.name, worded(item, item.text)))
    for status in dict.fromkeys(result.raiders for result in results):
        if status in style.STATUSES:
            notes.append(Note(*style.STATUSES[status]))
    if any(result.hexes for result in results):
        notes.append(Note("Free steps", "They take no action, need no climb and roll no die."))
    return Detail(way.label, (*notes, details.event_source(name)))


def coming(event: RoadEvent, day: int, view: View) -> str:
    """When a sequel is due, in a word or two."""
    if day > view.day:
        return f"Day {day}"
    return (
        "Tonight" if event.time == "night" else "Today" if view.phase == "travel" else f"Day {view.day + 1}"
    )


def omen_detail(name: str, day: int, view: View, details: Details) -> Detail:
    event = details.content.events[name]
    late = " That is after the storm." * (day > view.last_day)
    wait = f"It comes in {counted(day - view.day, 'day')}, on day {day}." if day > view.day else "It is due."
    notes = [Note("", prose(event.omen, view))] * bool(event.omen)
    notes += [Note("", wait + late), Note("Why", wording.occasion(details.content, event))]
    return Detail(event.name, tuple(notes), pictures.event(name, event))
