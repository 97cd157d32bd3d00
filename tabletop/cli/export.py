from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Final

from tabletop.authoring.content_sheets import export_content
from tabletop.catalog import Setup, variant_files
from tabletop.catalog.importing import blaming_code_in
from tabletop.cli import arguments
from tabletop.cli.command import Reply, Subcommand, user_path
from tabletop.cli.console import warn
from tabletop.disk import write_atomically
from tabletop.errors import InputError
from tabletop.system_check import require_qt

_SUFFIXES: Final = f".csv, .xlsx, .pdf, .json or {variant_files.SUFFIX}"


def _add_arguments(parser: ArgumentParser) -> None:
    arguments.add_setup(parser)
    parser.add_argument("out", metavar="OUT", type=user_path, help=f"a {_SUFFIXES} file")
    parser.add_argument(
        "--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="for a PDF (default: a4)"
    )
    parser.add_argument("--bleed", action="store_true", help="print 3 mm past each cut")
    parser.add_argument("--backs", action="store_true", help="follow each page with its backs, for duplex")


def _run(args: Namespace) -> Reply:
    setup, suffix, written = arguments.read_setup(args), args.out.suffix.lower(), [args.out]
    arguments.require_writable(args.out)
    with blaming_code_in(setup.folder.path):
        if suffix in (".csv", ".xlsx"):
            written = export_content(setup, args.out)
        elif suffix in (".pdf", ".json"):
            written = _paint(setup, args)
        elif suffix != variant_files.SUFFIX:
            raise InputError(f"{args.out}: End its name with {_SUFFIXES}.")
        elif setup.variant_folder is None:
            raise InputError("Say which variant to write, with --variant.")
        else:
            write_atomically(args.out, variant_files.packed(setup.variant_folder))
    return Reply("\n".join(f"Wrote {file}." for file in written))


def _paint(setup: Setup, args: Namespace) -> list[Path]:
    require_qt(window=False)
    from tabletop.authoring.exporting import crowding_in, export_pdf, export_saved_object
    from tabletop.render.printing import PrintJob
    from tabletop.ui.app import application

    application("-platform", "offscreen")
    if warning := crowding_in(setup):
        warn(warning)
    if args.out.suffix.lower() == ".json":
        return export_saved_object(setup, args.out)
    return export_pdf(setup, args.out, PrintJob(args.paper, args.bleed, args.backs))


COMMAND = Subcommand("export", "Write a game's cards, or a variant, to a file.", _add_arguments, _run)
