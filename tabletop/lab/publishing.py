"""Writing a report: one HTML page that needs no other file, with CSV and JSON beside it."""

import json
from collections.abc import Callable, Iterator
from html import escape
from pathlib import Path as FilePath
from typing import Final

from tabletop.disk import write_files
from tabletop.exchange.sheet_writing import csv_bytes
from tabletop.lab.document import Cell, Document, Quantity, ReportSection, shown
from tabletop.pieces.shapes import Box, Disc, Path, Picture, Shape, Text

_STYLE: Final = """
body { font: 16px/1.5 system-ui, sans-serif; max-width: 46rem; margin: 2rem auto; padding: 0 1rem;
       color: #24211c; background: #fbf9f4 }
table { border-collapse: collapse; width: 100% }
th, td { padding: .3rem .6rem; border-bottom: 1px solid #ddd6c6 }
svg { width: 100%; font-size: 12px }
"""
_ANCHORS: Final = {"left": ("start", 0), "center": ("middle", 0.5), "right": ("end", 1)}


def publish(document: Document, page: FilePath) -> None:
    write_files(
        {
            page: html(document).encode(errors="xmlcharrefreplace"),
            beside(page, ".csv"): csv_bytes(_rows(document)),
            beside(page, ".json"): json.dumps(document.data, indent=2).encode(),
        }
    )


def beside(page: FilePath, ending: str) -> FilePath:
    """Never the page itself, whatever its own suffix."""
    return page.with_name((page.stem if page.suffix.lower() in (".html", ".htm") else page.name) + ending)


def html(document: Document) -> str:
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(document.title)}</title>
<style>{_STYLE}</style>
</head>
<body>
{body(document, lambda section: _svg(section.chart, section.heading) if section.chart else "")}
</body>
</html>
"""


def body(document: Document, chart: Callable[[ReportSection], str]) -> str:
    """In HTML plain enough for the window too, which draws charts its own way."""
    findings = "".join(f"<li>{escape(finding)}</li>" for finding in document.findings)
    parts = [
        f"<h1>{escape(document.title)}</h1><p>{escape(document.subtitle)}</p>",
        f"<h2>Findings</h2><ul>{findings}</ul>",
    ]
    for section in document.sections:
        note = f"<p>{escape(section.note)}</p>" if section.note else ""
        rows = [_row(section.columns, "th"), *(_row(row, "td") for row in section.rows)]
        table = f'<table width="100%">{"".join(rows)}</table>'
        parts.append(f"<h2>{escape(section.heading)}</h2>{note}{chart(section)}{table}")
    return "\n".join(parts)


def _row(cells: tuple[Cell, ...], tag: str) -> str:
    tagged = (
        f'<{tag} align="{"right" if place else "left"}">{escape(shown(cell))}</{tag}>'
        for place, cell in enumerate(cells)
    )
    return f"<tr>{''.join(tagged)}</tr>\n"


def _svg(chart: Picture, title: str) -> str:
    shapes = "".join(part for shape in chart.shapes for part in _drawn(shape))
    return f'<svg viewBox="0 0 {chart.w} {chart.h}" role="img" aria-label="{escape(title)}">{shapes}</svg>'


def _drawn(shape: Shape) -> Iterator[str]:
    match shape:
        case Box():
            yield f'<rect x="{shape.x:.1f}" y="{shape.y:.1f}" '
            yield f'width="{shape.w:.1f}" height="{shape.h:.1f}" fill="{shape.fill}"/>'
        case Disc():
            yield f'<circle cx="{shape.x:.1f}" cy="{shape.y:.1f}" r="{shape.radius}" fill="{shape.fill}"/>'
        case Path():
            corners, dashes = (
                " ".join(f"{x:.1f},{y:.1f}" for x, y in shape.points),
                "4" if shape.dashed else "none",
            )
            yield f'<polyline points="{corners}" fill="none" stroke="{shape.stroke}" '
            yield f'stroke-width="{shape.width}" stroke-dasharray="{dashes}"/>'
        case Text():
            anchor, across = _ANCHORS[shape.align]
            yield f'<text x="{shape.x + shape.w * across:.1f}" y="{shape.y + 12:.1f}" text-anchor="{anchor}" '
            yield f'fill="{shape.color}">{escape(shape.text)}</text>'


def _rows(document: Document) -> Iterator[list[object]]:
    """Each table under its heading. Shares are fractions of 1."""
    for section in document.sections:
        for row in ((section.heading,), section.columns, *section.rows, ()):
            yield [_stored(cell) for cell in row]


def _stored(cell: Cell) -> object:
    if isinstance(cell, Quantity):
        return "" if cell.value is None else round(cell.value, 6)
    return cell
