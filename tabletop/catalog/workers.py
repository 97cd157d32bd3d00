"""Worker processes, and how a set-up reaches them."""

import json
import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import lru_cache
from typing import Final, Self

import attrs

from tabletop.catalog import Setup, find_game, prepare_with
from tabletop.content import restore_content

# The most that Windows allows in one pool.
MOST_JOBS: Final = 61


@attrs.frozen
class Recipe:
    """A set-up as plain data. It carries the content, so editing a file during a run changes nothing."""

    folder: str
    content: str
    options: tuple[tuple[str, str], ...]

    @classmethod
    def of(cls, setup: Setup) -> Self:
        # A bundled game goes by id, since another machine keeps it somewhere else.
        folder = setup.folder.id if setup.folder.bundled else str(setup.folder.path.resolve())
        return cls(folder, json.dumps(setup.content.stored()), tuple(setup.options.items()))


@lru_cache(maxsize=128)
def follow(recipe: Recipe) -> Setup:
    folder = find_game(recipe.folder)
    stored = json.loads(recipe.content)
    return prepare_with(
        folder, restore_content(stored, folder.rules_class().content_type), dict(recipe.options)
    )


def process_pool(jobs: int) -> Executor:
    # Spawning works on every system and in a frozen app, and is safe in a process that runs Qt.
    return ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), initializer=start_worker)


def stop_pool(executor: Executor) -> None:
    """At once, since a game that is under way may take minutes."""
    # Python has no public way to do this before 3.14.
    for process in list((getattr(executor, "_processes", None) or {}).values()):
        process.kill()
    executor.shutdown(wait=isinstance(executor, ProcessPoolExecutor))


def start_worker() -> None:
    # A game's own prints must not end up in the JSON, and Ctrl+C is for the parent to handle.
    sys.stdout = sys.stderr
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed has no chance to stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
