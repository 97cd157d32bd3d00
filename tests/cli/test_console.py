"""The command in a process of its own, with awkward consoles."""

import json
import os
import subprocess
import sys

import pytest

from tests.sample_games import DUEL


def run(*words, stdout=subprocess.PIPE, **environment):
    command = [sys.executable, "-m", "tabletop", *map(str, words)]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, env=os.environ | environment)


@pytest.mark.long
def test_a_console_that_cannot_encode_a_name(tmp_path):
    (tmp_path / "variant.yaml").write_text("game: duel\ncards: {jab: {name: 突き}}", encoding="utf-8")
    words = "cards", DUEL, "--variant", tmp_path
    text = run(*words, PYTHONIOENCODING="ascii")
    assert (text.returncode, text.stderr) == (0, b"")
    assert json.loads(run(*words, "--json", PYTHONIOENCODING="ascii").stdout)[0]["name"] == "突き"


@pytest.mark.long
@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe as another error")
def test_a_reader_that_has_gone_away():
    reading, writing = os.pipe()
    os.close(reading)
    result = run("cards", DUEL, stdout=writing)
    os.close(writing)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.long
def test_simulate_with_workers_loads_no_qt():
    result = run("simulate", DUEL, "--games", 4, "--jobs", 2, "--json", PYTHONPROFILEIMPORTTIME="1")
    assert json.loads(result.stdout)["errors"] == 0
    assert b"PySide6" not in result.stderr
