import json
import shutil
from typing import NamedTuple

import pytest

from tabletop.catalog import trust
from tabletop.cli import main
from tests.sample_games import DUEL


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def tabletop(capsys, tabletop_home, tmp_path, monkeypatch):
    """Runs the command in an empty folder, with Duel installed."""
    shutil.copytree(DUEL, tabletop_home / "games" / "duel")
    trust.grant(tabletop_home / "games" / "duel")
    monkeypatch.chdir(tmp_path)
    return lambda *words: Result(main([str(word) for word in words]), *capsys.readouterr())
