"""A scene on a phone: all of its picture, and its choices in a column."""

import pytest
from playwright.sync_api import expect

from tests.page.test_phone_table import confirm, tile
from tests.page.wiretap import on_turn


def wait_for_an_event(tap):
    while not tap.screen["scene"]:
        point = tap.screen["point"]
        if tile(tap.page, "Recover").count():
            tile(tap.page, "Recover").tap()
            confirm(tap.page).tap()
        else:
            tap.page.get_by_role("button", name="Stay here").tap()
        tap.until(lambda point=point: tap.screen["point"] != point)
        tap.wait_for_turn()


def within(inner, outer):
    a, b = inner.bounding_box(), outer.bounding_box()
    return all(
        b[at] - 1 <= a[at] and a[at] + a[size] <= b[at] + b[size] + 1
        for at, size in (("x", "width"), ("y", "height"))
    )


@pytest.mark.parametrize("seed", [37, 59])
def test_an_event_is_seen_whole_under_its_own_tab_and_answered_from_a_list(host, phone, seed):
    tap = on_turn(phone, host("raiders", "remote", seed=seed).seat())
    page = tap.page
    wait_for_an_event(tap)
    expect(page.get_by_role("tab", name="Event")).to_be_visible()
    expect(page.get_by_role("tab", name="Map")).to_have_count(0)
    picture, ways = page.locator(".scene .face"), page.locator(".offers .tile")
    assert within(picture, page.locator(".stage")) and picture.bounding_box()["height"] >= 110
    assert ways.count() > 1 and all(within(way, page.locator(".offers")) for way in ways.all())
    page.get_by_role("button", name="Look at the map").tap()
    expect(page.get_by_role("tab", name="Map")).to_be_visible()
    expect(picture).to_have_count(0)
    page.get_by_role("button", name="Back to the event").tap()
    ways.last.tap()
    assert page.locator(".reader .notes").bounding_box()["width"] > 340
    point = tap.screen["point"]
    confirm(page).tap()
    tap.until(lambda: tap.screen["point"] != point)


def test_the_raiders_arrive_with_pay_fight_and_run_all_in_sight(host, phone):
    page = on_turn(phone, host("raiders", "remote", "--option", "start=encounter").seat()).page
    expect(page.get_by_role("tab", name="Raiders")).to_be_visible()
    assert within(page.locator(".scene .face"), page.locator(".stage"))
    assert all(within(tile(page, name), page.locator(".offers")) for name in ("Pay", "Fight", "Run"))


def test_with_no_room_for_the_hand_its_cards_are_listed_after_the_choices(host, phone):
    seat = host("raiders", "remote", "--option", "start=encounter").seat()
    tiles = on_turn(phone, seat, viewport={"width": 844, "height": 390}).page.locator(".offers .tile b")
    expect(tiles.nth(3)).to_be_attached()
    assert tiles.all_inner_texts()[:3] == ["Pay", "Fight", "Run"]
