"""Imports a game folder's code, and reports its mistakes by file and line."""

import contextlib
import hashlib
import importlib
import importlib.util
import os
import sys
import traceback
from collections.abc import Iterable, Iterator
from pathlib import Path
from types import ModuleType

import tabletop.games
from tabletop.catalog import watchdog
from tabletop.engine.mistakes import Mistake
from tabletop.engine.tape import TapeMismatch
from tabletop.errors import InputError

# For each user's game, what its files held when they were imported.
_SOURCES: dict[str, dict[str, object]] = {}


def import_game(folder: Path, bundled: bool) -> ModuleType:
    watchdog.start()
    with blaming_code_in(folder):
        if bundled:
            return importlib.import_module(f"{tabletop.games.__name__}.{folder.name}")
        return sys.modules.get(_module_name(folder)) or _import_as(_module_name(folder), folder)


def is_loaded(folder: Path) -> bool:
    return _module_name(folder) in sys.modules


def _module_name(folder: Path) -> str:
    return f"{tabletop.games.__name__}.user_{hashlib.sha256(os.fsencode(folder)).hexdigest()[:12]}"


def _unload(name: str) -> dict[str, ModuleType]:
    return {
        loaded: sys.modules.pop(loaded) for loaded in list(sys.modules) if f"{loaded}.".startswith(f"{name}.")
    }


def _stamps(files: Iterable[str]) -> dict[str, object]:
    return {file: os.path.exists(file) and Path(file).read_bytes() for file in files}  # noqa: PTH110


@contextlib.contextmanager
def fresh_code(folder: Path, *, anyway: bool = False) -> Iterator[bool]:
    """Forgets a user's game's code if it has been edited, and says so. An error brings the old code back."""
    name = _module_name(folder)
    read = _SOURCES.get(name, {})
    edited = _stamps(read) != read or (anyway and bool(read))
    old = _unload(name) if edited else {}
    try:
        yield edited
    except BaseException:
        if edited:
            _unload(name)
            sys.modules.update(old)
            _SOURCES[name] = read
        raise


@contextlib.contextmanager
def blaming_code_in(folder: Path) -> Iterator[None]:
    """Turns whatever a game's code raises into an InputError that names its innermost line."""
    try:
        yield
    except InputError:
        raise
    except SyntaxError as error:
        raise InputError(
            f"{error.filename or folder}:{error.lineno or 1}: SyntaxError: {error.msg}"
        ) from error
    except watchdog.GAME_ERRORS as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f"{f.filename}:{f.lineno}" for f in frames if Path(f.filename).is_relative_to(folder)]
        place = f" ({error.place})" if isinstance(error, Mistake) and error.place else ""
        raise InputError(f"{lines[-1] if lines else folder}: {watchdog.cause_of(error)}{place}") from error


def _import_as(name: str, folder: Path) -> ModuleType:
    file = folder / "__init__.py"
    spec = importlib.util.spec_from_file_location(name, file, submodule_search_locations=[str(folder)])
    if not file.is_file() or spec is None or spec.loader is None:
        raise InputError(f"{folder}: This game has no __init__.py. Add one that defines RULES and LOOK.")
    importlib.invalidate_caches()
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    # Cached bytecode goes by the second, so it could hide an edit.
    usual, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        spec.loader.exec_module(module)
    except BaseException:
        # Forget the half-made package, so that the next try reads the mended files.
        _unload(name)
        raise
    finally:
        sys.dont_write_bytecode = usual
    own = (
        getattr(each, "__file__", None)
        for key, each in list(sys.modules.items())
        if f"{key}.".startswith(f"{name}.")
    )
    _SOURCES[name] = _stamps(filter(None, own))
    return module


def likeliest_line(error: BaseException) -> str:
    """The innermost line of a game's own code that an error passed through, or else of any code."""
    if isinstance(error, Mistake) and error.place is not None:
        return error.place
    frames = list(traceback.walk_tb(error.__traceback__))
    own = [
        each
        for each in frames
        if each[0].f_globals.get("__name__", "").startswith(f"{tabletop.games.__name__}.")
    ]
    return "".join(
        f"{Path(frame.f_code.co_filename).name}, line {line}" for frame, line in (own or frames)[-1:]
    )


def describe_error(error: BaseException) -> str:
    """One line that says what was raised, and where."""
    if isinstance(error, TapeMismatch):
        return f"an answer was not among the options ({error})"
    place = likeliest_line(error)
    return f"{watchdog.cause_of(error)}{place and f' ({place})'}"
