"""Playing on a Dask cluster. Each of its workers needs this app, at the same version."""

import contextlib
import importlib
import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from typing import Any, Final

from tabletop.errors import InputError
from tabletop.lab.batch import Crew, CutShort
from tabletop.pieces.phrases import counted

# How long to wait for a first or a returning worker, or for a silent scheduler.
WAIT_SECONDS: Final = 30
_CONNECT_SECONDS: Final = 10
_CHECK_EVERY_SECONDS: Final = 0.5


@contextlib.contextmanager
def cluster_crew(
    address: str, wait: int = WAIT_SECONDS, say: Callable[[str], object] = print
) -> Iterator[Crew]:
    """`say` is told when a wait for workers begins."""
    try:
        distributed = importlib.import_module("distributed")
    except ImportError:
        raise InputError(
            "--scheduler needs Dask. Install this app with pip, with its 'dask' extra."
        ) from None
    try:
        client = distributed.Client(address, timeout=_CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot reach a Dask scheduler at {address}: {error}") from error
    # It would bury our own message about a lost scheduler under tracebacks.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    with client:
        cluster = _Cluster(client, address, wait, say)
        yield Crew(max(1, cluster.threads()), cluster.hire, check=cluster.check)


class _Cluster:
    """Watches a cluster, since Dask itself would wait for ever for a worker or an answer."""

    def __init__(self, client: Any, address: str, wait: int, say: Callable[[str], object]) -> None:
        self._client, self._wait, self._say = client, wait, say
        self._name, self._patience = f"The Dask scheduler at {address}", counted(wait, "second")
        # Dask connects afresh to a scheduler that is restarted, but the games that were sent are gone.
        self._connection = client.scheduler_comm
        self._checked = time.monotonic()
        self._empty_since: float | None = None

    def hire(self, jobs: int) -> Executor:
        executor: Executor = self._client.get_executor(pure=False)
        return executor

    def threads(self) -> int:
        try:
            threads: int = sum(self._client.nthreads(callback_timeout=self._wait).values())
        except OSError as error:
            # The question may find the connection closed before the client itself has noticed.
            self._check_connection(
                lost=isinstance(error, importlib.import_module("distributed.comm").CommClosedError)
            )
            raise CutShort(f"{self._name} has not answered for {self._patience}.") from error
        if threads:
            self._empty_since = None
        elif self._empty_since is None:
            self._empty_since = time.monotonic()
            self._say(f"{self._name} has no workers. Waiting up to {self._patience} for one.")
        return threads

    def check(self) -> None:
        self._check_connection()
        if time.monotonic() - self._checked >= _CHECK_EVERY_SECONDS:
            self.threads()
            self._checked = time.monotonic()
            if self._empty_since is not None and self._checked - self._empty_since >= self._wait:
                raise CutShort(f"{self._name} has had no workers for {self._patience}.")

    def _check_connection(self, lost: bool = False) -> None:
        if lost or self._client.status != "running" or self._client.scheduler_comm is not self._connection:
            raise CutShort(f"{self._name} stopped, or the connection to it was lost.")
