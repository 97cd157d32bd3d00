import pytest

from tabletop.pieces import anchors
from tabletop.pieces.look import markdown_text


@pytest.mark.parametrize(
    ("page", "found"),
    [
        ("# Ferox {#top}\n\n### A turn {#a-turn}  \r\n", {"#top": "Ferox", "#a-turn": "A turn"}),
        ("## Rage {#rage} ##", {"#rage": "Rage"}),
        ("Rage {#rage}\n----\n", {"#rage": "Rage"}),
        ("## *Hit* \\& run{#run}", {"#run": "Hit & run"}),
        ("## One {#same}\n## Two {#same}", {"#same": "One"}),
        ("```\n## Code {#code}\n```\n## After {#after}", {"#after": "After"}),
        ("Prose {#prose}\n\n## No id\n\n## {#first} word\n\n## Room {#1}\n\n#Tight {#tight}", {}),
        (f"## {markdown_text('A card {#card}')}", {}),
    ],
)
def test_the_headings_that_have_ids(page, found):
    assert anchors.headings(page) == found


def test_only_a_mark_and_one_word_is_an_id():
    assert [rule for rule in ("#rage", "Rage", "#1", "#two words", "") if anchors.is_id(rule)] == ["#rage"]
