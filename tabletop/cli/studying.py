"""What `simulate`, `compare` and `sweep` share: their flags, running the games, and the report."""

import contextlib
import os
import sys
import time
from argparse import ArgumentParser, Namespace
from typing import Final

from tabletop.bots import HARD, ITERATIONS
from tabletop.catalog import Setup
from tabletop.catalog.workers import MOST_JOBS, Recipe, process_pool
from tabletop.cli import arguments
from tabletop.cli.command import Reply, user_path
from tabletop.cli.console import as_columns, as_json, warn
from tabletop.errors import InputError
from tabletop.lab.batch import Batch, Crew, CutShort, run_together, save_apart
from tabletop.lab.cluster import WAIT_SECONDS, cluster_crew
from tabletop.lab.document import Document, shown
from tabletop.lab.progress import progress_words
from tabletop.lab.publishing import beside, publish
from tabletop.lab.studies import Study
from tabletop.storage import SUFFIX

# Starting a worker costs about as much as playing this many games.
_GAMES_A_JOB: Final = 50
_CUT_SHORT: Final = 1
_INTERRUPTED: Final = 130


def add_arguments(parser: ArgumentParser, games: int) -> None:
    count = arguments.whole_number(1)
    parser.add_argument("--games", metavar="N", type=count, default=games, help=f"default: {games}")
    arguments.add_bots(parser)
    forks = f"the most forks that hard plays for a decision (default: {ITERATIONS})"
    parser.add_argument("--iterations", metavar="N", type=count, default=ITERATIONS, help=forks)
    parser.add_argument(
        "--jobs", metavar="J", type=count, help="processes to use (default: up to one a core)"
    )
    parser.add_argument("--scheduler", metavar="ADDRESS", help="play on this Dask cluster instead")
    wait = f"how long to wait for a cluster that is silent or has no workers (default: {WAIT_SECONDS})"
    parser.add_argument("--wait", metavar="SECONDS", type=count, default=WAIT_SECONDS, help=wait)
    parser.add_argument(
        "--report",
        metavar="OUT.html",
        type=user_path,
        help="write a report, with CSV and JSON beside it",
    )
    arguments.add_json(parser)


def read_batch(args: Namespace, setup: Setup) -> Batch:
    if args.report:
        arguments.require_writable(args.report)
    return Batch(
        Recipe.of(setup), arguments.read_bots(args, setup), args.games, args.seed, iterations=args.iterations
    )


def conduct(study: Study, args: Namespace) -> tuple[Document, int]:
    """Returns the report and the exit status. Ctrl+C, or the loss of a cluster, keeps what is done."""
    status = 0
    try:
        _play(study, args)
    except KeyboardInterrupt:
        status, study.cut_short = _INTERRUPTED, "Interrupted."
    except CutShort as reason:
        if not study.done:
            raise InputError(f"{reason} No game was finished.") from reason
        status, study.cut_short = _CUT_SHORT, str(reason)
    if study.cut_short:
        warn(study.shortfall)
    document = study.document()
    if args.report:
        publish(document, args.report)
        for label, seed in document.notable:
            # A game that killed its worker would kill this process too, so that one plays apart.
            save = beside(args.report, f" {label}{SUFFIX}")
            if label.startswith("crashed"):
                save_apart(study.batches[0], seed, save)
            else:
                study.batches[0].play(seed, save)
    return document, status


def _play(study: Study, args: Namespace) -> None:
    started, watched = time.monotonic(), sys.stderr.isatty()

    def clear_progress() -> None:
        if watched:
            print(f"\r{'':60}\r", end="", file=sys.stderr)

    def say(text: str) -> None:
        clear_progress()
        warn(text)

    with contextlib.ExitStack() as stack:
        stack.callback(clear_progress)
        crew = (
            stack.enter_context(cluster_crew(args.scheduler, args.wait, say))
            if args.scheduler
            else _crew(study, args.jobs)
        )
        for records in run_together(study.batches, crew):
            study.add(records)
            if watched and study.done % max(1, study.wanted // 200) == 0:
                print(f"\r{progress_words(study, time.monotonic() - started):60}", end="", file=sys.stderr)


def _crew(study: Study, jobs: int | None) -> Crew:
    games = study.wanted * len(study.batches)
    worth_starting = games if HARD in study.batches[0].bots else max(1, games // _GAMES_A_JOB)
    jobs = min(jobs or min(os.cpu_count() or 1, worth_starting), MOST_JOBS)
    return Crew(jobs, process_pool if jobs > 1 else None)


def reply(study: Study, args: Namespace) -> Reply:
    document, status = conduct(study, args)
    tables = (
        as_columns([section.columns, *(list(map(shown, row)) for row in section.rows)])
        for section in document.sections
    )
    text = "\n\n".join((document.title, *tables, "\n".join(document.findings)))
    return Reply(as_json(document.data) if args.json else text, status)
