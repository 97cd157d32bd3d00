"""Playing on a Dask cluster. Each of its workers needs this app, at the same version."""

import contextlib
import importlib
from collections.abc import Iterator
from typing import Final

from tabletop.errors import InputError
from tabletop.lab.batch import Crew

_CONNECT_SECONDS: Final = 10


@contextlib.contextmanager
def cluster_crew(address: str) -> Iterator[Crew]:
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
    with client:
        threads = max(1, sum(client.nthreads().values()))
        yield Crew(threads, lambda _: client.get_executor(pure=False))
