"""The whole table, on a laptop or a tablet."""

import re

from playwright.sync_api import expect

from tests.page.test_phone_table import acts, confirm, tile, zoom
from tests.page.wiretap import on_turn, press_until

TABLET = {"width": 1024, "height": 768}


def piece(page, name):
    return page.locator(".board").get_by_role("button", name=re.compile(name)).first


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


def test_a_drop_in_the_wrong_place_slides_back_with_a_reason(host, laptop):
    tap = on_turn(laptop, host("ferox").seat())
    page = tap.page
    pilot = piece(page, "^Pilot")
    pilot.hover()
    home = middle(pilot)
    expect(page.get_by_role("tooltip")).to_contain_text("Pilot")
    drag(page, home, (40, 100))
    expect(page.locator(".refusal")).to_contain_text("It does not go there")
    assert middle(pilot) == home and not acts(tap)

    page.mouse.wheel(0, -400)
    expect(page.get_by_role("button", name="Show the whole table")).to_be_visible()
    near = zoom(page)
    page.get_by_role("button", name="Show the whole table").click()
    assert zoom(page) < near


def test_a_piece_goes_to_its_target_by_click_then_click_or_by_keyboard(host, laptop):
    tap = on_turn(laptop, host("terrorscape", "normal,remote").seat())
    page = tap.page
    for name in ("^Anna", "^William", "^Marco"):
        page.locator(".spread").get_by_role("button", name=re.compile(name)).click()
        tap.wait_for_turn()
    figure = page.locator(".piece[data-glow=legal][data-piece^=figure]").first
    figure.click()
    expect(page.locator(".mark").first).to_be_visible()
    page.locator(".piece[data-glow=legal][data-piece^=room]").first.click(position={"x": 30, "y": 10})
    tap.until(lambda: len(acts(tap)) == 4)
    tap.wait_for_turn()

    page.locator(".board").focus()
    press_until(page, "Tab", page.locator("[data-piece^=figure]:focus"))
    page.keyboard.press("Space")
    expect(page.locator("[data-piece^=room][data-glow=chosen]:focus-visible")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(page.locator("[data-piece^=figure]:focus")).to_have_count(1)
    page.keyboard.press("Space")
    page.keyboard.press("Enter")
    tap.until(lambda: len(acts(tap)) == 5)


def test_a_tablet_keeps_its_choice_as_it_turns_and_confirms_a_tap(host, phone):
    tap = on_turn(phone, host("ferox").seat(), viewport={"width": 768, "height": 1024})
    page = tap.page
    tile(page, "Pilot").tap()
    page.set_viewport_size(TABLET)
    expect(page.locator(".band [data-key=confirm]")).to_contain_text("Pilot")
    piece(page, "^Guide").tap()
    expect(confirm(page)).to_contain_text("Guide")
    assert not acts(tap)
    confirm(page).tap()
    tap.until(lambda: acts(tap))
