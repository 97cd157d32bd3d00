"""Shows that an effect really runs in a test: with the effect blanked, some case must fail.

Only the rules are given the blank. The cases still read the true content, so that one which merely looks
at a card's data goes on passing.
"""

import itertools
import traceback
from functools import partial
from pathlib import Path

import attrs
import pytest

from tabletop.engine.decisions import IllegalAnswer


def cases_in(*modules):
    """Each test, by name, once for each set of its parameters. None may take a fixture."""
    return [
        (name, partial(test, **arguments))
        for module in modules
        for name, test in vars(module).items()
        if name.startswith("test_")
        for arguments in _arguments(test)
    ]


def _arguments(test):
    tables = []
    for mark in getattr(test, "pytestmark", ()):
        if mark.name == "parametrize":
            names, rows = mark.args
            tables.append(
                [
                    [(names, row)] if isinstance(names, str) else [*zip(names, row, strict=True)]
                    for row in rows
                ]
            )
    return [dict(itertools.chain(*rows)) for rows in itertools.product(*tables)]


def replaced(whole, path, value):
    """A copy of some content, with a new value at a path of fields, keys and indexes."""
    if not path:
        return value
    step, *rest = path
    if isinstance(whole, dict):
        return whole | {step: replaced(whole[step], rest, value)}
    if isinstance(whole, tuple):
        return (*whole[:step], replaced(whole[step], rest, value), *whole[step + 1 :])
    return attrs.evolve(whole, **{step: replaced(getattr(whole, step), rest, value)})


def blanks(path, entry, fields):
    """The path and the default of each of these fields that the entry sets."""
    defaults = {name: attrs.fields_dict(type(entry))[name].default for name in fields}
    return [((*path, name), default) for name, default in defaults.items() if getattr(entry, name) != default]


def labelled(changes):
    return [pytest.param(path, value, id=".".join(map(str, path))) for path, value in changes]


def give_blank(patch, rules_class, path, value):
    """Every game that is set up has this value in its content."""
    set_up = rules_class.__init__
    patch.setattr(
        rules_class,
        "__init__",
        lambda rules, content, options: set_up(rules, replaced(content, path, value), options),
    )


def is_missed(cases, blank, hint=""):
    """Whether some case passes as things are, and fails after `blank(monkeypatch)`.

    The hint only saves time: cases with it in their names are tried first.
    """
    for _, case in sorted(cases, key=lambda each: hint not in each[0]):
        with pytest.MonkeyPatch.context() as patch:
            blank(patch)
            failed = _fails(case)
        if failed:
            case()
            return True
    return False


def _fails(case):
    try:
        case()
    except (IllegalAnswer, pytest.fail.Exception):
        return True
    except Exception as error:
        # If the blank cannot be made, or the rules choke on it, the case has shown nothing.
        raised_in, here = Path(traceback.extract_tb(error.__traceback__)[-1].filename), Path(__file__)
        if raised_in == here or not raised_in.is_relative_to(here.parent):
            raise
        return True
    return False
