"""Games whose code would take the app down. Each plays two good turns first."""

import textwrap

from tabletop.catalog import trust

_SOURCE = """
import sys

from tabletop.api import CardLook, CardRules, CardSet, Outcome, Zone


class Runaway(CardRules):
    content_type = CardSet
    zones = (Zone("deck", seen_by="nobody"),)

    def set_up(self, dealer):
        pass

    def take_turn(self, dealer):  # silent
        if dealer.turn <= 2:
            dealer.choose(0, "Which way?", ("Left", "Right"))
        if dealer.turn >= 2:
{turn}

    def outcome(self, state):  # outcome
        return {outcome} if state.turn > 2 else None


RULES = Runaway
LOOK = CardLook
"""
_SWALLOWING = "while True:\n    try:\n        sum(range(99))\n    except Exception:\n        pass"

# The turn, the outcome, words of the cause, and what is on the line to blame.
RUNAWAYS = {
    "silent turns": ("pass", "None", "nobody is asked anything", "# silent"),
    "no end": ('dealer.choose(1, "On?", ("Yes", "No"))', "None", "end can be reached", "# outcome"),
    "loop": ("while True: pass", "None", "endless loop", "while True"),
    "loop that retries": (_SWALLOWING, "None", "endless loop", ""),
    "exit": ("sys.exit()", "None", "tried to end the program", "sys.exit()"),
    "string": ("pass", '"Ann wins"', "`outcome` gave a str", "# outcome"),
    "named winner": ("pass", 'Outcome(("Ann",), "points")', "names 'Ann' as a winner", "# outcome"),
    "no such seat": ("pass", 'Outcome((2,), "points")', "numbered 0 to 1", "# outcome"),
    "bare winner": ("pass", 'Outcome(0, "points")', "Give a tuple of seats", "# outcome"),
}
# These run for a while before they are stopped.
STALLS = {"silent turns", "no end", "loop", "loop that retries"}


def install(home, source, name="runaway"):
    folder = home / "games" / name
    (folder / "content").mkdir(parents=True)
    (folder / "content" / "cards.yaml").write_text(
        "source: user\ncards:\n  stone: {name: Stone, copies: 3}\n"
    )
    seats = "seats:\n  - {id: one, name: One}\n  - {id: two, name: Two}\n"
    (folder / "game.yaml").write_text(f"id: {name}\ntitle: Runaway\ndescription: It runs away.\n{seats}")
    (folder / "__init__.py").write_text(source)
    trust.grant(folder)
    return folder


def source_of(name):
    turn, outcome, *_ = RUNAWAYS[name]
    return _SOURCE.format(turn=textwrap.indent(turn, " " * 12), outcome=outcome)


def is_blamed(name, message):
    *_, cause, marker = RUNAWAYS[name]
    lines = [number for number, line in enumerate(source_of(name).split("\n"), 1) if marker in line]
    return cause in message and any(f"__init__.py, line {number})" in message for number in lines)
