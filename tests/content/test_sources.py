from tabletop.content import Source
from tests.content.sample import CARDS, RULES, load, problems


def test_an_entry_overrules_the_files_field_which_overrules_its_default(tmp_path):
    sources = load(tmp_path).sources
    assert sources.of("cards", "fight", "name") is Source.RULEBOOK
    assert sources.of("cards", "fight", "cost") is Source.STAND_IN
    assert sources.of("cards", "jimmy_rig", "cost") is Source.RULEBOOK
    assert sources.of("cards", "jimmy_rig", "copies") is Source.STAND_IN
    assert sources.of("dice", "red", "faces") is Source.COMMUNITY


def test_fields_left_at_their_defaults_have_sources(tmp_path):
    fields = load(tmp_path).sources.within("cards", "flee")
    assert list(fields) == ["name", "cost", "copies", "kind", "text", "unique", "mild_name", "tags"]
    assert (fields["copies"], fields["text"]) == (Source.STAND_IN, Source.RULEBOOK)


def test_one_name_in_an_entry_covers_all_its_fields(tmp_path):
    sources = load(tmp_path, cards=CARDS.replace("{cost: rulebook}", "community")).sources
    assert set(sources.within("cards", "jimmy_rig").values()) == {Source.COMMUNITY}


def test_a_fields_source_covers_what_is_inside_it(tmp_path):
    rules = RULES.replace("community", "{default: community, dice: stand-in}")
    assert load(tmp_path, rules=rules).sources.of("dice", "red", "faces", "0") is Source.STAND_IN


def test_each_file_speaks_for_its_own_entries_and_an_id_is_not_a_field(tmp_path):
    more = "source: {default: community, text: stand-in}\ncards: {text: {name: Text, cost: 1, copies: 0}}"
    sources = load(tmp_path, more=more).sources
    assert sources.of("cards", "text", "cost") is Source.COMMUNITY
    assert sources.of("cards", "fight", "text") is Source.RULEBOOK


def test_a_games_file_must_declare_its_source(tmp_path):
    [line] = problems(tmp_path, rules=RULES.replace("source: community\n", ""))
    assert line.startswith("rules.yaml:1: source: This file does not say where its values come from.")


def test_a_misspelt_source_or_field_is_refused(tmp_path):
    cards = CARDS.replace("copies: stand-in", "copeis: stand-in").replace("{cost: rulebook}", "rulbook")
    field, source = problems(tmp_path, cards=cards)
    assert field.startswith("cards.yaml:1: source.copeis:")
    assert field.endswith("Did you mean 'copies'?")
    assert source.startswith("cards.yaml:13: cards.jimmy_rig.source:")
    assert source.endswith("Did you mean 'rulebook'?")
