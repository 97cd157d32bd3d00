"""Matches saved when Fierce reached only enemies. In each, it once passed over its owner's Defender."""

from pathlib import Path

import attrs
import pytest
from tabletop.games.feralis import questions as q

from tabletop.controller.playtest import Playtest
from tabletop.controller.referee import Referee
from tabletop.storage import read_save, write_save
from tabletop.storage.plain import digest, pack

from .fixture import do, skill
from .harness import Play, position

FIXTURES = Path(__file__).parents[2] / "fixtures" / "feralis-format-1"
# Digests of the tapes at each save and its bookmarks, from the release that wrote it.
TAPES = {
    "journal": {"saved": "b26eb78563aa45cf", "early": "5ee0a0554b5b4bae", "late": "40a0e4d5d7bb91f6"},
    "bookmarks": {"saved": "65861eed617b3134", "early": "b40b13d65cd16b5b", "late": "0509496890656e98"},
    "long-journal": {"saved": "3a4756f109ee98a5", "early": "328475f9cce82947", "late": "377664ab3a39afc7"},
}


def tapes(game):
    return digest([pack(segment.tape) for segment in game.match.segments])


@pytest.mark.parametrize("name", TAPES)
def test_it_opens_whole_and_its_bookmarks_outlast_another_save(name, tmp_path):
    game = read_save(FIXTURES / f"{name}.tabletop")
    assert (game.notice, tapes(game)) == ("", TAPES[name]["saved"])
    write_save(game, tmp_path / "again.tabletop")
    game = read_save(tmp_path / "again.tabletop")
    for bookmark in ("late", "early"):
        Playtest(Referee(game)).go_to(bookmark)
        assert tapes(game) == TAPES[name][bookmark]


def test_such_a_match_says_why_your_own_defender_stays():
    new = position({"rouse": skill(do("fierce"))}, skills="rouse", field="a!", them={"field": "b!"})
    old = Play(new.rules, attrs.evolve(new.state, fierce_on_allies=False))
    old.match.answer((q.SKILL, old.handle("rouse")))
    assert "older rule" in old.refusal("a")


def test_a_new_match_has_the_new_rule():
    assert position().rules.new_state().fierce_on_allies
