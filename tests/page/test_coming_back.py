"""However a browser loses its connection, it comes back to the same seat."""

import pytest
from playwright.sync_api import expect

from tests.page.test_phone_table import acts, confirm, tile
from tests.page.wiretap import Wiretap, at_table, from_menu, on_turn, tapped


def expect_seat(page, name):
    from_menu(at_table(page), "Seats")
    expect(page.get_by_role("button", name=f"Stand up: {name}")).to_be_visible()
    page.keyboard.press("Escape")


def test_a_reload_a_closed_tab_and_a_second_scan_all_keep_the_seat(host, phone):
    table = host("ferox")
    page = phone(table.url)
    page.get_by_role("button", name="Sit here").tap()
    assert at_table(page).url == table.address
    page.reload()
    expect_seat(page, "Film Crew")
    for link in (table.address, table.url):
        context = page.context
        page.close()
        page = context.new_page()
        page.goto(link)
        expect_seat(page, "Film Crew")


def test_two_tabs_keep_their_own_seats(host, laptop):
    table = host("ferox", "remote,remote")
    first = at_table(laptop(table.seat(0)))
    second = first.context.new_page()
    second.goto(table.seat(1))
    at_table(second)
    for page, name in ((first, "Film Crew"), (second, "Natives")):
        page.reload()
        expect_seat(page, name)


def test_a_seat_that_is_opened_twice_is_played_where_it_was_last_asked_for(host, phone):
    link = host("ferox").seat()
    first = at_table(phone(link))
    second = at_table(phone(link))
    first.get_by_role("button", name="Play here").tap()
    expect(second.get_by_text("open in another tab")).to_be_visible()
    expect_seat(first, "Film Crew")


def test_a_token_from_another_evening_gives_way_quietly_and_the_name_is_remembered(host, phone):
    table, page = host("ferox"), phone()
    page.add_init_script("localStorage.token ??= 'stale'; localStorage.name = 'Robin'")
    page.goto(table.address)
    expect(page.get_by_label("Table code")).to_be_focused()
    expect(page.locator("#door-problem")).to_be_empty()
    page.goto(table.url)
    expect(page.get_by_label("Your name")).to_have_value("Robin")


@pytest.mark.parametrize(("link", "words"), [("#seat=x", "no longer opens"), ("#join=x", "out of date")])
def test_a_bad_link_is_explained(host, phone, link, words):
    expect(phone(host("ferox").address + link).get_by_text(words)).to_be_visible()


def test_a_browser_that_stores_nothing_still_reconnects(host, phone):
    page = phone()
    tap = Wiretap(page)
    page.add_init_script("""for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, { get() { throw new Error("Blocked") } })""")
    page.goto(host("ferox").url)
    page.get_by_role("button", name="Sit here").tap()
    at_table(page)
    tap.cut()
    tap.until(lambda: any("token" in each for each in tap.sent))
    expect_seat(page, "Film Crew")


def test_a_silent_socket_is_noticed_and_only_moves_are_disabled(host, phone):
    tap = on_turn(phone, host("ferox").seat())
    page = tap.page
    tap.make_moves(3)
    tap.until(lambda: tap.has_rules and tap.sent[-1] == {"type": "ping"})
    tap.dead = True
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_text("Your seat is kept for you.")).to_be_visible()
    expect(page.locator("#table .commits:enabled")).to_have_count(0)
    page.get_by_role("tab", name="Log").tap()
    expect(page.get_by_text("Last update")).to_be_visible()
    expect(page.locator(".log-line").first).to_be_visible()
    page.get_by_role("button", name="Menu", exact=True).tap()
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    page.get_by_role("button", name="Rules").tap()
    expect(page.get_by_role("article").get_by_role("heading", level=1)).to_have_text("Ferox")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Try now").tap()
    tap.dead = False
    page.evaluate("dispatchEvent(new Event('online'))")
    expect_seat(page, "Film Crew")


def test_a_killed_host_is_rejoined_at_the_same_position(host, phone, complaints):
    complaints.expect_lost_connections()
    table = host("ferox")
    tap = tapped(phone, table.seat(), reduced_motion="no-preference")
    tap.make_moves(4)
    page, before = tap.page, (tap.screen["status"], tap.screen["hand"])
    table.kill()
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    tap.screen.clear()
    table.resume()
    expect_seat(page, "Film Crew")
    assert (tap.screen["status"], tap.screen["hand"]) == before


def test_it_is_still_reconnecting_until_moves_can_be_made(host, phone):
    tap = on_turn(phone, host("ferox").seat())
    page = tap.page
    tile(page, "Pilot").tap()
    tap.held = []
    tap.cut()
    tap.until(lambda: tap.held)
    tap.tell("notice", text="The welcome came before this.")
    expect(page.get_by_text("The welcome came before this.")).to_be_visible()
    expect(confirm(page)).to_be_disabled()
    assert page.get_by_text("Reconnecting…").is_visible()
    tap.release()
    at_table(page)
    assert confirm(page).is_enabled()


@pytest.mark.parametrize("lost", ["the move", "its answer"])
def test_a_play_goes_on_after_a_cut_that_lost(host, phone, lost):
    tap = on_turn(phone, host("ferox").seat())
    page = tap.page
    tile(page, "Pilot").tap()
    tap.dead, tap.held = lost == "the move", []
    confirm(page).tap()
    tap.until(lambda: acts(tap) and (tap.dead or tap.held))
    page.get_by_role("button", name="All choices").tap()
    tap.cut()
    tap.dead, tap.held = False, None
    tap.until(lambda: sum(each["type"] == "hello" for each in tap.sent) > 1)
    at_table(page).get_by_role("dialog").get_by_role("button", name="Guide").tap()
    confirm(page).tap()
    # A half-made play is kept, so with the Pilot's, this pick completes it.
    if lost == "the move":
        expect(tile(page, "Guide")).to_contain_text("Chosen")
    else:
        expect(page.locator(".prompt")).not_to_contain_text("to start exposed")


def test_a_host_who_leaves_is_waited_for_and_another_game_asks_for_its_code(host, phone, complaints):
    complaints.expect_lost_connections()
    table = host("ferox")
    page = at_table(phone(table.seat()))
    table.stop()
    expect(page.get_by_text("The host has left")).to_be_visible()
    table.start()
    page.get_by_label("Table code").fill(table.links["code"])
    expect(page.get_by_text("Choose a seat")).to_be_visible()


@pytest.mark.parametrize(("reason", "returns"), [("full", True), ("message", True), ("removed", False)])
def test_a_refusal_is_explained(host, phone, reason, returns):
    tap = on_turn(phone, host("ferox").seat())
    tap.tell("refused", reason=reason, text="This is why.")
    # Or on a slow machine it could be back in before the words were seen.
    tap.dead = True
    expect(tap.page.get_by_text("This is why.").locator("visible=true")).to_be_visible()
    tap.dead = False
    if returns:
        at_table(tap.page)
    else:
        expect(tap.page.get_by_label("Table code")).to_be_visible()


def test_pictures_and_icons_that_failed_are_fetched_again(host, phone, complaints):
    complaints.expect_lost_connections()
    page = phone()
    tap = Wiretap(page)
    page.route(lambda url: "/assets/" in url or "/glyphs/" in url, lambda route: route.abort())
    page.goto(host("ferox").url)
    expect(page.locator(".seat img.failed")).to_have_count(2)
    page.unroute_all()
    with page.expect_response("**/glyphs/menu.svg"):
        tap.cut()
    expect(page.locator("img.failed")).to_have_count(0)
