import json
import shutil
from pathlib import Path

import pytest

from tabletop.storage.lessons import lesson_states, note_finished

FIXTURES = Path(__file__).parent.parent / "fixtures" / "lessons-format-1"


@pytest.fixture
def file(tabletop_home):
    tabletop_home.mkdir(exist_ok=True, parents=True)
    return tabletop_home / "lessons.json"


def test_a_stored_file_is_read_and_added_to(file):
    shutil.copy(FIXTURES / "lessons.json", file)
    note_finished("ferox", "natives")
    states = lesson_states("ferox", ["crew", "cards", "natives"])
    assert states == {"crew": "done", "cards": "new", "natives": "done"}
    assert lesson_states("raiders", ["journey"]) == {"journey": "done"}


def test_what_a_newer_version_stored_is_kept(file):
    file.write_text('{"format": 2, "done": {}, "stars": 3}')
    note_finished("ferox", "crew")
    assert json.loads(file.read_text()) == {"format": 2, "done": {"ferox": ["crew"]}, "stars": 3}


@pytest.mark.parametrize("text", ["{", "[]", '{"done": {"ferox": "crew"}}', '{"done": {"ferox": [1]}}'])
def test_a_damaged_file_is_put_aside(file, text):
    file.write_text(text)
    assert lesson_states("ferox", ["crew"]) == {"crew": "new"}
    note_finished("ferox", "crew")
    assert lesson_states("ferox", ["crew"]) == {"crew": "done"}
    assert file.with_suffix(".damaged.json").read_text() == text
