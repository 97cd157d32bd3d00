"""What is round the table: the log, the rules, the menu, requests, sounds and the ending."""

import pytest
from playwright.sync_api import expect

from tests.page.wiretap import from_menu, line, on_turn, press_until, tapped

COUNT_NOISES = """() => {
    window.noises = { sounds: 0, buzzes: 0 };
    AudioBufferSourceNode.prototype.start = () => noises.sounds++;
    navigator.vibrate = () => noises.buzzes++;
}"""
TOO_SMALL = """() => [...document.querySelectorAll("body *")]
    .filter((each) => each.checkVisibility() && !each.closest("#table, .unseen"))
    .filter((each) => {
        const { width, height, right } = each.getBoundingClientRect();
        const hasWords = [...each.childNodes].some((node) => node.nodeType === Node.TEXT_NODE);
        const isControl = each.matches("button, input, select");
        return (hasWords && parseFloat(getComputedStyle(each).fontSize) < 14)
            || (isControl && (Math.min(width, height) < 43.9 || right > innerWidth));
    })
    .map((each) => each.outerHTML)"""


@pytest.fixture
def tap(host, phone):
    return on_turn(phone, host("ferox").seat())


def test_a_long_log_draws_its_latest_lines_and_keeps_the_readers_place(tap):
    page = tap.page
    page.get_by_role("tab", name="Log").tap()
    tap.log(*(line(f"Event {number}") for number in range(4000)), news_from=10**6)
    rows = page.locator(".log-line")
    expect(rows.first).to_have_text("Event 3999")
    assert rows.count() < 100
    page.get_by_role("button", name="Earlier events").tap()
    read = rows.filter(has_text="Event 3900")
    read.scroll_into_view_if_needed()
    place = read.bounding_box()["y"]
    tap.log(line("Fresh"), line("Fresher"), news_from=tap.log_length)
    expect(page.locator(".log-line.news")).to_have_text(["Fresher", "Fresh"])
    assert read.bounding_box()["y"] == pytest.approx(place, abs=1)


def test_lines_that_the_page_lacks_are_fetched(tap):
    tap.page.get_by_role("tab", name="Log").tap()
    tap.tell("screen", has_earlier=True)
    tap.page.get_by_role("button", name="Earlier events").tap()
    tap.until(lambda: {"type": "earlier"} in tap.sent)


def test_a_line_opens_its_rule(tap):
    page = tap.page
    page.get_by_role("tab", name="Log").tap()
    tap.log(line("By words", rule="rage"), line("By id", rule="#rage"))
    for name in ("By id", "By words"):
        page.get_by_role("button", name=name).tap()
        expect(
            page.get_by_role("article").get_by_role("heading", name="Rage", exact=True)
        ).to_be_in_viewport()
        expect(page.get_by_role("article").get_by_role("heading", level=1)).not_to_be_in_viewport()
        page.get_by_role("button", name="Close").tap()


def test_an_undo_is_put_to_the_other_person(host, phone):
    table = host("ferox", "remote,remote")
    taps = [tapped(phone, table.seat(place)) for place in range(2)]
    movers = []
    while len(set(movers)) < 2:
        assert len(movers) < 50
        taps[0].until(lambda: any(each.wanted for each in taps))
        movers.append(next(each for each in taps if each.wanted))
        movers[-1].move()
    asker, other = movers[0], movers[-1]
    for answer, words in (("Refuse", "was not agreed to"), ("Agree", "was agreed to")):
        from_menu(asker.page, "Undo")
        expect(other.page.get_by_role("alertdialog")).to_contain_text("undo")
        other.page.reload()
        other.page.get_by_role("alertdialog").get_by_role("button", name=answer).tap()
        expect(asker.page.get_by_text(words)).to_be_visible()


def test_an_answer_that_did_not_count_is_asked_for_again(tap):
    dialog = tap.page.get_by_role("alertdialog")
    tap.tell("screen", request="May I?", commands=["agree", "refuse"])
    expect(dialog).to_be_visible()
    tap.dead = True
    dialog.get_by_role("button", name="Agree").tap()
    tap.until(lambda: any(each.get("action") == "agree" for each in tap.sent))
    tap.dead = False
    tap.tell("screen", point="later")
    expect(dialog).to_be_visible()


def test_trouble_is_explained_and_play_can_carry_on(tap):
    tap.tell("screen", trouble="The rules broke.", commands=["carry_on"])
    expect(tap.page.get_by_role("alert").filter(has_text="The rules broke.")).to_be_visible()
    tap.page.get_by_role("button", name="Carry on").tap()
    tap.until(lambda: any(each.get("action") == "carry_on" for each in tap.sent))


def test_conceding_asks_first_and_the_ending_outlasts_a_reload_but_not_a_rematch(tap):
    page, opening = tap.page, dict(tap.screen)
    tap.make_moves(2)
    from_menu(page, "Concede")
    page.get_by_role("button", name="Play on").tap()
    assert not [each for each in tap.sent if each.get("action") == "concede"]
    from_menu(page, "Concede")
    page.get_by_role("alertdialog").get_by_role("button", name="Concede").tap()
    ending = page.get_by_role("region", name="Result")
    expect(ending).to_contain_text("You lose")
    assert not page.evaluate(TOO_SMALL)
    page.get_by_role("button", name="See the table").tap()
    expect(ending).to_be_hidden()
    page.reload()
    expect(ending).to_contain_text("You lose")
    tap.tell("screen", **opening | {"full": True, "pieces": [], "order": [], "hand": []})
    expect(ending).to_be_hidden()
    expect(page.get_by_role("tab", name="Result")).to_have_count(0)


def test_a_chart_fits_a_phone_unshrunk_and_any_other_exhibit_enlarges_where_it_is_tapped(tap):
    page = tap.page
    tap.make_moves(8)
    from_menu(page, "Concede")
    page.get_by_role("alertdialog").get_by_role("button", name="Concede").tap()
    chart = page.get_by_role("img", name="Turn by turn")
    expect(chart).to_be_visible()
    result = tap.screen["result"]
    [exhibit] = result["exhibits"]
    assert exhibit["narrow"]["w"] <= chart.bounding_box()["width"] <= 390
    tap.until(lambda: chart.locator("img").evaluate("image => image.naturalWidth"))

    tap.tell("screen", result=result | {"exhibits": [{"label": "A map", "picture": exhibit["picture"]}]})
    whole = page.get_by_role("button", name="Enlarge: A map")
    whole.tap(position={"x": 360, "y": 80})
    expect(whole).to_have_attribute("aria-pressed", "true")
    box = whole.bounding_box()
    assert box["width"] >= exhibit["picture"]["w"] and box["x"] + box["width"] <= 390


def test_the_chime_sounds_even_if_it_is_slow_to_fetch(tap):
    page, fetches = tap.page, []
    page.evaluate(COUNT_NOISES)
    page.route("**/*.wav", lambda route: fetches.append(route))
    page.get_by_role("tab", name="Log").tap()
    tap.tell("screen", chime=True)
    tap.until(lambda: fetches)
    page.evaluate("{ const now = performance.now.bind(performance); performance.now = () => now() + 2000; }")
    fetches[0].continue_()
    tap.until(lambda: page.evaluate("noises.sounds"))


def test_the_chime_is_on_and_the_games_sounds_are_off_until_asked_for(tap):
    page = tap.page
    page.evaluate(COUNT_NOISES)
    page.get_by_role("tab", name="Log").tap()
    tap.tell("screen", sounds=[tap.welcome["chime"]], chime=True)
    tap.until(lambda: page.evaluate("noises.sounds"))
    assert page.evaluate("noises") == {"sounds": 1, "buzzes": 1}
    page.get_by_role("button", name="Menu", exact=True).tap()
    for name in ("Chime", "Game sounds"):
        page.get_by_role("dialog").get_by_role("switch", name=name).tap()
    page.keyboard.press("Escape")
    expect(page.get_by_role("switch", name="Chime")).not_to_be_checked()
    tap.tell("screen", sounds=[tap.welcome["chime"]], chime=True)
    tap.until(lambda: page.evaluate("noises.sounds") > 1)
    assert page.evaluate("noises") == {"sounds": 2, "buzzes": 1}


def test_the_tabs_and_the_menu_work_by_keyboard(tap):
    page = tap.page
    page.get_by_role("tab", selected=True).focus()
    press_until(page, "ArrowRight", page.get_by_role("tab", name="Log", selected=True))
    menu = page.get_by_role("button", name="Menu", exact=True)
    menu.press("Enter")
    page.get_by_role("radio", checked=True).press("ArrowLeft")
    expect(page.get_by_role("radio", name="Fast")).to_be_checked()
    page.keyboard.press("Escape")
    expect(menu).to_be_focused()


@pytest.mark.parametrize("size", [(390, 844), (320, 568), (844, 390)])
def test_everything_is_large_enough_for_a_thumb(host, phone, size):
    viewport = {"width": size[0], "height": size[1]}
    page = phone(host("terrorscape", "normal,remote").url, viewport=viewport, reduced_motion="reduce")
    steps = [("button", "Sit here"), ("tab", "Log"), ("button", "Menu"), ("button", "Rules")]
    for role, name in steps:
        control = page.get_by_role(role, name=name).first
        expect(control).to_be_visible()
        assert not page.evaluate(TOO_SMALL)
        control.tap()
    expect(page.get_by_role("combobox")).to_be_visible()
    assert not page.evaluate(TOO_SMALL)


def test_a_wide_screen_has_the_log_beside_the_table_or_in_a_drawer(host, laptop):
    page = tapped(laptop, host("ferox").seat()).page
    log = page.get_by_role("complementary", name="Log")
    expect(log).to_be_visible()
    expect(page.get_by_role("tablist")).to_be_hidden()
    for name in ("Undo", "Hint", "Rules"):
        expect(page.get_by_role("banner").get_by_role("button", name=name)).to_be_visible()
    page.set_viewport_size({"width": 1024, "height": 700})
    expect(log).to_be_hidden()
    page.get_by_role("button", name="Log", exact=True).click()
    expect(log).to_be_visible()
    page.keyboard.press("Escape")
    expect(log).to_be_hidden()
    page.set_viewport_size({"width": 700, "height": 900})
    expect(page.get_by_role("tablist")).to_be_visible()
