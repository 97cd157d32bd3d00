"""Whatever the app's small JSON files hold, games are listed and played."""

import copy
import json

import pytest

from tabletop.authoring.links import follow_link, import_cards, link_of
from tabletop.authoring.notices import notices
from tabletop.authoring.origins import Origin
from tabletop.catalog import BrokenFolder, find_game, list_games, trust
from tabletop.cli import main
from tabletop.storage.settings import note_recent, note_variant, read_settings

WRONG = [None, True, 7, 1e999, "", "x", "\0", "\ud800", [], [None], {}, {"\0": None}, {"x": "x"}]
NOT_JSON = [b"", b"{", b"\xff\xfe\xfd", b"\0" * 40, b"[" * 100_000, b"9" * 5000]


def mangled(value):
    """With each part in turn wrong, or missing."""
    yield from WRONG
    for key in value if isinstance(value, dict) else ():
        yield {other: part for other, part in value.items() if other != key}
        yield from (copy.deepcopy(value) | {key: part} for part in mangled(value[key]))


def damaging(file):
    for data in (*NOT_JSON, *(json.dumps(each).encode() for each in mangled(json.loads(file.read_bytes())))):
        file.write_bytes(data)
        yield data


@pytest.fixture
def game(tmp_path):
    (tmp_path / "cards.csv").write_text("name,qty\nOwl,2\n")
    import_cards(Origin(tmp_path / "cards.csv", {"qty": "copies"}), tmp_path / "game")
    return find_game(tmp_path / "game")


@pytest.mark.long
def test_a_damaged_link_leaves_the_cards_and_says_so(game, tabletop_home):
    [file] = (tabletop_home / "links").iterdir()
    for data in damaging(file):
        follow_link(game.path)
        assert game.load().value.cards["owl"].copies == 2, data
        assert link_of(game.path) or str(file) in notices(game, None)[0], data


def test_the_advice_for_a_link_that_holds_null_mends_it(game, tabletop_home, tmp_path, capsys):
    [file] = (tabletop_home / "links").iterdir()
    file.write_text("null")
    assert main(["cards", str(game.path)]) == 0
    assert f'tabletop import SOURCE --out "{game.path}"' in capsys.readouterr().err
    assert main(["import", str(tmp_path / "cards.csv"), "--out", str(game.path)]) == 0
    assert link_of(game.path) and not notices(game, None)


def test_a_damaged_list_of_folders_trusts_nothing_new_and_says_so(game):
    trust.remember(game.path)
    for data in damaging(trust.list_file()):
        listed = list_games()
        told = any(isinstance(each, BrokenFolder) and "folders.json" in each.message for each in listed)
        assert game in listed or told or json.loads(data)["folders"] == {}, data
        assert not trust.is_granted(game.path) or b"true}" in data


def test_a_damaged_list_of_folders_is_kept_when_it_is_replaced(game, tabletop_home):
    trust.list_file().write_text('{"folders": {"/my/game": true,}}')
    trust.grant(game.path)
    assert trust.is_granted(game.path) and not trust.problem()
    assert "/my/game" in (tabletop_home / "folders.damaged.json").read_text()


def test_damaged_settings_name_no_impossible_path(tabletop_home, tmp_path):
    note_recent(tmp_path)
    note_variant("duel", tmp_path)
    for _ in damaging(tabletop_home / "settings.json"):
        settings = read_settings()
        assert all(path.isprintable() for path in (*settings.recent, *settings.variants.values()))


def test_damaged_settings_are_kept_when_they_are_replaced(tabletop_home, tmp_path):
    note_recent(tmp_path)
    (tabletop_home / "settings.json").write_text('{"keys": {"undo": "U",}}')
    note_recent(tmp_path)
    assert read_settings().recent == [str(tmp_path)]
    assert '"undo": "U"' in (tabletop_home / "settings.damaged.json").read_text()


def test_a_damaged_record_of_a_change_is_cleared_away(game, tabletop_home):
    file = tabletop_home / ".0123456789abcdef.change"
    lines = [json.dumps(each).encode() for wrong in WRONG for each in (wrong, ["write", wrong])]
    for data in (*NOT_JSON, *lines):
        file.write_bytes(data + b'\n["commit", "commit"]\n')
        assert game.load() and not file.exists(), data
