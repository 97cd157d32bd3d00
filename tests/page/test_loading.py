"""A page whose files do not all arrive says so, and tries again. The tests wind the clock."""

import pytest
from playwright.sync_api import expect

from tests.page.wiretap import at_table, stop_clock

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, name, { get() { throw new Error("Blocked") } })"""


@pytest.fixture
def page(phone, complaints):
    complaints.expect_lost_connections()
    page = phone()
    page.add_init_script(NO_STORAGE)
    stop_clock(page)
    return page


def wait_for_failure(page):
    page.wait_for_load_state()
    page.clock.run_for(1)
    expect(page.get_by_text("The table did not load")).to_be_visible()


def reload_after(page, milliseconds):
    with page.expect_event("load"):
        page.clock.run_for(milliseconds)


@pytest.mark.parametrize("file", ["table/sender.js", "table/phone.css"])
def test_a_file_that_fails_is_tried_ever_less_often_and_the_link_still_works(host, page, file):
    link, knocks = host("ferox").seat(), []
    page.route(f"**/{file}", lambda route: route.abort())
    page.expose_function("knock", lambda: knocks.append(1))
    page.add_init_script("{ const real = fetch; fetch = async (...all) => (await knock(), real(...all)) }")
    page.goto(link)
    for tries, wait in enumerate((1000, 2000)):
        wait_for_failure(page)
        page.clock.run_for(wait - 10)
        assert (len(knocks), page.url) == (tries, link)
        if tries:
            page.unroute_all()
        reload_after(page, 10)
    page.clock.resume()
    at_table(page)


def test_a_file_that_hangs_is_given_up_on_and_the_page_stays_until_the_host_answers(host, page):
    table = host("ferox")
    page.route("**/frame.css", lambda route: None, times=1)
    page.goto(table.seat(), wait_until="commit")
    expect(page.locator("#loading")).to_be_attached()
    page.clock.run_for(15_000)
    expect(page.get_by_text("The table did not load")).to_be_visible()
    table.kill()
    with page.expect_event("requestfailed", lambda request: request.url == table.address):
        page.clock.run_for(1000)
    expect(page.get_by_text("The table did not load")).to_be_visible()
    table.resume()
    page.clock.resume()
    at_table(page)
