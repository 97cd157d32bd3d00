"""Getting in, and choosing a seat."""

from playwright.sync_api import expect

from tests.page.wiretap import at_table, from_menu, on_turn

HOSTILE = "<img src=x onerror=a()>"


def seat(page, name):
    return page.locator("li.seat").filter(has=page.locator("strong", has_text=name))


def wrong_code(table):
    return f"{(int(table.links['code']) + 1) % 10_000:04}"


def test_a_typed_code_leads_to_the_seats_and_a_tap_to_the_table(host, phone):
    table = host("ferox", "remote,normal")
    page = phone(table.address)
    expect(page.get_by_text("not encrypted").first).to_be_visible()
    page.get_by_label("Table code").tap()
    page.keyboard.type(wrong_code(table))
    expect(page.get_by_text("That is not the code")).to_be_visible()
    page.keyboard.type(table.links["code"])
    expect(page.get_by_text("a pause can give it away")).to_be_visible()
    expect(seat(page, "Natives")).to_contain_text("Computer")
    page.get_by_label("Your name").fill("Robin")
    page.get_by_role("button", name="Sit here").tap()
    at_table(page)
    from_menu(page, "Seats")
    expect(seat(page, "Film Crew")).to_contain_text("You")
    expect(page.get_by_role("dialog").get_by_label("Your name")).to_have_value("Robin")


def test_too_many_wrong_codes_are_explained_and_the_qr_code_still_works(host, phone):
    table = host("ferox")
    page = phone(table.address)
    for _ in range(6):
        page.get_by_label("Table code").fill(wrong_code(table))
        expect(page.get_by_label("Table code")).to_have_value("")
    expect(page.get_by_text("Too many wrong codes")).to_be_visible()
    page.goto(table.url)
    expect(page.get_by_text("Choose a seat")).to_be_visible()


def test_a_hostile_name_stays_text_and_its_owner_is_seen_to_be_away(host, phone):
    table = host("ferox", "remote,remote")
    other, page = at_table(phone(table.seat(1))), phone(table.url)
    page.get_by_label("Your name").fill(HOSTILE)
    page.get_by_role("button", name="Sit here").tap()
    at_table(page).close()
    other.get_by_role("button", name=f"{HOSTILE} is away").tap()
    expect(seat(other, "Film Crew")).to_contain_text(f"{HOSTILE} is away")
    expect(other.locator("img[src=x]")).to_have_count(0)
    assert other.locator("dialog[open] .sheet-body").evaluate("body => body.scrollWidth <= body.clientWidth")


def test_a_watcher_has_no_moves_and_can_take_a_seat_and_leave_it(host, phone):
    page = phone(host("ferox").url)
    page.get_by_role("button", name="Watch", exact=True).tap()
    expect(at_table(page).get_by_role("banner")).to_contain_text("Watching")
    page.get_by_role("button", name="Menu", exact=True).tap()
    expect(page.get_by_role("button", name="Concede")).to_have_count(0)
    page.keyboard.press("Escape")
    page.locator(".strip", has_text="A seat is free").get_by_role("button", name="Play").tap()
    page.get_by_role("button", name="Sit here").tap()
    expect(page.get_by_text("A seat is free")).to_be_hidden()
    expect(page.locator("header.header")).not_to_contain_text("Watching")
    page.get_by_role("button", name="Stand up").tap()
    page.get_by_role("button", name="Leave it").tap()
    expect(page.get_by_text("You no longer have a seat")).to_be_visible()


def test_one_person_takes_two_parts_of_a_shared_seat(host, phone):
    page = phone(host("terrorscape", "normal,remote,remote,remote").url)
    page.get_by_role("button", name="Sit here").first.tap()
    from_menu(at_table(page), "Seats")
    page.get_by_role("button", name="Sit here").first.tap()
    expect(page.get_by_role("button", name="Stand up")).to_have_count(2)
    expect(page.get_by_role("button", name="Sit here")).to_have_count(1)


def test_a_guest_waits_in_the_lobby_between_games(host, phone):
    tap = on_turn(phone, host("ferox").seat())
    tap.tell("room", **tap.room | {"started": False})
    expect(tap.page.get_by_text("You play Film Crew")).to_be_visible()
    expect(tap.page.get_by_text("Waiting for the host to start.")).to_be_visible()
    expect(tap.page.get_by_role("tablist")).to_be_hidden()


def test_the_next_game_opens_on_the_hand_as_the_first_did(host, phone):
    tap = on_turn(phone, host("ferox").seat())
    hand = tap.page.get_by_role("tab", name="Hand")
    expect(hand).to_have_attribute("aria-selected", "true")
    tap.tell("room", **tap.room | {"started": False})
    expect(hand).to_be_hidden()
    tap.cut()
    expect(hand).to_have_attribute("aria-selected", "true")
    expect(tap.page.locator(".hand .card").first).to_be_visible()


def test_joining_costs_under_a_megabyte(host, phone):
    table, page, requests = host("terrorscape", "normal,remote"), phone(device_scale_factor=3), []
    page.on("requestfinished", lambda request: requests.append(request))
    page.goto(table.url)
    page.get_by_role("button", name="Sit here").first.tap()
    at_table(page).wait_for_function("() => [...document.images].every((image) => image.complete)")
    sizes = [request.sizes() for request in list(requests)]
    assert 100_000 < sum(each["responseBodySize"] + each["responseHeadersSize"] for each in sizes) < 1_000_000


def test_a_player_is_told_of_a_seat_that_the_game_is_waiting_to_have_filled(host, phone):
    page = at_table(phone(host("ferox", "remote,remote").seat()))
    expect(page.get_by_role("button", name="Nobody is playing Natives")).to_be_visible()
