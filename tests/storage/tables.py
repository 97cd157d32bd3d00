"""Free tables of any size, and moves to make on them."""

import contextlib

from tabletop.catalog import find_game, prepare
from tabletop.cli import main
from tabletop.engine.decisions import IllegalAnswer
from tabletop.storage import Manners, new_game


def imported(folder, designs, copies, text=""):
    sheet = folder.with_suffix(".csv")
    rows = "".join(f"C{number},{copies},{text}\n" for number in range(designs))
    sheet.write_text(f"name,copies,text\n{rows}", encoding="utf-8")
    assert main(["import", str(sheet), "--out", str(folder)]) == 0
    return find_game(folder)


def free_table(folder=None, seed=1):
    setup = prepare(folder or find_game("free"))
    return new_game(setup, ("human", "human"), seed, Manners(open_hands=True, casual=True))


def deck(state):
    return max(state.things, key=lambda name: len(state.things[name].cards))


def any_move(match, rng):
    """Make one of the moves that change the most, or else any at all."""
    while True:
        state = match.state
        names = tuple(rng.sample(list(state.things), rng.randint(0, len(state.things))))
        usual = match.rules.sample(match.rules.view(state, 0), match.decision, rng)
        sweeping = [("flip", names), ("group", names), ("move", ("things", names), ("at", 9, 9), 0)]
        if state.things:
            sweeping += [("spread", deck(state)), ("deal", deck(state), rng.randint(1, 30_000))]
        with contextlib.suppress(IllegalAnswer):
            return match.answer(rng.choice(sweeping) if rng.random() < 0.4 else usual, chosen=True)


def count_up(match, moves):
    """Moves that each add a line to the log, and leave their number on the table."""
    for _ in range(moves):
        counters = [name for name, thing in match.state.things.items() if thing.text == "Moves"]
        match.answer(
            ("count", counters[0], 1) if counters else ("add", "counter", 9, 9, 1, "Moves"), chosen=True
        )


def counted(match):
    return next((thing.value for thing in match.state.things.values() if thing.text == "Moves"), 0)


def course(match):
    """All of the history that is kept, in a form that can be compared."""
    return [(number, each.start, each.tape, each.moments, each.end) for number, each in match.history()]
