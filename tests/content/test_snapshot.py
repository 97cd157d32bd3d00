import json
import pickle

import attrs
import pytest

from tabletop.content import ContentError, Source, restore_content
from tests.content.sample import CARDS, Card, Sample, load

VARIANT = """
    remove: [cards.jimmy_rig]
    cards:
      fight: {cost: 4, mild_name: "Null"}
      rest: {name: "007", cost: 0, copies: 2, unique: yes}
"""


@attrs.frozen(kw_only=True)
class LaterCard(Card):
    speed: int


@attrs.frozen(kw_only=True)
class Later(Sample):
    cards: dict[str, LaterCard]


@pytest.mark.parametrize("variant", [None, VARIANT])
def test_content_survives_json(tmp_path, variant):
    content = load(tmp_path, variant=variant)
    restored = restore_content(json.loads(json.dumps(content.stored())), Sample)
    assert restored.value == content.value
    assert list(restored.value.cards) == list(content.value.cards)
    assert restored.stored() == content.stored()


def test_base_and_overrides_are_stored_apart(tmp_path):
    stored = load(tmp_path, variant=VARIANT).stored()
    assert stored["base"] == load(tmp_path).stored()["base"]
    assert stored["overrides"]["cards"]["fight"] == {"cost": 4, "mild_name": "Null"}
    assert stored["removed"] == [["cards", "jimmy_rig"]]


def test_saved_numbers_are_kept_and_new_fields_are_filled_from_today(tmp_path):
    stored = load(tmp_path).stored()
    cards = CARDS.replace("    name:", "    speed: 8\n    name:").replace("cost: 1", "cost: 2")
    more = "source: user\ncards: {new: {name: New, cost: 1, copies: 0, speed: 1}}"
    today = load(
        tmp_path, kind=Later, cards=cards.replace("{default", "{speed: community, default"), more=more
    )
    restored = restore_content(stored, Later, today)
    assert (restored.value.cards["fight"].cost, restored.value.cards["fight"].speed) == (1, 8)
    assert "new" not in restored.value.cards
    assert restored.sources.of("cards", "fight", "speed") is Source.COMMUNITY


def test_a_retired_field_is_dropped(tmp_path):
    content = load(tmp_path)
    stored = content.stored()
    stored["base"]["cards"]["fight"]["retired"] = 1
    assert restore_content(stored, Sample).value == content.value


@pytest.mark.parametrize(
    "damage",
    [
        {"base": None},
        {"base": {}},
        {"sources": "rumour"},
        {"removed": [3]},
        {"overrides": {"cards": {"fight": {"cost": "lots"}}}},
        {"overrides": {"cards": {"fight": {"copies": 0}}}},
    ],
)
def test_damaged_data_is_refused_with_an_error_that_can_leave_a_worker(tmp_path, damage):
    with pytest.raises(ContentError, match="saved content") as caught:
        restore_content(load(tmp_path).stored() | damage, Sample)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
