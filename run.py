#!/usr/bin/env python3
"""Sets up what is missing, then starts Feral Tabletop.

python3 run.py              open the launcher
python3 run.py ARGS         run `tabletop ARGS`; try --help
python3 run.py test [ARGS]  run the tests, without a display; --all adds the long ones
python3 run.py --yes ...    install missing system packages without asking
"""

# This file keeps to the syntax of Python 3.6, so that an old Python gets as far as the message.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(f"Feral Tabletop needs Python 3.11 or later, and this is {sys.version.split()[0]}.")

import contextlib
import hashlib
import importlib.util
import json
import os
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent
sys.path.insert(0, str(ROOT))

from tabletop import system_check  # noqa: E402
from tabletop.errors import InputError  # noqa: E402

VENV = ROOT / ".venv"
PYTHON = VENV / "Scripts" / "python.exe" if os.name == "nt" else VENV / "bin" / "python"
STAMP = VENV / "set-up.json"
OFFSCREEN_COMMANDS = ("test", "screenshot")
STANDARD_ERROR = 2


def main(arguments: list[str]) -> int:
    agreed = "--yes" in arguments
    arguments = [argument for argument in arguments if argument != "--yes"]
    testing = arguments[:1] == ["test"]
    try:
        with one_set_up_at_a_time():
            ensure_environment(testing, agreed)
            ensure_libraries(qt_platforms(arguments), agreed)
        return run_tests(arguments[1:]) if testing else run_tabletop(arguments)
    except InputError as error:
        say(str(error))
    except OSError as error:
        say(f"Set-up failed: {error}")
    except KeyboardInterrupt:
        return 130
    return 1


def say(message: str) -> None:
    # Standard output is kept for the command, whose JSON a script may be reading.
    print(message, file=sys.stderr, flush=True)


def succeeds(*command: str | Path) -> bool:
    return subprocess.call(command, stdout=STANDARD_ERROR) == 0


@contextlib.contextmanager
def one_set_up_at_a_time() -> Iterator[None]:
    with (ROOT / "run.py").open("rb") as lock:
        if sys.platform != "win32":
            import fcntl

            # Some network file systems have no locks.
            with contextlib.suppress(OSError):
                fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def ensure_environment(testing: bool, agreed: bool) -> None:
    """Makes, repairs or updates .venv, unless its stamp shows that it is ready."""
    home = {"checkout": str(ROOT), "python": f"{sys.base_prefix} {sys.version_info[0]}.{sys.version_info[1]}"}
    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = read_stamp()
    intact = stamp.get("home") == home and PYTHON.exists() and pyside_folder() is not None
    if intact and stamp.get("project") == project and (stamp.get("tests") or not testing):
        return

    say("Setting up .venv. Later starts skip this.")
    # An environment with no stamp is the user's own, and is kept if it works.
    keep = (intact or not STAMP.exists()) and pip_works()
    if not keep:
        create_environment(agreed)
    # If set-up is cut short, this stamp makes the next start begin afresh.
    STAMP.write_text("{}", encoding="utf-8")
    pip: list[str | Path] = [PYTHON, "-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    say("Installing Qt and the other dependencies, which can take a few minutes.")
    if subprocess.call([*pip, "--editable", ".[test]" if testing else "."], cwd=ROOT, stdout=STANDARD_ERROR):
        # Being offline must not cost the user an environment that worked.
        if keep and intact:
            STAMP.write_text(json.dumps(stamp), encoding="utf-8")
        elif keep:
            STAMP.unlink()
        raise InputError(
            "pip could not install the dependencies. Mend what it says above, and run this again."
        )
    STAMP.write_text(json.dumps({"home": home, "project": project, "tests": testing}), encoding="utf-8")


def read_stamp() -> dict[str, Any]:
    try:
        stamp = json.loads(STAMP.read_text(encoding="utf-8"))
    except (OSError, ValueError):
        return {}
    return stamp if isinstance(stamp, dict) else {}


def pip_works() -> bool:
    check = "import pip, sys; sys.exit(sys.version_info < (3, 11) or sys.prefix == sys.base_prefix)"
    try:
        return subprocess.run([PYTHON, "-I", "-c", check], capture_output=True).returncode == 0
    except OSError:
        return False


def create_environment(agreed: bool) -> None:
    if importlib.util.find_spec("ensurepip") is None:
        package = f"python{sys.version_info[0]}.{sys.version_info[1]}-venv"
        offer_packages(
            "This Python cannot make an environment, because it lacks ensurepip.", [package], agreed
        )
    # The Python that is running may be the one in .venv, which is about to go.
    base_python = getattr(sys, "_base_executable", sys.executable)
    if not succeeds(base_python, "-m", "venv", "--clear", VENV):
        raise InputError(f"Could not make {VENV}. Check that the folder is writable, and run this again.")


def pyside_folder() -> Path | None:
    pattern = "Lib/site-packages/PySide6" if os.name == "nt" else "lib/python*/site-packages/PySide6"
    return next(VENV.glob(pattern), None)


def qt_platforms(arguments: list[str]) -> list[str]:
    """The platform plugins that a command would try. With no display, the command itself says so."""
    if sys.platform != "linux" or {"-h", "--help", "--version"}.intersection(arguments):
        return []
    if arguments and arguments[0] in OFFSCREEN_COMMANDS:
        return system_check.wanted_platforms(window=False)
    if not arguments or arguments[0] == "play" or os.path.isfile(arguments[0]):  # noqa: PTH113
        return system_check.wanted_platforms(window=True)
    return []


def ensure_libraries(platforms: list[str], agreed: bool) -> None:
    pyside = pyside_folder()
    if pyside is None:
        return
    missing = system_check.missing_libraries(pyside, platforms)
    if not missing:
        return
    offer_packages(system_check.missing_message(missing), system_check.apt_packages(missing), agreed)
    missing = system_check.missing_libraries(pyside, platforms)
    if missing:
        raise InputError(f"{system_check.missing_message(missing)} apt did not provide them.")


def offer_packages(problem: str, packages: list[str], agreed: bool) -> None:
    """Installs Debian packages if the user agrees, or else raises InputError with how to."""
    say(problem)
    advice = system_check.install_advice(packages)
    sudo = [] if system_check.is_root() else ["sudo"]
    if not all(shutil.which(program) for program in [*sudo, "apt-get"]):
        raise InputError(advice)
    if not agreed and not confirm(f"Install {' '.join(packages)} with {' '.join([*sudo, 'apt-get'])}?"):
        raise InputError(f"{advice}\nOr run this again with --yes.")
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    # One unreachable source fails the update, while the packages may still be there.
    succeeds(*apt, "update")
    if not succeeds(*apt, "install", "--yes", "--no-install-recommends", *packages):
        raise InputError(f"apt-get failed. {advice}")


def confirm(question: str) -> bool:
    if sys.stdin is None or not sys.stdin.isatty():
        return False
    print(f"{question} [Y/n] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    return answer != "" and answer.strip().lower() in ("", "y", "yes")


def run_tabletop(arguments: list[str]) -> int:
    script = f'"{sys.argv[0]}"' if " " in sys.argv[0] else sys.argv[0]
    os.environ[system_check.COMMAND_VARIABLE] = f"{'py' if os.name == 'nt' else 'python3'} {script}"
    # -P keeps the user's own files in the current folder from shadowing modules.
    return hand_over(["-P", "-m", "tabletop", *arguments])


def run_tests(arguments: list[str]) -> int:
    arguments = [absolute_if_test(argument) for argument in arguments]
    chosen = any(
        argument.startswith(("-n", "--numprocesses")) or "xdist" in argument for argument in arguments
    )
    workers = [] if chosen else ["-n", "auto", "--maxprocesses", "4", "--dist", "worksteal"]
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    # Many tests start processes, and each would compile the whole app again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.chdir(ROOT)
    return hand_over(["-m", "pytest", *workers, *arguments])


def absolute_if_test(argument: str) -> str:
    """pytest runs from the checkout, while a test's path is typed from wherever the user is."""
    name, separator, test = argument.partition("::")
    path = Path(name).resolve()
    is_test = Path.cwd() != ROOT and path.is_relative_to(ROOT / "tests") and path.exists()
    return f"{path}{separator}{test}" if is_test else argument


def hand_over(arguments: list[str]) -> int:
    command = [str(PYTHON), *arguments]
    # Windows has no true exec: its caller would stop waiting, and lose the exit status.
    if os.name != "nt":
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
