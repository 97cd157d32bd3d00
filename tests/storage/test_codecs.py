import json
from collections import Counter
from enum import Enum
from typing import Literal

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tabletop.engine.decisions import Key
from tabletop.engine.secrecy import Card
from tabletop.storage.deltas import Patcher, difference
from tabletop.storage.plain import pack, unpack
from tabletop.storage.states import StateWriter, state_reader

JSON = st.recursive(
    st.none() | st.integers(0, 3) | st.sampled_from("ab"),
    lambda inner: st.lists(inner, max_size=6) | st.dictionaries(st.sampled_from("ab"), inner),
    max_leaves=15,
)


def through_json(value):
    return json.loads(json.dumps(value))


@pytest.mark.long
@given(JSON, JSON)
def test_a_delta_leads_from_one_value_to_the_next_and_leaves_the_first_alone(old, new):
    patcher = Patcher(limit=10**6)
    first = patcher.apply(through_json(difference(None, old)))
    assert patcher.apply(through_json(difference(old, new))) == new
    assert first == old


def test_drawing_from_a_long_pile_is_a_small_delta():
    pile = list(range(60))
    assert difference({"pile": pile}, {"pile": pile[:-1]}) == [[["pile"], 59, 60, []]]


def test_event_data_keeps_cards_and_mappings_and_turns_lists_into_tuples():
    back = unpack(through_json(pack([Card(1, "ace"), {(0, 1): ["x"]}, None])))
    assert back == (Card(1, "ace"), {(0, 1): ("x",)}, None)
    assert back[0].face == "ace"


def test_event_data_that_is_not_plain_is_refused():
    with pytest.raises(TypeError, match="plain data"):
        pack({"a", "set"})


class Suit(Enum):
    CUPS = 1


@attrs.define
class Action:
    targets: tuple[Key, ...]
    card: Card | None


@attrs.define
class Everything:
    hands: tuple[list[Card], list[Card]]
    squares: dict[tuple[int, int], list[str]]
    tokens: Counter[str]
    seen: set[int]
    fixed: frozenset[str]
    stack: list[Action]
    current: Action | None
    answer: Key
    either: str | int | None
    phase: Literal["day", "night"]
    suit: Suit


def test_a_state_keeps_every_kind_of_plain_field():
    action = Action((("card", 3), "seat"), Card(2, "two", True))
    state = Everything(
        ([Card(1, "ace")], []),
        {(2, 1): ["wolf"], (0, 0): []},
        Counter(gold=2),
        {3, 1},
        frozenset("ab"),
        [action, Action((), None)],
        action,
        ("play", (1, 2)),
        7,
        "night",
        Suit.CUPS,
    )
    back = state_reader(Everything)(through_json(StateWriter(Everything).plain(state)))
    assert back == state
    assert (list(back.squares), back.hands[0][0].face, back.tokens["none"]) == ([(2, 1), (0, 0)], "ace", 0)
