from datetime import date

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


DAILY = Option("deal", "Deal", {"new": "A new deal", "today": "Deal of the day"}, daily="today")


def test_today_is_settled_as_a_date_which_then_stays():
    before, settled = date.today(), settle_options([DAILY], {"deal": "Today"})
    assert before <= date.fromisoformat(settled["deal"]) <= date.today()
    assert settle_options([DAILY], {"deal": " 20311225"}) == {"deal": "2031-12-25"}
    assert DAILY.label_of("2031-12-25") == "Deal of the day (2031-12-25)"
    assert settle_options([DAILY], {}) == {"deal": "new"}


@pytest.mark.parametrize("text", ["2031-02-30", "25/12/2031", ""])
def test_a_bad_date_is_refused(text):
    with pytest.raises(InputError, match="new, today, or a date such as"):
        DAILY.read(text)


def test_only_a_daily_option_takes_a_date():
    with pytest.raises(InputError, match=r"big, small\.$"):
        settle_options(OFFERED, {"size": "2031-12-25"})
