from argparse import ArgumentParser, Namespace

from tabletop.catalog import prepare
from tabletop.cli import arguments, studying
from tabletop.cli.command import Reply, Subcommand
from tabletop.lab.studies import Comparison


def _add_arguments(parser: ArgumentParser) -> None:
    arguments.add_setup(parser)
    parser.add_argument(
        "changed", metavar="VARIANT", help="a variant's name or folder; --variant sets the base"
    )
    studying.add_arguments(parser, games=500)


def _run(args: Namespace) -> Reply:
    base = arguments.read_setup(args)
    variant = prepare(base.folder, args.changed, arguments.read_options(args))
    return studying.reply(Comparison(base, variant, studying.read_batch(args, base)), args)


COMMAND = Subcommand("compare", "Measure what a variant changes.", _add_arguments, _run)
