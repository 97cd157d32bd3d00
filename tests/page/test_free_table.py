"""A table with no rules, between a phone and a laptop."""

from playwright.sync_api import expect

from tests.page.test_phone_table import camera, confirm, swipe, tile
from tests.page.test_wide_table import drag, middle, piece
from tests.page.wiretap import tapped


def choose(page, *names):
    for name in names:
        tile(page, name).tap()
    confirm(page).tap()
    expect(page.locator(".table-view")).to_have_attribute("aria-busy", "false")


def test_a_phone_does_everything_by_taps(host, phone):
    page = tapped(phone, host("free", "remote,remote").seat()).page
    choose(page, "52 cards", "Shuffle")
    choose(page, "52 cards", "Deal to everybody", "2 each")
    expect(page.locator(".hand .card")).to_have_count(2)
    page.locator(".hand .card").first.tap()
    choose(page, "Play face down")
    choose(page, "1 card, face down", "Flip")
    choose(page, " of ", "Flip")

    tile(page, "1 card, face down").tap()
    tile(page, "Move").tap()
    page.get_by_role("button", name="Show the whole table").tap()
    camera(page)
    piece(page, "48 cards").tap()
    expect(confirm(page)).to_contain_text("Put it on")
    confirm(page).tap()
    expect(tile(page, "49 cards")).to_be_visible()

    choose(page, "The table", "Add a die", "d20")
    choose(page, "showing", "Roll")
    choose(page, "The table", "Add a counter")
    page.get_by_label("What does it count?").fill("<i>Gold</i>")
    page.get_by_role("button", name="OK", exact=True).tap()
    expect(tile(page, "<i>Gold</i>")).to_be_visible()

    camera(page)
    x, y = middle(piece(page, "49 cards"))
    swipe(page, ((x, y), (x + 60, y - 50)))
    expect(tile(page, "48 cards")).to_be_visible()


def test_a_laptop_drags_and_has_menus_while_a_phone_keeps_its_own(host, laptop, phone):
    table = host("free", "remote,remote")
    page = tapped(laptop, table.seat()).page
    other = tapped(phone, table.seat(1)).page
    tile(other, "52 cards").tap()
    tile(other, "Lay the top card out").tap()

    drag(page, middle(piece(page, "52 cards")), (600, 690))
    piece(page, "51 cards").dblclick()
    piece(page, "50 cards").click(button="right")
    page.get_by_role("dialog").get_by_role("button", name="Draw", exact=True).click()
    piece(page, "49 cards").focus()
    before = middle(piece(page, "49 cards"))
    page.keyboard.press("Shift+ArrowRight")
    expect(page.locator(".table-view[aria-busy=false]")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator("dialog .tile:focus")).to_have_text("Draw")
    page.keyboard.press("Enter")
    assert middle(piece(page, "48 cards"))[0] > before[0]

    expect(confirm(other)).to_contain_text("48 cards")
    confirm(other).tap()
    expect(piece(page, "47 cards")).to_be_visible()
