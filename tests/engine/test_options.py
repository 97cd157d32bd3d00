import pytest

from tabletop.engine.options import Option, settle_options
from tabletop.errors import InputError

CHOICES = dict.fromkeys(["none", "any", "cave", "river"], "Place")
OFFERED = [
    Option("size", "Size", {"big": "Big", "small": "Small"}),
    Option("maps", "Maps", CHOICES, "", 2, ("any",)),
]


def test_options_take_their_defaults_and_standard_spellings():
    assert settle_options(OFFERED, {}) == {"size": "big", "maps": "none"}
    assert settle_options(OFFERED, {"size": " SMALL", "maps": "Any, any"}) == {
        "size": "small",
        "maps": "any,any",
    }


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"colour": "red"}, "no option 'colour'"),
        ({"size": "huge"}, "Choose from: big, small"),
        ({"maps": "cave,cave"}, "twice"),
        ({"maps": "cave,river,any"}, "at most 2"),
    ],
)
def test_a_bad_option_says_what_is_allowed(given, message):
    with pytest.raises(InputError, match=message):
        settle_options(OFFERED, given)
