import os
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any, Final

from tabletop.bots import HARD, ITERATIONS
from tabletop.catalog import Setup
from tabletop.cli import arguments
from tabletop.cli.command import Command, Reply
from tabletop.cli.console import as_columns, as_json, warn
from tabletop.errors import InputError
from tabletop.lab.batch import Batch, run_batch
from tabletop.lab.report import html_report
from tabletop.lab.tally import Tally, wilson_interval
from tabletop.lab.workers import Recipe
from tabletop.storage.files import write_atomically

# Starting a worker costs about as much as playing this many games.
_GAMES_A_JOB: Final = 50
# The most that Windows allows in one pool.
_MOST_JOBS: Final = 61


def _add_arguments(parser: ArgumentParser) -> None:
    count = arguments.whole_number(1)
    arguments.add_setup(parser)
    parser.add_argument("--games", metavar="N", type=count, default=100, help="default: 100")
    arguments.add_bots(parser)
    parser.add_argument(
        "--jobs", metavar="J", type=count, help="processes to use (default: up to one a core)"
    )
    parser.add_argument(
        "--iterations",
        metavar="N",
        type=count,
        default=ITERATIONS,
        help=f"the most forks that hard plays for a decision (default: {ITERATIONS})",
    )
    parser.add_argument("--save-dir", metavar="DIR", type=arguments.user_path, help="save every game here")
    parser.add_argument("--report", metavar="OUT.html", type=arguments.user_path, help="write a report")
    arguments.add_json(parser)


def _make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"Cannot make the folder {path}: {error.strerror}.") from error


def _run(args: Namespace) -> Reply:
    setup = arguments.read_setup(args)
    batch = Batch(
        Recipe.of(setup),
        arguments.read_bots(args, setup),
        args.games,
        args.seed,
        args.save_dir,
        args.iterations,
    )
    if args.save_dir:
        _make_folder(args.save_dir)
    if args.report:
        arguments.require_writable(args.report)
    worth_starting = args.games if HARD in batch.bots else max(1, args.games // _GAMES_A_JOB)
    jobs = args.jobs or min(os.cpu_count() or 1, worth_starting)
    tally = Tally()
    for record in run_batch(batch, min(jobs, _MOST_JOBS)):
        tally.add(record)
    for crash in tally.first_crashes:
        warn(f"The game with seed {crash.seed} crashed: {crash.error}")
    if untold := tally.errors - len(tally.first_crashes):
        warn(f"{untold:,} more crashed.")
    if args.report:
        write_atomically(args.report, html_report(setup, batch, tally).encode(errors="xmlcharrefreplace"))
    return Reply(as_json(_summary(setup, batch, tally)) if args.json else _as_text(setup, batch, tally))


def _summary(setup: Setup, batch: Batch, tally: Tally) -> dict[str, Any]:
    solo = len(setup.folder.seats) == 1
    return {
        "games": tally.games,
        "wins": {seat.id: tally.wins[index] for index, seat in enumerate(setup.folder.seats)},
        "draws": 0 if solo else tally.no_winner,
        **({"losses": tally.no_winner} if solo else {}),
        "unfinished": tally.unfinished,
        "errors": tally.errors,
        "endings": dict(tally.endings.most_common()),
        "decisions": tally.decisions,
        "cpu_seconds": round(tally.cpu_seconds, 6),
        "seed": batch.seed,
        "digest": tally.digest,
    }


def _as_text(setup: Setup, batch: Batch, tally: Tally) -> str:
    def row(name: str, count: int) -> list[str]:
        low, high = wilson_interval(count, tally.finished)
        return [name, f"{count:,}", f"{count / max(tally.finished, 1):.1%}", f"({low:.1%} to {high:.1%})"]

    seats = enumerate(zip(setup.folder.seats, batch.bots, strict=True))
    rows = [row(f"Won by {seat.name} ({bot})", tally.wins[index]) for index, (seat, bot) in seats]
    rows += [row("No winner", tally.no_winner)] if tally.no_winner else []
    rows += [row(f"Ending: {ending}", count) for ending, count in tally.endings.most_common()]
    return (
        f"{setup.folder.title}: {tally.games:,} games, seed {batch.seed}\n{as_columns(rows)}\n"
        f"{tally.unfinished:,} unfinished, {tally.errors:,} errors, "
        f"{tally.decisions:,} decisions in {tally.cpu_seconds:.2f} s of CPU time\nDigest {tally.digest}"
    )


COMMAND = Command("simulate", "Play bots against each other.", _add_arguments, _run)
