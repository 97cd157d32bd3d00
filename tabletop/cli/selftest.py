from argparse import ArgumentParser, Namespace

from tabletop.cli import arguments
from tabletop.cli.command import Reply, Subcommand
from tabletop.errors import InputError
from tabletop.system_check import require_qt


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--moves", metavar="N", type=arguments.whole_number(1), help="leave each game after N gestures"
    )
    parser.add_argument("--show", action="store_true", help="put the window on the screen")


def _run(args: Namespace) -> Reply:
    require_qt(window=args.show)
    from tabletop.ui.selftest.checks import run_checks

    results = list(run_checks(args.moves, show=args.show))
    report = "\n".join(
        f"{'FAILED' if fault else 'ok':7}{name}{fault and f': {fault}'}" for name, fault in results
    )
    if any(fault for _, fault in results):
        raise InputError(f"{report}\nThe self-test failed.")
    return Reply(f"{report}\nThe self-test passed.")


COMMAND = Subcommand("selftest", "Check that this copy works. Needs no display.", _add_arguments, _run)
