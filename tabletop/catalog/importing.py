"""Imports a game folder's code, and reports its mistakes by file and line."""

import contextlib
import hashlib
import importlib
import importlib.util
import os
import sys
import traceback
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

import tabletop.games
from tabletop.errors import InputError


def import_game(folder: Path, bundled: bool) -> ModuleType:
    with blaming_code_in(folder):
        if bundled:
            return importlib.import_module(f"{tabletop.games.__name__}.{folder.name}")
        name = f"{tabletop.games.__name__}.user_{hashlib.sha256(os.fsencode(folder)).hexdigest()[:12]}"
        return sys.modules.get(name) or _import_as(name, folder)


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
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f"{f.filename}:{f.lineno}" for f in frames if Path(f.filename).is_relative_to(folder)]
        raise InputError(f"{lines[-1] if lines else folder}: {type(error).__name__}: {error}") from error


def _import_as(name: str, folder: Path) -> ModuleType:
    file = folder / "__init__.py"
    spec = importlib.util.spec_from_file_location(name, file, submodule_search_locations=[str(folder)])
    if not file.is_file() or spec is None or spec.loader is None:
        raise InputError(f"{folder}: This game has no __init__.py. Add one that defines RULES and LOOK.")
    importlib.invalidate_caches()
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        # Forget the half-made package, so that the next try reads the mended files.
        for loaded in [loaded for loaded in sys.modules if f"{loaded}.".startswith(f"{name}.")]:
            del sys.modules[loaded]
        raise
    return module
