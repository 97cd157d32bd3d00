"""Whole games from the page alone. Variants keep the two longest short."""

import re

import pytest
import yaml

from tabletop.paths import RULES_DIR
from tests.page.players import Dragger, Tapper, play

# Many small screens at once are slow enough without dense pixels.
PLAIN = {"device_scale_factor": 1}


def content_of(game, section):
    return yaml.safe_load((RULES_DIR / game / "content" / f"{section}.yaml").read_text(encoding="utf-8"))[
        section
    ]


def variant(folder, game, **content):
    (folder / "variant.yaml").write_text(yaml.safe_dump({"game": game, **content}))
    return "--variant", str(folder)


def guides_game(folder):
    guide = (RULES_DIR.parent / "docs/designers/writing-a-game.md").read_text(encoding="utf-8")
    manifest, cards = re.findall(r"```yaml\n(.*?)```", guide, re.DOTALL)
    (folder / "content").mkdir()
    (folder / "game.yaml").write_text(manifest)
    (folder / "content" / "cards.yaml").write_text(cards)
    (folder / "__init__.py").write_text("\n".join(re.findall(r"```python\n(.*?)```", guide, re.DOTALL)))
    return folder


def play_by_taps(table, phone, **options):
    """The first time that each question comes up, its every move must be in reach, and large enough."""
    players = [Tapper(phone(**PLAIN | options), url, seed) for seed, url in enumerate(table.seats.values())]
    asked = set()

    def check(player):
        question = re.sub(r"\b[A-Z]\w+|\d+", "", player.screen["text"])
        player.check_sizes()
        if question not in asked and player.check_reach():
            asked.add(question)

    play(players, each_move=check)
    assert all(player.over and player.moves for player in players)


def test_ferox_on_two_phones(host, phone, tmp_path):
    crew = {name: {"hp": 1} for name in content_of("ferox", "crew")}
    frail = variant(tmp_path, "ferox", crew=crew, numbers={"middle_encounters": 0})
    play_by_taps(host("ferox", "remote,remote", *frail), phone)


def test_terrorscape_on_four_phones(host, phone, tmp_path):
    # The night lasts as long as there are things to discover.
    items = {
        name: {"discover": int(place < 6)} for place, name in enumerate(content_of("terrorscape", "items"))
    }
    brief = variant(tmp_path, "terrorscape", items=items)
    play_by_taps(host("terrorscape", "remote,remote,remote,remote", *brief), phone)


def test_feralis_on_a_small_phone(host, phone):
    play_by_taps(host("feralis", "remote,easy", seed=2), phone, viewport={"width": 360, "height": 620})


def test_feralis_for_four_on_a_phone(host, phone, tmp_path):
    brief = variant(tmp_path, "feralis", house_rules={"team_life": 8})
    play_by_taps(host("feralis", "easy,easy,remote,easy", "--option", "players=4", *brief, seed=2), phone)


def test_raiders_on_a_phone_on_its_side(host, phone):
    play_by_taps(host("raiders", "remote", seed=2), phone, viewport={"width": 844, "height": 390})


def test_the_guides_game_on_a_phone(host, phone, tmp_path):
    play_by_taps(host(guides_game(tmp_path), "remote,easy"), phone)


@pytest.mark.parametrize(("game", "seats"), [("feralis", "remote,easy"), ("raiders", "remote")])
def test_a_laptop_plays_by_dragging(host, laptop, game, seats):
    player = Dragger(laptop(**PLAIN), host(game, seats, seed=2).seat())
    play([player])
    assert player.over and player.drags
