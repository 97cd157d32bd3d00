"""A report as plain data, which the window, the HTML page, the CSV file and the JSON all draw on."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

import attrs

from tabletop.lab.statistics import Estimate
from tabletop.pieces.shapes import Picture


class Quantity(NamedTuple):
    """A number, and how a person reads it."""

    value: float | None
    text: str


Cell: TypeAlias = str | int | Quantity


@attrs.frozen
class ReportSection:
    heading: str
    note: str = ""
    chart: Picture | None = None
    columns: tuple[str, ...] = ()
    rows: tuple[tuple[Cell, ...], ...] = ()


class Notable(NamedTuple):
    """A game worth watching."""

    label: str
    seed: int


@attrs.frozen
class Document:
    title: str
    subtitle: str
    findings: tuple[str, ...]
    sections: tuple[ReportSection, ...]
    notable: tuple[Notable, ...] = ()
    # For scripts.
    data: dict[str, Any] = attrs.Factory(dict)


def shown(cell: Cell) -> str:
    return cell.text if isinstance(cell, Quantity) else f"{cell:,}" if isinstance(cell, int) else cell


def percent(value: float) -> Quantity:
    return Quantity(value, f"{value:.1%}")


def points(value: float) -> Quantity:
    return Quantity(value, f"{100 * value:+.1f}")


def decimal(value: float, sign: str = "") -> Quantity:
    return Quantity(value, f"{value:{sign},.2f}")


def with_interval(
    estimate: Estimate, form: Callable[[float], Quantity]
) -> tuple[Quantity, Quantity, Quantity]:
    low, high = (form(end) if math.isfinite(end) else Quantity(None, "unknown") for end in estimate[1:3])
    return form(estimate.value), low, high


BLANK = Quantity(None, "")
