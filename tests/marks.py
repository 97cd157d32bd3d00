"""Marking some of a test's cases as long, so that the others still run every time."""

import pytest


def long(*values, id=None):
    return pytest.param(*values, marks=pytest.mark.long, id=id)


def long_but(quick, cases):
    """The cases, of which all but the quick ones are long."""
    cases = list(cases)
    assert all(case in cases for case in quick), quick
    return [case if case in quick else long(*case) if type(case) is tuple else long(case) for case in cases]
