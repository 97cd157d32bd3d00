"""The day's actions and the encounter's three answers, as tiles with their hover details."""

from typing import Final, NamedTuple

from tabletop.api import Decision, Detail, Note, counted, listed, source_note

from .. import questions as q
from ..content import INVENTORY
from ..view import View
from . import costs, style
from .details import Details

# Not an option: it is chosen on the map. Its tile says what the lit hexes now mean.
PRESS_ON: Final = "press on"


class Choice(NamedTuple):
    glyph: str
    color: str
    text: str
    # For the hover.
    more: str


def shown(view: View, decision: Decision, details: Details) -> dict[str, Choice]:
    """What cannot be done here is left out, except in an encounter, whose three choices always show."""
    if decision.question is q.ENCOUNTER:
        return _demands(view, details)
    return {
        key: each for key, each in _actions(view, details).items() if key in (*decision.options, PRESS_ON)
    }


def detail(key: str, choice: Choice, details: Details) -> Detail:
    fields = {
        q.PAY: {"encounter.payment_tests": "the payments", "dice.shrinks_on": "what a test does"},
        q.FIGHT: {"encounter.reward": "the reward", "dice.stars": "how stars are rolled"},
        q.RUN: {"encounter.escape_stars": "the stars needed", "journey.hunted": "the nightly test"},
    }.get(key, {"journey.recovery": "the day's actions"})
    return Detail(key.capitalize(), (Note("", choice.more), source_note(details.sources, (), fields)))


def _actions(view: View, details: Details) -> dict[str, Choice]:
    journey, ground = details.content.journey, view.terrain(view.at)
    healed = min(journey.recovery, view.most_hp - view.hp)
    heartened = view.camped and view.dice["resolve"] < max(details.content.dice.ladder)
    gains = [*[f"Heal {healed} HP."] * bool(healed), *["Resolve grows."] * heartened]
    tests, loss = (
        listed(map(str.title, journey.press_on), "nothing"),
        costs.of_pressing_on(view, details.content),
    )
    return {
        q.SIGNAL: Choice(
            "radio-tower",
            "#b8861e",
            f"Roll {journey.signal_stars}★ to call the haven."
            + " Raiders will hear." * view.signal_would_lure(),
            f"The haven opens once it has heard from {counted(view.masts_needed, 'mast')}. "
            "Pass or fail, a Signal brings Active raiders from another Region to a hex beside you.",
        ),
        q.SCAVENGE: Choice(
            "magnify",
            "#8a5a2c",
            f"Roll {ground.stars}★ to find {details.finds(view.at, view)}.",
            "Each hex yields once. You see the odds before you roll, and may still change your mind.",
        ),
        q.BANDAGE: Choice("bandage", "#a8382e", "Test Gear, and stop Bleeding.", details.testing()),
        q.RECOVER: Choice(
            "campfire",
            "#2f8a68",
            " ".join(gains) or "You are unhurt. Just end the day.",
            f"Heal up to {journey.recovery} HP. On a day when you chose to stay, Resolve also grows.",
        ),
        PRESS_ON: Choice(
            "run",
            "#2f7a96",
            "Click a lit hex. " + (f"Costs {loss} HP." if loss else f"Tests {tests}."),
            f"Spend the action on a second hex, and test {tests}. {details.testing()} "
            f"One that is used up costs {journey.want} HP instead.",
        ),
    }


def _demands(view: View, details: Details) -> dict[str, Choice]:
    page, given = details.content.encounter, len(view.offered)
    plans = "\n".join(
        f"{counted(items, 'Item')}, {tests} tests" for items, tests in enumerate(page.payment_tests)
    )
    if given:
        plans = f"Give {counted(given, 'Item')}, and make {counted(page.payment_tests[given], 'test')}."
    hp, hunted = sum(view.band.hp.values()), details.content.journey.hunted
    strain = f", testing {listed(map(str.title, hunted))} nightly" * bool(hunted)
    prizes = [f"{die.title()} +{sizes}" for die, sizes in page.reward.items()]
    prizes += [counted(page.reward_items, "Item"), "whatever you have paid"]
    return {
        q.PAY: Choice(
            "hand-coin",
            "#b8861e",
            plans,
            f"The more Items you give, the fewer tests you make among {listed(map(str.title, INVENTORY))}. "
            f"{details.testing()} The raiders become Inactive. {style.STATUSES['inactive'][1]}",
        ),
        q.FIGHT: Choice(
            "sword-cross",
            "#a8382e",
            f"They have {hp} HP. Kill them all for a rich reward.",
            "Each round you attack one raider or try to run, and then all the living strike back. "
            f"Killing them all gives {listed(prizes)}, with the keyword {page.keyword}.",
        ),
        q.RUN: Choice(
            "run-fast",
            "#2f7a96",
            f"Roll {page.escape_stars}★ to get away. They then hunt you{strain}.",
            "Fail, and they all strike. Pass, and you flee one hex, and they are Hunting. "
            + style.STATUSES["hunting"][1],
        ),
    }
