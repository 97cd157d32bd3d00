"""The day's actions and the encounter's three answers, as tiles with their hover details."""

from typing import Final, NamedTuple

from tabletop.api import Decision, Detail, Note, counted, listed, source_note

from .. import questions as q
from ..content import INVENTORY
from ..view import View
from . import costs, forecast, forfeits, pictures, style
from .details import Details
from .placards import Line, Placard

# Not an option: it is chosen on the map. Its tile says what the lit hexes now mean.
PRESS_ON: Final = "press on"
_FAVOURS: Final = {"sabotage": q.PAY, "riposte": q.FIGHT, "fleet": q.RUN}


class Choice(NamedTuple):
    drawing: str
    glyph: str
    color: str
    text: str
    # For the hover.
    more: str


def shown(view: View, decision: Decision, details: Details) -> dict[str, Choice]:
    """What cannot be done here is left out, except in an encounter, whose three choices always show."""
    if decision.question is q.ENCOUNTER:
        return demands(view, details)
    return {
        key: each for key, each in _actions(view, details).items() if key in (*decision.options, PRESS_ON)
    }


def detail(key: str, choice: Choice, view: View, details: Details) -> Detail:
    fields = {
        q.PAY: {"encounter.payment_tests": "the payments", "dice.shrinks_on": "what a test does"},
        q.FIGHT: {"encounter.reward": "the reward", "dice.stars": "how stars are rolled"},
        q.RUN: {"encounter.escape_stars": "the stars needed", "journey.hunted": "the nightly test"},
    }.get(key, {"journey.recovery": "the day's actions"})
    knack = details.knack(view) if knack_for(key, view) else ()
    notes = Note("", choice.more), *knack, source_note(details.sources, (), fields)
    return Detail(key.capitalize(), notes, pictures.scene(choice.drawing, choice.glyph, choice.color))


def _actions(view: View, details: Details) -> dict[str, Choice]:
    journey, ground = details.content.journey, view.terrain(view.at)
    healed = min(journey.recovery, view.most_hp - view.hp)
    heartened = view.camped and view.dice["resolve"] < max(details.content.dice.ladder)
    gains = [*[f"Heal {healed} HP."] * bool(healed), *["Your Resolve die grows."] * heartened]
    tests, loss = (
        listed(map(str.title, journey.press_on), "nothing"),
        costs.of_pressing_on(view, details.content),
    )
    return {
        q.SIGNAL: Choice(
            "action-signal",
            "radio-tower",
            "#b8861e",
            f"Roll {style.stars(journey.signal_stars)} to call the haven."
            + " Raiders will hear." * view.signal_would_lure(),
            f"The haven opens once it has heard from {counted(view.masts_needed, 'mast')}. "
            "Pass or fail, a Signal brings Active raiders from another Region to a hex beside you.",
        ),
        q.SCAVENGE: Choice(
            "action-scavenge",
            "magnify",
            "#8a5a2c",
            f"Nothing to gain: your {str(ground.raises).title()} die can grow no more."
            if forfeits.finds_nothing(details.content, view)
            else f"Roll {style.stars(ground.stars)} to {details.finds(view.at, view)}.",
            "Each hex yields once. You see the odds before you roll, and may still change your mind.",
        ),
        q.BANDAGE: Choice(
            "field_dressing",
            "bandage",
            "#a8382e",
            "Stop Bleeding. " + _bandaging(view, journey.want),
            details.testing(),
        ),
        q.RECOVER: Choice(
            "action-recover",
            "campfire",
            "#2f8a68",
            " ".join(gains) or "You are unhurt. Just end the day.",
            f"Heal up to {journey.recovery} HP. On a day when you chose to stay, Resolve also grows.",
        ),
        PRESS_ON: Choice(
            "action-press-on",
            "run",
            "#2f7a96",
            "Choose a lit hex to walk on. "
            + (f"It costs {loss} HP." if loss else f"{tests[0].upper()}{tests[1:]} may shrink."),
            f"Spend the action on a second hex, and test {tests}. {details.testing()} "
            f"One that is used up costs {journey.want} HP instead.",
        ),
    }


def _bandaging(view: View, want: int) -> str:
    if view.dice["gear"]:
        return "Rolls Gear, which may shrink."
    return "With no Gear, it kills you." if want >= view.hp else f"With no Gear, it costs {want} HP."


def demands(view: View, details: Details) -> dict[str, Choice]:
    page, given = details.content.encounter, len(view.offered)
    plans = listed(
        f"{counted(tests, 'time')} if you give {counted(items, 'Item') if items else 'nothing'}"
        for items, tests in enumerate(page.payment_tests)
    )
    times = counted(page.payment_tests[given], "time")
    price = f"Roll {times}, and your dice may shrink." + " Give Items to roll less." * (
        len(page.payment_tests) > 1
    )
    if given:
        price = f"Give {counted(given, 'Item')}, and roll {times}. Your dice may shrink."
    hp, hunted = sum(view.band.hp.values()), details.content.journey.hunted * (not view.knack("fleet"))
    strain = f", draining {listed(map(str.title, hunted))}" * bool(hunted)
    cards = details.content.raiders
    healers = [cards[name].name for name in view.band.hp if cards[name].healer]
    healing = f" {listed(healers)} will heal them all fully." * bool(healers)
    prizes = details.gains(page.reward, page.reward_items)
    return {
        q.PAY: Choice(
            "choice-pay",
            "hand-coin",
            "#b8861e",
            price,
            f"You roll one of {listed(map(str.title, INVENTORY))} at a time: {plans}. "
            f"{details.shrinking()} The raiders become Inactive. {style.STATUSES['inactive'][1]}",
        ),
        q.FIGHT: Choice(
            "choice-fight",
            "sword-cross",
            "#a8382e",
            f"They have {hp} HP. Kill them all for a rich reward.",
            "Each round you attack one raider or try to run, and then all the living strike back. "
            f"Kill them all to {prizes}. You also take back what you paid, "
            f"and gain the keyword {page.keyword}.",
        ),
        q.RUN: Choice(
            "choice-run",
            "run-fast",
            "#2f7a96",
            f"Roll {style.stars(page.escape_stars)} to escape. They hunt you{strain}.",
            "Fail, and they all strike. Pass, and you flee one hex, and they are Hunting. "
            + style.STATUSES["hunting"][1]
            + healing,
        ),
    }


def knack_for(key: str, view: View) -> str:
    """The name of the traveller's knack, if it bears on this answer to the raiders."""
    return view.who.knack_name * (_FAVOURS.get(view.who.knack) == key)


def _after_an_escape(view: View, details: Details) -> str:
    """The ground that it gains, and all that it would cost."""
    journey, raiders, band = details.content.journey, details.content.raiders, view.band.hp
    steps = 1 + view.knack("fleet")
    tested = journey.hunted * (not view.knack("fleet"))
    loss = journey.want * sum(not view.dice[die] for die in tested)
    toll = f"costs {loss} HP" if loss else f"tests {listed(map(str.title, tested))}"
    heals = any(raiders[name].healer for name in band) and any(band[name] < raiders[name].hp for name in band)
    return (
        f"Flee {f'up to {steps} hexes' if steps > 1 else 'one hex'}. "
        + "They heal fully. " * heals
        + (f"Their hunt {toll} each night." if tested else "They start Hunting.")
    )


def placards(view: View, details: Details) -> dict[str, Placard]:
    """The encounter's three answers as the arrival shows them, each with its figures."""
    page, given, volley = details.content.encounter, len(view.offered), forecast.volley(view)
    tests = page.payment_tests[given:]
    price = (
        f"{counted(given, 'Item')}, and " * bool(given)
        + f"{counted(tests[0], 'roll')} of the dice, which may shrink."
    )
    price += (
        f" {'Another' if given else 'An'} Item cuts that to {tests[1]}." if tests[1:] and view.items else ""
    )
    attack = round(view.odds("attack", view.stakeable("attack")).mean())
    told: dict[str, tuple[str, list[Line]]] = {
        q.PAY: (
            counted(tests[0], "roll"),
            [
                Line("minus-circle", style.BAD, "Cost", price),
                Line("plus-circle", style.GOOD, "Gain", "They leave, and become Inactive."),
            ],
        ),
        q.FIGHT: (
            f"{sum(view.band.hp.values())} HP to beat",
            [
                Line(
                    "sword",
                    style.STAR,
                    "Roll",
                    f"One raider a round: about {attack} stars, staking every die.",
                ),
                Line("alert", style.BAD, "Risk", f"They strike for up to {volley} damage a round."),
                Line("plus-circle", style.GOOD, "Gain", "A rich reward, once all of them are dead."),
            ],
        ),
        q.RUN: (
            forecast.chances(view, "move", page.escape_stars),
            [
                Line(
                    "dice-multiple",
                    style.STAR,
                    "Roll",
                    forecast.roll_in_words(view, "move", page.escape_stars, details),
                ),
                Line("check-bold", style.GOOD, "Pass", _after_an_escape(view, details)),
                Line("close-thick", style.BAD, "Fail", f"Lose up to {volley} HP."),
            ],
        ),
    }
    looks = demands(view, details)
    return {
        key: Placard(
            key.capitalize(), tuple(lines), figure, looks[key].color, looks[key].drawing, knack_for(key, view)
        )
        for key, (figure, lines) in told.items()
    }
