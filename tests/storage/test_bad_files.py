import gzip
import json
import shutil

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tabletop.catalog import find_game
from tabletop.engine.segment import Checkpoint
from tabletop.errors import InputError
from tabletop.storage import read_save
from tabletop.storage.document import checksum
from tabletop.storage.files import from_bytes, to_bytes
from tests.marks import long_but
from tests.sample_games import DUEL, SANDBOX
from tests.storage.bad_files import BAD_FILES, SAVE

FOLDER = find_game(DUEL)


def to_document(game):
    return json.loads(gzip.decompress(to_bytes(game)))


def forged(document):
    """As a careful forger would write it, with the checksum mended."""
    return json.dumps(document | {"checksum": checksum(document)}).encode()


@pytest.mark.parametrize("name", long_but(BAD_FILES.keys() - {"bomb"}, BAD_FILES))
def test_a_bad_file_is_refused_by_name_with_the_reason(name, path):
    make, reason = BAD_FILES[name]
    path.write_bytes(make())
    with pytest.raises(InputError, match=reason) as refusal:
        read_save(path, FOLDER)
    assert str(path) in str(refusal.value)


def test_a_missing_file_or_a_folder_is_refused(path):
    with pytest.raises(InputError, match="Cannot read"):
        read_save(path)
    with pytest.raises(InputError, match="not a Feral Tabletop save"):
        read_save(path.parent)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_that_was_only_unpacked_and_reformatted_opens(encoding):
    text = json.dumps(json.loads(gzip.decompress(SAVE)), indent=2).replace("\n", "\r\n")
    assert to_bytes(from_bytes(text.encode(encoding), FOLDER)) == SAVE


def test_a_save_cannot_name_a_folder_to_import(game, tmp_path):
    trap = shutil.copytree(DUEL, tmp_path / "trap")
    (trap / "__init__.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w').close()")
    with pytest.raises(InputError, match="not installed"):
        from_bytes(forged(to_document(game) | {"game": str(trap)}))
    assert not (tmp_path / "ran").exists()


def test_a_save_of_another_game_says_so():
    with pytest.raises(InputError, match="a save of 'duel', not of 'sandbox'"):
        from_bytes(SAVE, find_game(SANDBOX))


@pytest.mark.long
def test_a_small_file_cannot_unfold_into_a_huge_history(game):
    document = to_document(game)
    document["segments"][0]["start"][0] = [[[], [0] * 100_000]]
    document["segments"][0]["events"] = [[[[[0], 1]]]] * 100_000
    with pytest.raises(InputError, match="impossibly large"):
        from_bytes(forged(document), FOLDER)


@pytest.mark.long
def test_a_position_that_never_comes_to_a_decision_is_refused(game, impatient):
    state = game.match.state.copy()
    # Duel deals until a card has been drawn, and with full hands none ever is.
    state.handles = 0
    for fencer in state.fencers:
        fencer.hand *= 3
    game.match.segments[-1] = attrs.evolve(game.match.segments[-1], start=Checkpoint(state), tape=())
    with pytest.raises(InputError, match=r"nobody is asked anything.*rules.py, line"):
        from_bytes(to_bytes(game), FOLDER)


@pytest.mark.long
@settings(max_examples=150, deadline=None)
@given(st.randoms(), st.sampled_from([None, -1, 99, 1.5, True, "", "x", [], [[]], {}, {"x": 1}]))
def test_any_forged_value_is_opened_or_refused_without_a_crash(rng, junk):
    document = parent = json.loads(gzip.decompress(SAVE))
    while True:
        key = rng.choice(list(parent) if isinstance(parent, dict) else range(len(parent)))
        if not (parent[key] and isinstance(parent[key], dict | list)) or rng.random() < 0.1:
            break
        parent = parent[key]
    parent[key] = junk
    try:
        game = from_bytes(forged(document), FOLDER)
    except InputError:
        return
    assert game.match.decision or game.match.outcome
