"""The table on a phone: picking, confirming, reading and looking round."""

import re

from playwright.sync_api import expect

from tests.page.players import Tapper, play
from tests.page.wiretap import on_turn, press_until

# The moment after a tap lasts for ever, so that a second tap falls within it on however slow a machine.
# Nor does any press become a long one.
SLOW_MOMENTS = """() => {
  const later = window.setTimeout;
  window.slow = true;
  window.setTimeout = (then, ms) => later(then, window.slow && ms >= 400 && ms <= 500 ? 1e9 : ms);
}"""


def tile(page, name):
    return page.locator(".offers .tile", has_text=name).first


def confirm(page):
    return page.locator("[data-key=confirm]")


def acts(tap):
    return [each for each in tap.sent if each["type"] == "act"]


def camera(page):
    # A change of size is noticed only with the next frame, and may start a flight.
    page.evaluate("new Promise((then) => requestAnimationFrame(() => requestAnimationFrame(then)))")
    expect(page.locator(".board[data-flying]")).to_have_count(0)
    return page.locator(".world").evaluate("(world) => world.style.transform")


def zoom(page):
    return float(re.search(r"scale\((.*)\)", camera(page))[1])


def swipe(page, *fingers):
    """Each finger is where it starts and where it ends."""
    session = page.context.new_cdp_session(page)
    page.evaluate(SLOW_MOMENTS)
    for step in range(5):
        points = [
            {"x": x + (to_x - x) * step / 4, "y": y + (to_y - y) * step / 4, "id": number}
            for number, ((x, y), (to_x, to_y)) in enumerate(fingers)
        ]
        session.send(
            "Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": points}
        )
    # Fingers that leave while moving make a fling, and Chromium spends the next tap on stopping it.
    page.wait_for_timeout(200)
    page.evaluate("window.slow = false")
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_tap_only_picks_and_a_double_tap_on_confirm_makes_one_move(host, phone):
    tap = on_turn(phone, host("ferox").seat())
    page = tap.page
    tile(page, "Pilot").tap()
    expect(confirm(page)).to_contain_text("Pilot")
    expect(page.locator(".table-view .button.gold")).to_have_count(1)
    assert not acts(tap)

    page.evaluate(SLOW_MOMENTS)
    confirm(page).tap()
    back = page.get_by_role("button", name="Take back", exact=True)
    back.tap(force=True)
    expect(tile(page, "Pilot")).to_contain_text("Chosen")
    assert len(acts(tap)) == 1

    tile(page, "Guide").tap()
    page.evaluate("window.slow = false")
    page.get_by_role("button", name="Cancel").tap()
    back.tap()
    expect(tile(page, "Pilot")).not_to_contain_text("Chosen")


def test_no_double_tap_lands_on_a_button_that_the_first_tap_brought(host, phone):
    tap = on_turn(phone, host("feralis").seat())
    page = tap.page
    card = page.locator(".hand .card.legal").first
    place = card.bounding_box()["y"]
    card.tap()
    assert abs(card.bounding_box()["y"] - place) < 10
    page.evaluate(SLOW_MOMENTS)
    page.get_by_role("button", name="Cancel").tap()
    page.get_by_role("button", name="Keep this hand").tap(force=True)
    card.tap()
    expect(confirm(page)).to_be_visible()
    assert not acts(tap)


def test_a_choice_and_the_camera_outlast_a_lost_connection(host, phone, complaints):
    complaints.expect_lost_connections()
    tap = on_turn(phone, host("raiders", "remote").seat(), reduced_motion="no-preference")
    page = tap.page
    page.locator(".offers .tile").first.tap()
    named = confirm(page).inner_text()
    before = zoom(page)
    swipe(page, ((170, 300), (120, 300)), ((220, 300), (270, 300)))
    assert zoom(page) > before
    swipe(page, ((300, 350), (200, 280)))
    view = camera(page)

    tap.dead = True
    tap.cut()
    expect(confirm(page)).to_be_disabled()
    page.get_by_role("button", name=re.compile("^Read ")).tap()
    page.locator(".reader").get_by_role("button", name="Close").tap()
    tap.dead = False
    expect(confirm(page)).to_be_enabled()
    assert confirm(page).inner_text() == named
    expect(page.get_by_text("Reconnecting…")).to_be_hidden()
    expect(page.locator(".world")).to_have_attribute("style", f"transform: {view};")

    page.get_by_role("button", name="Recentre").tap()
    assert zoom(page) <= 1.3
    assert not acts(tap)


def test_a_choice_is_dropped_when_its_move_comes_to_mean_something_else(host, phone):
    tap = on_turn(phone, host("ferox").seat())
    tile(tap.page, "Pilot").tap()
    actions = tap.screen["actions"]
    tap.tell("screen", point="later", actions=[{"id": "new", "kind": "button", "title": "Wave"}, *actions])
    expect(confirm(tap.page)).to_contain_text("Pilot")
    tap.tell("screen", point="later still", actions=[each | {"title": "Give up"} for each in actions])
    expect(confirm(tap.page)).to_have_count(0)


def test_a_card_that_is_being_read_leaves_a_way_to_the_choices(host, phone):
    tap = on_turn(phone, host("ferox").seat())
    page = tap.page
    card, way = page.locator(".hand .card").first, page.get_by_role("button", name="Show choices")
    card.tap()
    way.tap()
    expect(tile(page, "Pilot")).to_be_visible()
    expect(way).to_have_count(0)

    offered = next(each for each in tap.screen["pieces"] if each["id"] == tap.screen["hand"][0])
    tray = {"title": "Take one", "pieces": [offered | {"id": "offered", "tags": []}]}
    take = {"id": "0", "kind": "click", "piece": "offered", "title": "Take it"}
    tap.tell("screen", point="later", tray=tray, actions=[take])
    for cover in (card, page.locator(".spread").get_by_role("button", name="Close")):
        expect(page.locator(".spread .card.legal")).to_be_visible()
        cover.tap()
        way.tap()
    page.locator(".spread .card.legal").tap()
    expect(confirm(page)).to_contain_text("Take it")


def test_the_hand_is_on_the_board_only_while_it_is_not_in_the_strip(host, phone):
    tap = on_turn(phone, host("ferox").seat())
    page = tap.page
    on_board = page.locator(f'.board [data-piece="{tap.screen["hand"][0]}"]')
    page.get_by_role("button", name="Show the whole table").tap()
    camera(page)
    expect(on_board).to_be_hidden()
    box = on_board.evaluate("(piece) => piece.getBoundingClientRect().toJSON()")
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.get_by_role("tab", name="Table").tap()
    expect(page.locator(".hand .card")).to_have_count(0)
    expect(on_board).to_be_visible()
    expect(on_board).not_to_have_attribute("aria-pressed", "true")


def test_a_lit_place_can_be_tapped_on_the_map(host, phone):
    tap = on_turn(phone, host("raiders", "remote").seat())
    page = tap.page
    camera(page)
    page.locator(".piece[data-glow=legal][data-piece*=hex]").first.tap()
    expect(page.locator(".tile.chosen")).to_have_count(1)
    confirm(page).tap()
    tap.until(lambda: len(acts(tap)) == 1)


def test_a_figure_that_is_picked_up_asks_where_to_go(host, phone):
    page = on_turn(
        phone, host("terrorscape", "normal,remote", "--option", "survivors=anna,johnson,sophia").seat()
    ).page
    page.locator('.tile[data-key^="piece:figure:"]').first.tap()
    expect(page.get_by_text("Anna: choose where to go.")).to_be_visible()
    expect(page.get_by_role("button", name="Choose where to go")).to_be_visible()


def test_twenty_cards_can_each_be_read_and_a_refused_one_says_why(host, phone):
    tap = on_turn(phone, host("ferox").seat())
    page = tap.page
    card = next(each for each in tap.screen["pieces"] if each["id"] == tap.screen["hand"][0])
    cards = [
        card | {"id": f"card {n}", "tags": [], "title": f"<b>{n}</b>", "detail": None} for n in range(20)
    ]
    ids = [each["id"] for each in cards]
    refusal = {"kind": "click", "piece": ids[-1], "text": "Too dear.", "remedy": "Save up.", "rule": "Rage"}
    tap.tell("screen", pieces=cards, order=ids, hand=ids, barred=[refusal], actions=[])

    strip = page.get_by_role("group", name="Your hand").get_by_role("button")
    expect(strip).to_have_count(20)
    strip.first.tap()
    expect(page.get_by_role("region", name="<b>0</b>")).to_be_visible()
    page.get_by_role("button", name="Previous").tap()
    expect(strip.last).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".refusal")).to_contain_text("Too dear.Save up.")
    page.get_by_role("button", name="Rule", exact=True).tap()
    expect(page.get_by_role("dialog")).to_contain_text("Rage")


def test_a_waiting_killers_camera_is_not_drawn_to_a_switch(host, phone):
    table = host("terrorscape", "remote,remote")
    killer, team = Tapper(phone(), table.seat(0)), Tapper(phone(), table.seat(1))
    play([team], moves=3)
    expect(killer.page.locator("header.header")).to_contain_text("Round 1")
    camera(killer.page)
    figure = killer.page.locator(f'.board [data-piece="{killer.screen["beacons"][0]}"]')
    expect(figure).to_be_in_viewport(ratio=1)


def test_a_hint_ranks_the_choices(host, phone):
    player = Tapper(phone(), host("raiders", "remote").seat())
    page = player.page
    player.wait_for_turn()
    page.get_by_role("button", name="Menu", exact=True).tap()
    page.get_by_role("dialog").get_by_role("button", name="Hint").tap()
    expect(page.get_by_role("region", name="Hint")).to_be_visible()
    expect(page.locator(".table-view .badge.rank").first).to_be_visible()
    player.check_sizes()
    page.get_by_role("button", name="Close the hint").tap()
    assert any(player.check_reach() for _ in range(20))


def test_a_phone_plays_by_keyboard(host, phone):
    tap = on_turn(phone, host("ferox").seat())
    page = tap.page
    tile(page, "Camera Man").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(confirm(page)).to_contain_text("Journalist")
    press_until(page, "Tab", page.locator("[data-key=confirm]:focus"))
    page.keyboard.press("Enter")
    expect(tile(page, "Journalist")).to_contain_text("Chosen")
    expect(page.locator(".table-view :focus-visible")).to_have_count(1)
