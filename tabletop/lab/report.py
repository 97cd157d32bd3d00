"""A batch's results as one HTML page that needs no other file."""

from collections.abc import Iterable
from html import escape
from typing import Final

from tabletop.catalog import Setup
from tabletop.lab.batch import Batch
from tabletop.lab.tally import Tally, wilson_interval

_STYLE: Final = """
body { font: 16px/1.5 system-ui, sans-serif; max-width: 46rem; margin: 2rem auto; padding: 0 1rem;
       color: #24211c; background: #fbf9f4 }
table { border-collapse: collapse; width: 100% }
th, td { padding: .35rem .6rem; border-bottom: 1px solid #ddd6c6; text-align: right }
th:first-child, td:first-child { text-align: left }
.bar { width: 11rem; height: .8rem; background: #e9e3d4; margin-left: auto }
.bar div { height: 100%; background: #b8860b }
"""


def html_report(setup: Setup, batch: Batch, tally: Tally) -> str:
    title = escape(f"{setup.folder.title}: {tally.games:,} games")
    seats = [f"{seat.name} ({bot})" for seat, bot in zip(setup.folder.seats, batch.bots, strict=True)]
    wins = [(name, tally.wins[seat]) for seat, name in enumerate(seats)]
    if tally.no_winner:
        wins.append(("No winner", tally.no_winner))
    settings = {"seed": batch.seed, "variant": setup.content.variant or "none", **setup.options}
    lengths = {"Shortest": 0, "Lower quartile": 0.25, "Median": 0.5, "Upper quartile": 0.75, "Longest": 1}
    crashes = "".join(f"<li>Seed {game.seed}: {escape(game.error)}</li>" for game in tally.first_crashes)
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{_STYLE}</style>
</head>
<body>
<h1>{title}</h1>
<p>{escape("; ".join(f"{key}: {value}" for key, value in settings.items()))}</p>
<p>{tally.finished:,} finished, {tally.unfinished:,} did not, and {tally.errors:,} crashed.
Shares are of finished games, with 95% Wilson intervals.</p>
{f"<ul>{crashes}</ul>" if crashes else ""}
<h2>Wins</h2>
{_shares("Seat", wins, tally.finished)}
<h2>Endings</h2>
{_shares("Ending", tally.endings.most_common(), tally.finished)}
<h2>Length</h2>
<p>In decisions with two or more options.</p>
<table>{_row(lengths, "th")}{_row(f"{tally.length_at(share):,}" for share in lengths.values())}</table>
</body>
</html>
"""


def _shares(heading: str, counts: Iterable[tuple[str, int]], total: int) -> str:
    rows = [_row([heading, "Games", "Share", "Interval", ""], "th")]
    for name, count in counts:
        share = count / total if total else 0
        low, high = wilson_interval(count, total)
        bar = f'<div class="bar"><div style="width: {share:.1%}"></div></div>'
        rows.append(_row([escape(name), f"{count:,}", f"{share:.1%}", f"{low:.1%} to {high:.1%}", bar]))
    return f"<table>{''.join(rows)}</table>"


def _row(cells: Iterable[str], tag: str = "td") -> str:
    return f"<tr>{''.join(f'<{tag}>{cell}</{tag}>' for cell in cells)}</tr>\n"
