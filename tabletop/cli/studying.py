"""What `simulate`, `compare` and `sweep` share: their flags, running the games, and the report."""

import contextlib
import os
import sys
import time
from argparse import ArgumentParser, Namespace
from typing import Final

from tabletop.bots import HARD, ITERATIONS
from tabletop.catalog import Setup
from tabletop.cli import arguments
from tabletop.cli.command import Reply
from tabletop.cli.console import as_columns, as_json, warn
from tabletop.lab.batch import Batch, Crew, run_together, save_apart
from tabletop.lab.cluster import cluster_crew
from tabletop.lab.document import Document, shown
from tabletop.lab.progress import progress_words
from tabletop.lab.publishing import beside, publish
from tabletop.lab.studies import Study
from tabletop.lab.workers import MOST_JOBS, Recipe, process_pool
from tabletop.storage import SUFFIX

# Starting a worker costs about as much as playing this many games.
_GAMES_A_JOB: Final = 50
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
    parser.add_argument(
        "--report",
        metavar="OUT.html",
        type=arguments.user_path,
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
    """Returns the report and the exit status. Ctrl+C keeps what is done."""
    status, started, watched = 0, time.monotonic(), sys.stderr.isatty()
    with (
        cluster_crew(args.scheduler)
        if args.scheduler
        else contextlib.nullcontext(_crew(study, args.jobs)) as crew
    ):
        try:
            for records in run_together(study.batches, crew):
                study.add(records)
                if watched and study.done % max(1, study.wanted // 200) == 0:
                    print(
                        f"\r{progress_words(study, time.monotonic() - started):60}", end="", file=sys.stderr
                    )
        except KeyboardInterrupt:
            status = _INTERRUPTED
    if watched:
        print(f"\r{'':60}\r", end="", file=sys.stderr)
    if status:
        warn(f"Interrupted. These results are of the {study.done:,} seeds that were done.")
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
