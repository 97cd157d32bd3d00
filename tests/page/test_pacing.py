"""Events are shown one at a time, and nothing is given away early. The tests wind the clock."""

import pytest
from playwright.sync_api import expect

from tests.page.wiretap import on_turn, stop_clock

DUEL = {
    "title": "A duel",
    "color": "#cc4444",
    "left": {"name": "Wolf", "strikes": True},
    "right": {"name": "Hare", "falls": True},
    "outcome": "The hare falls.",
}


@pytest.fixture
def tap(host, laptop):
    def with_clock(**options):
        page = laptop(**options)
        stop_clock(page)
        return page

    tap = on_turn(with_clock, host("ferox").seat(), reduced_motion="no-preference")
    page = tap.page
    expect(page).to_have_title("● Your turn · Ferox")
    page.evaluate("localStorage.speed = 'normal'")
    return tap


def latest(page):
    return page.locator(".log-line").first


def settle(tap, milliseconds=60):
    """Once the page has had all that was sent, lets this much time pass."""
    marker = f"Marker {len(tap.sent)} {milliseconds} {tap.page.evaluate('Date.now()')}"
    tap.tell("notice", text=marker)
    expect(tap.page.get_by_text(marker)).to_be_visible()
    tap.page.clock.run_for(milliseconds)


def test_the_table_rests_on_each_event_and_takes_no_move_meanwhile(tap):
    page = tap.page
    tap.play("First")
    tap.play("Second")
    tap.tell("screen", playing=False, urgent=True)
    settle(tap, 500)
    expect(latest(page)).to_have_text("First")
    expect(page.locator("#table .commits:enabled")).to_have_count(0)
    page.clock.run_for(1000)
    expect(latest(page)).to_have_text("Second")
    expect(page).to_have_title("Ferox")
    page.clock.run_for(1000)
    expect(page).to_have_title("● Your turn · Ferox")


@pytest.mark.parametrize("how", ["click", "escape", "hide"])
def test_skipping_goes_to_the_present_and_loses_no_message(tap, how):
    page = tap.page
    tap.play("First")
    tap.play("Second", update={"message": "Mind the gap."})
    tap.play("Third", moment=DUEL)
    tap.tell("screen", playing=False, urgent=True)
    settle(tap)
    if how == "click":
        page.mouse.click(300, 200)
    elif how == "escape":
        page.keyboard.press("Escape")
    else:
        page.evaluate("""Object.defineProperty(document, "hidden", { value: true });
            document.dispatchEvent(new Event("visibilitychange"))""")
    page.clock.run_for(120)
    expect(latest(page)).to_have_text("Third")
    expect(page.get_by_text("Mind the gap.")).to_be_visible()
    expect(page.locator(".moment")).to_have_count(0)
    assert not [message for message in tap.sent if message["type"] == "act"]


def test_a_page_that_is_far_behind_catches_up(tap):
    for number in range(120):
        tap.play(f"Event {number}")
    settle(tap)
    for _ in range(25):
        tap.page.clock.run_for(1000)
    expect(latest(tap.page)).to_have_text("Event 119")


def test_a_big_moment_keeps_its_outcome_back_until_it_is_told(tap):
    page = tap.page
    tap.play("The hare dies", moment=DUEL, update={"status": "One is left"})
    settle(tap, 400)
    expect(page.locator(".moment")).to_contain_text("Wolf")
    expect(page.locator(".moment-outcome")).to_be_hidden()
    for words in ("The hare dies", "One is left"):
        expect(page.get_by_text(words)).to_have_count(0)
    page.locator(".moment").click()
    expect(page.locator(".moment-outcome")).to_be_visible()
    expect(latest(page)).to_have_text("The hare dies")
    page.clock.run_for(2000)
    expect(page.locator(".moment")).to_have_count(0)


def test_a_card_is_held_up_even_when_its_event_is_skipped(tap):
    tap.page.evaluate("localStorage.speed = 'instant'")
    tap.play("A card", spotlight=tap.room["chairs"][0]["picture"], caption="Played by Natives")
    tap.tell("screen", playing=False)
    settle(tap, 300)
    expect(tap.page.locator(".held-up")).to_have_text("Played by Natives")
    tap.page.clock.run_for(1500)
    expect(tap.page.locator(".held-up")).to_have_count(0)
