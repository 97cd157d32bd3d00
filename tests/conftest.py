import os

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"


@pytest.fixture(autouse=True)
def tabletop_home(tmp_path_factory, monkeypatch):
    """Keeps every test out of the real data folder."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TABLETOP_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def qapp_cls():
    from tabletop.ui.mac import Application

    return Application


@pytest.fixture
def impatient(monkeypatch):
    """Stops a game's endless loop sooner."""
    monkeypatch.setattr("tabletop.engine.mistakes.PATIENCE", 1.0)
