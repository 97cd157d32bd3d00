from argparse import ArgumentParser, Namespace

import attrs

from tabletop.catalog import Setup
from tabletop.cli import arguments, studying
from tabletop.cli.command import Reply, Subcommand, user_path
from tabletop.cli.console import as_columns, as_json, warn
from tabletop.disk import make_folder
from tabletop.errors import InputError
from tabletop.lab.batch import Batch
from tabletop.lab.report import summary
from tabletop.lab.statistics import wilson_interval
from tabletop.lab.studies import Survey
from tabletop.lab.tally import Tally


def _add_arguments(parser: ArgumentParser) -> None:
    arguments.add_setup(parser)
    studying.add_arguments(parser, games=100)
    parser.add_argument("--save-dir", metavar="DIR", type=user_path, help="save every game here")


def _run(args: Namespace) -> Reply:
    setup = arguments.read_setup(args)
    if args.save_dir and args.scheduler:
        raise InputError("--save-dir cannot go with --scheduler, whose workers have disks of their own.")
    if args.save_dir:
        make_folder(args.save_dir)
    batch = attrs.evolve(studying.read_batch(args, setup), save_dir=args.save_dir, tracks=bool(args.report))
    study = Survey(setup, batch)
    _, status = studying.conduct(study, args)
    [tally] = study.tallies
    for crash in tally.first_crashes:
        warn(f"The game with seed {crash.seed} crashed: {crash.error}")
    if untold := tally.errors - len(tally.first_crashes):
        warn(f"{untold:,} more crashed.")
    if args.json:
        return Reply(as_json(summary(setup, batch, tally) | study.shortfall_data()), status)
    text = _as_text(setup, batch, tally)
    return Reply(f"{text}\n{study.shortfall}" if study.cut_short else text, status)


def _as_text(setup: Setup, batch: Batch, tally: Tally) -> str:
    def row(name: str, count: int) -> list[str]:
        low, high = wilson_interval(count, tally.finished)
        return [name, f"{count:,}", f"{count / max(tally.finished, 1):.1%}", f"({low:.1%} to {high:.1%})"]

    rows = [
        row(f"Won by {name} ({', '.join(batch.bots[seat] for seat in team)})", tally.wins[team[0]])
        for team, name in setup.teams.items()
    ]
    rows += [row("No winner", tally.no_winner)] if tally.no_winner else []
    rows += [row(f"Ending: {ending}", count) for ending, count in tally.endings.most_common()]
    return (
        f"{setup.folder.title}: {tally.games:,} games, seed {batch.seed}\n{as_columns(rows)}\n"
        f"{tally.unfinished:,} unfinished, {tally.errors:,} errors, "
        f"{tally.decisions:,} decisions in {tally.cpu_seconds:.2f} s of CPU time\nDigest {tally.digest}"
    )


COMMAND = Subcommand("simulate", "Play bots against each other.", _add_arguments, _run)
