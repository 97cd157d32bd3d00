"""Files are read right however they were saved or typed, and hostile ones are refused."""

import pytest
import yaml

from tabletop.content import parsing
from tabletop.content.files import MAX_FILE_BYTES
from tests.content.sample import CARDS, RULES, Kind, load, problems, write


@pytest.fixture(autouse=True, params=["CSafeLoader", "SafeLoader"])
def either_parser(request, monkeypatch):
    monkeypatch.setattr(parsing, "_LOADER", getattr(yaml, request.param, yaml.SafeLoader))


def test_values_get_their_types_and_cards_keep_their_order(tmp_path):
    value = load(tmp_path).value
    assert list(value.cards) == ["fight", "jimmy_rig", "flee"]
    assert value.cards["jimmy_rig"].kind is Kind.QUICK_ITEM
    assert value.cards["fight"].tags == ("melee", "basic")
    assert value.dice["red"].faces == ("hit", "miss")


SAME_CARDS = {
    **{
        code: CARDS.encode(code)
        for code in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
    },
    "crlf": CARDS.replace("\n", "\r\n").encode(),
    "cr": CARDS.replace("\n", "\r").encode(),
    "decimal": CARDS.replace("cost: 3", "cost: 3.0"),
    "quoted number": CARDS.replace("cost: 3", 'cost: "3"'),
    "choice in words": CARDS.replace("quick-item", "Quick Item"),
    "no-break spaces": CARDS.replace(" ", "\N{NO-BREAK SPACE}"),
    "decomposed accent": CARDS.replace("é", "e\u0301"),
    "fenced": f"```yaml\n{CARDS}```\n",
    "document markers": f"---\n{CARDS}---\n",
}


@pytest.mark.parametrize("form", SAME_CARDS)
def test_the_way_a_file_was_saved_makes_no_difference(tmp_path, form):
    assert load(tmp_path, cards=SAME_CARDS[form]).value == load(tmp_path).value


@pytest.mark.parametrize("name", ["No", "007", "1.10", "Null", "12:30", "2024-01-02", "0x1F"])
def test_a_name_stays_as_typed(tmp_path, name):
    cards = CARDS.replace("Jimmy Rig", name).replace("jimmy_rig", name)
    assert load(tmp_path, cards=cards).value.cards[name].name == name


def test_files_add_to_one_section_and_hidden_files_are_ignored(tmp_path):
    more = "source: user\ncards: {rest: {name: Rest, cost: 09, copies: 0}}"
    write(tmp_path / "game/content", {"more.YML": more, "._cards.yaml": b"\x00\x05"})
    assert load(tmp_path).value.cards["rest"].cost == 9


def test_small_aliases_and_merge_keys_work(tmp_path):
    more = """
        source: user
        cards:
          one: &basic {name: One, cost: 2, copies: 0, tags: &tags [a]}
          two: {<<: *basic, name: Two}
          three: {name: Three, cost: 1, copies: 0, tags: *tags}
    """
    cards = load(tmp_path, more=more).value.cards
    assert (cards["two"].name, cards["two"].cost, cards["three"].tags) == ("Two", 2, ("a",))


@pytest.mark.parametrize(
    ("old", "new", "start", "words"),
    [
        ("cost: 3", "cost: three", "cards.yaml:10: cards.jimmy_rig.cost:", "whole number, but found 'three'"),
        ("cost: 3", "cost: 2.5", "cards.yaml:10: cards.jimmy_rig.cost:", "whole number"),
        ("cost: 3", "cost: 1.000", "cards.yaml:10: cards.jimmy_rig.cost:", "whole number"),
        ("cost: 3", "cost: true", "cards.yaml:10: cards.jimmy_rig.cost:", "whole number"),
        ("cost: 3", "cost: " + "9" * 5000, "cards.yaml:10: cards.jimmy_rig.cost:", "too large"),
        ("cost: 3", "cost: -1", "cards.yaml:10: cards.jimmy_rig.cost:", "at least 0, not -1"),
        ("cost: 3", "cost: 10", "cards.yaml:10: cards.jimmy_rig.cost:", "at most 9, not 10"),
        ("cost: 3", "cots: 3", "cards.yaml:10: cards.jimmy_rig.cots:", "Did you mean 'cost'?"),
        ("    cost: 3\n", "", "cards.yaml:8: cards.jimmy_rig.cost:", "missing"),
        ("copies: 2", "cost: 2", "cards.yaml:11: cards.jimmy_rig.cost:", "already on line 10"),
        ("name: Fight", "name:", "cards.yaml:4: cards.fight.name:", "cannot be empty"),
        ("name: Fight", "name: [Fight]", "cards.yaml:4: cards.fight.name:", "Expected text"),
        ("[melee, basic]", "melee", "cards.yaml:7: cards.fight.tags:", "Expected a list"),
        ("quick-item", "atack", "cards.yaml:12: cards.jimmy_rig.kind:", "Did you mean 'attack'?"),
        ("Fight", "!!python/name:os.getcwd", "cards.yaml:4: cards.fight.name:", "not allowed"),
        ("Fight", "*bold", "cards.yaml:4: cards.fight.name:", "put it in quotes"),
        ("    cost: 3", "\tcost: 3", "cards.yaml:10:", "tab"),
        ("name: Fight", 'name: "Fight', "cards.yaml:4:", "Close the quotes"),
        ("basic]", "basic", "cards.yaml:7:", "Close the bracket"),
        ("name: Fight", "name: Fight: Again", "cards.yaml:4:", "quote text"),
        ("Fight", "Fi\x07ght", "cards.yaml:4:", "U+0007"),
        ("cost: 0\n", "cost: 0\n---\na: 1\n", "cards.yaml:18:", "second document"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_told_with_file_line_field_and_mend(tmp_path, old, new, start, words):
    [line] = problems(tmp_path, cards=CARDS.replace(old, new))
    assert line.startswith(start)
    assert words in line


def test_problems_in_several_files_are_told_together(tmp_path):
    cards = CARDS.replace("cost: 1", "cost: -1").replace("copies: 3", "copies: x")
    lines = problems(tmp_path, cards=cards, rules=RULES.replace("[hit, miss]", "[hit]"))
    assert [line.split(": ")[0] for line in lines] == ["cards.yaml:5", "cards.yaml:6", "rules.yaml:7"]


def test_a_flood_of_problems_is_capped(tmp_path):
    lines = problems(tmp_path, more="source: user\n" + "".join(f"key{n}: 1\n" for n in range(5000)))
    assert len(lines) == 21
    assert "more problems" in lines[-1]


def test_an_entry_in_two_files_names_both(tmp_path):
    [line] = problems(tmp_path, more="source: user\ncards:\n  flee: {name: Flee, cost: 1}")
    assert line.startswith("more.yaml:3: cards.flee: This is already given at cards.yaml:14")


def test_a_games_own_check_is_located(tmp_path):
    assert problems(tmp_path, rules=RULES.replace("- flee", "- fly").replace("deck: 6", "deck: 7")) == [
        "rules.yaml:4: limits.deck: The deck has 6 cards, not 7.",
        "rules.yaml:10: starter.1: There is no card 'fly'.",
    ]


HOSTILE = {
    "alias bomb": (
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12)),
        "fewer aliases",
    ),
    "merge bomb": (
        "a0: &a0 {x: 1}\n" + "".join(f"a{n + 1}: &a{n + 1} {{<<: [*a{n}, *a{n}]}}\n" for n in range(40)),
        "fewer aliases",
    ),
    "text bomb": (f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 100}]", "fewer aliases"),
    "alias of itself": ("a: &a [*a]", "needs a complete '&a'"),
    "deep brackets": ("a: " + "[" * 200_000, "nested more than"),
    "deep aliases": (
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(99)),
        "nested more than",
    ),
    "huge": (b"#" * (MAX_FILE_BYTES + 1), "over 2 MB"),
    "binary": (b"\x89PNG\r\n\x1a\n\x81\x00", "Save it as UTF-8"),
    "two encodings": ("a: é\n".encode() + "b: é\n".encode("cp1252"), "Save it as UTF-8"),
    "a list": ("- a\n- b", "Expected lines of 'key: value'"),
}


@pytest.mark.parametrize("form", HOSTILE)
def test_an_unreadable_file_is_refused(tmp_path, form):
    text, words = HOSTILE[form]
    [line] = problems(tmp_path, more=text)
    assert line.startswith("more.yaml")
    assert words in line
