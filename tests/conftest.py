import gc
import math
import os
import tempfile
from pathlib import Path

import pytest

from tests.caching import Cache

os.environ["QT_QPA_PLATFORM"] = "offscreen"
# No test listens on a real network.
os.environ["TABLETOP_HOST_ADDRESS"] = "127.0.0.1"

QUICK = "not long"
CACHE = Cache()
CACHE.install()
# At its usual pace, the garbage collector takes an eighth of the run.
gc.set_threshold(50_000, 20, 20)


def pytest_addoption(parser):
    parser.addoption("--all", action="store_const", dest="markexpr", const="", help="run the long tests too")


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(config, items):
    """Leaves out the long tests, unless they are all that a path or -k has chosen."""
    if config.option.markexpr != QUICK or QUICK in config.invocation_params.args:
        return (yield)
    config.option.markexpr = ""
    yield
    long = [item for item in items if item.get_closest_marker("long")]
    if len(long) < len(items):
        config.hook.pytest_deselected(items=long)
        items[:] = [item for item in items if not item.get_closest_marker("long")]
    return None


@pytest.fixture(scope="session", autouse=True)
def whole_run():
    # What is imported lasts to the end, so the garbage collector need not look at it again.
    gc.freeze()
    yield
    assert CACHE.is_unchanged(), "A test changed content that the others share."


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def tabletop_home(homes, monkeypatch):
    """Keeps every test out of the real data folder."""
    # pytest's own numbered folders get slower with each one made.
    home = Path(tempfile.mkdtemp(dir=homes))
    monkeypatch.setenv("TABLETOP_HOME", str(home))
    return home


@pytest.fixture(autouse=True)
def no_sound_device(monkeypatch):
    """Keeps every test off the real speakers."""
    monkeypatch.setattr("tabletop.audio.speaker.SPEAKER._missing_until", math.inf)


@pytest.fixture(scope="session")
def qapp_cls():
    from tabletop.ui.mac import Application

    return Application


@pytest.fixture
def impatient(monkeypatch):
    """Stops a game's endless loop sooner."""
    monkeypatch.setattr("tabletop.engine.mistakes.PATIENCE", 1.0)
