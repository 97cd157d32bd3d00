"""The checks that every game must pass, for `tabletop check` and for tests."""

from tabletop.conformance.faults import Failure
from tabletop.conformance.suite import covering_setups, run_suite

__all__ = ["Failure", "covering_setups", "run_suite"]
