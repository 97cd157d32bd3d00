import re

import pytest

from tabletop import api
from tabletop.catalog import find_game
from tabletop.conformance import covering_setups, run_suite
from tabletop.lab.record import play_game
from tests.manual import checks, inventory
from tests.manual.checks import Page
from tests.manual.inventory import ROOT

PAGES = sorted(
    path
    for path in inventory.paths()
    if path.endswith(".md") and (path.startswith("docs/") or "/" not in path)
)
# What a page names that is not ours: other programs' words, and examples.
NOT_OURS = {
    "docs/contributors/benchmarks.md": {"env.step"},
    "docs/contributors/packaging.md": {"icuuc.dll", "makensis.exe", "HKEY_CLASSES_ROOT"},
    "docs/contributors/saves.md": {"NAME.tabletop.bak", "game.tabletop"},
    "docs/designers/art-and-sound.md": {"art/ID.svg", "art/side-ID.svg"},
    "docs/designers/lessons.md": {"lesson.yaml"},
    "docs/designers/own-games.md": {"back.png", "art/ID.svg", "Joker"},
    "docs/designers/playtesting.md": {"call.attack"},
    "docs/designers/writing-a-game.md": {"art/slide.svg"},
    "docs/players/installing.md": {"More info", "Run anyway", "Open Anyway"},
}


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.long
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


@pytest.mark.long
def test_a_game_for_three_that_was_written_from_the_guide_passes_too():
    game = find_game(ROOT / "tests" / "sample_games" / "market")
    setups = covering_setups(game, game.load())
    assert run_suite(setups, 2, processes=False) == []
    record = play_game(setups[0], ["normal"] * 3, 1, tracks=True)
    assert record.outcome.winners and any(fate.played for fate in record.cards)


@pytest.mark.parametrize("path", PAGES)
def test_what_a_page_names_exists(path):
    found, foreign = checks.mistakes(Page(path)), NOT_OURS.get(path, set())
    assert {words: kind for words, kind in found.items() if words not in foreign} == {}
    assert foreign <= set(found), "NOT_OURS excuses something that needs no excuse"


@pytest.mark.parametrize(
    ("kind", "right", "wrong"),
    [
        ("links", "[a](content.md)", "[a](contents.md)"),
        ("links", "[a](content.md#variants)", "[a](content.md#variant)"),
        ("links", "# A title\n[a](#a-title)", "# A title\n[a](#title)"),
        ("links", "![a](../images/free.png)", "![a](images/free.png)"),
        ("files", "`tabletop/engine/match.py`", "`tabletop/match.py`"),
        ("files", "`bot/appraisal.py`", "`bot/appraise.py`"),
        ("files", "`rules/ferox/content/`", "`rules/content/`"),
        ("files", "`settings.json`", "`preferences.json`"),
        ("names", "`Look.card`", "`Look.deck_card`"),
        ("names", "`CardRules.heuristic`", "`CardLook.heuristic`"),
        ("names", "`engine.forks.Forks`", "`bots.forks.Forks`"),
        ("names", "`engine.match.Match.answer`", "`engine.match.Match.reply`"),
        ("names", "`game.reveal()`", "`game.unveil()`"),
        ("names", "`Narration`", "`Narrations`"),
        ("names", "`worth_searching`", "`worth_a_search`"),
        ("names", "`TABLETOP_HOME`", "`TABLETOP_DATA`"),
        ("api_tables", "# Any game\n| `Rules` | |", "# Any game\n| `Match` | |"),
        ("api_tables", "# Dealer\n| `say` | |", "# Dealer\n| `worth` | |"),
        ("api_tables", "# Dealer\n| `roll(sides, seat)` | |", "# Dealer\n| `roll(faces, seat)` | |"),
        ("api_tables", "# Dealer\n| `roll(sides, seat)` | |", "# Dealer\n| `roll(seat, sides)` | |"),
        ("commands", "`tabletop simulate GAME`", "`tabletop simulation GAME`"),
        ("commands", "```\ntabletop check x --games 2\n```", "```\ntabletop check x --jobs 2\n```"),
        ("commands", "`python3 run.py --yes games --json`", "`python3 run.py --yes games --xml`"),
        ("commands", "`new --from GAME`", "`new --game GAME`"),
        ("commands", "`python benchmarks/speed.py`", "`python benchmarks/sped.py`"),
        ("commands", "`python benchmarks/speed.py --rounds 2`", "`python benchmarks/speed.py --afresh`"),
        ("commands", "`python -m benchmarks.monkey`", "`python -m benchmarks.ape`"),
        ("commands", "`pytest tests/test_docs.py::page`", "`pytest tests/test_docs.py::leaf`"),
        ("flags", "# Export\n`--bleed`", "# Export\n`--blood`"),
        ("flags", "# simulate\n`--jobs J`", "# simulate\n`--bleed`"),
        ("labels", "**Playtest lab**", "**Playtest laboratory**"),
        ("labels", "**Menu > Concede…**", "**Menu > Resign…**"),
        ("keys", "**Redo** (Ctrl+Shift+Z)", "**Redo** (Ctrl+Y)"),
        ("keys", "**Hint** (H)", "**Hint** (I)"),
        ("keys", "**Copy list** (Ctrl+C)", "**Copy list** (Ctrl+V)"),
        ("keys", "Press Ctrl+T or F10.", "Press Ctrl+K or F10."),
    ],
)
def test_a_planted_mistake_is_caught(kind, right, wrong):
    assert checks.mistakes(Page("docs/designers/api.md", right)) == {}
    assert kind in checks.mistakes(Page("docs/designers/api.md", wrong)).values()


def test_the_index_lists_every_page():
    listed = {f"docs/{link}" for link in re.findall(r"\]\(([^)#]+)", page("README.md"))}
    assert {path for path in PAGES if path.startswith("docs/")} - listed == {"docs/README.md"}


def test_the_command_line_page_names_every_command_and_flag():
    text, commands = page("designers/command-line.md"), checks.command_flags()
    assert [name for name in commands if f"`tabletop {name}" not in text] == []
    assert set().union(*commands.values()) - set(checks.FLAG.findall(text)) == {"-h"}
