import re
from pathlib import Path

from tabletop import api
from tabletop.catalog import find_game
from tabletop.conformance import covering_setups, run_suite
from tabletop.lab.record import play_game

ROOT = Path(__file__).parent.parent


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_guides_game_passes_the_suite_and_its_bot_beats_random(tmp_path):
    manifest, cards = re.findall(r"```yaml\n(.*?)```", page("designers/writing-a-game.md"), re.DOTALL)
    (tmp_path / "content").mkdir()
    (tmp_path / "game.yaml").write_text(manifest)
    (tmp_path / "content" / "cards.yaml").write_text(cards)
    (tmp_path / "__init__.py").write_text(
        "\n".join(re.findall(r"```python\n(.*?)```", page("designers/writing-a-game.md"), re.DOTALL))
    )
    game = find_game(tmp_path)
    setups = covering_setups(game, game.load())
    assert run_suite(setups, 4, processes=False) == []
    assert (
        sum(play_game(setups[0], ["normal", "random"], seed).outcome.winners == (0,) for seed in range(30))
        > 20
    )


def test_the_reference_names_the_whole_api():
    assert [name for name in api.__all__ if not re.search(rf"`{name}[`(]", page("designers/api.md"))] == []


def test_every_link_between_pages_leads_somewhere():
    for file in (ROOT / "README.md", *(ROOT / "docs").rglob("*.md")):
        for target, anchor in re.findall(r"\]\(([\w./-]+)(?:#([\w-]+))?\)", file.read_text(encoding="utf-8")):
            assert (file.parent / target).exists(), f"{file.name}: {target}"
            if anchor:
                headings = re.findall(
                    r"^#+ (.*)", (file.parent / target).read_text(encoding="utf-8"), re.MULTILINE
                )
                assert anchor in [
                    re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings
                ], f"{file.name}: {anchor}"


def test_a_game_for_three_that_was_written_from_the_guide_passes_too():
    game = find_game(ROOT / "tests" / "sample_games" / "market")
    setups = covering_setups(game, game.load())
    assert run_suite(setups, 2, processes=False) == []
    record = play_game(setups[0], ["normal"] * 3, 1, tracks=True)
    assert record.outcome.winners and any(fate.played for fate in record.cards)
