from argparse import ArgumentParser, Namespace

from tabletop.catalog import variant_files
from tabletop.catalog.importing import blaming_code_in
from tabletop.cli import arguments
from tabletop.cli.command import Command, Reply
from tabletop.errors import InputError
from tabletop.storage.disk import write_atomically
from tabletop.workshop.content_sheets import export_content


def _add_arguments(parser: ArgumentParser) -> None:
    arguments.add_setup(parser)
    parser.add_argument(
        "out", metavar="OUT", type=arguments.user_path, help=f"a .csv, .xlsx or {variant_files.SUFFIX} file"
    )


def _run(args: Namespace) -> Reply:
    setup, suffix, written = arguments.read_setup(args), args.out.suffix.lower(), [args.out]
    arguments.require_writable(args.out)
    with blaming_code_in(setup.folder.path):
        if suffix in (".csv", ".xlsx"):
            written = export_content(setup, args.out)
        elif suffix != variant_files.SUFFIX:
            raise InputError(f"{args.out}: End its name with .csv, .xlsx or {variant_files.SUFFIX}.")
        elif setup.variant_folder is None:
            raise InputError("Say which variant to write, with --variant.")
        else:
            write_atomically(args.out, variant_files.packed(setup.variant_folder))
    return Reply("\n".join(f"Wrote {file}." for file in written))


COMMAND = Command("export", "Write a game's cards, or a variant, to a file.", _add_arguments, _run)
