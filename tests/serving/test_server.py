import gzip
import socket
import threading

import pytest

from tabletop.errors import InputError
from tabletop.serving import site
from tests.serving.wire import Served, echoes, last_words, until


@pytest.fixture
def served():
    with Served() as served:
        yield served


def test_it_serves_every_file_of_the_page(served):
    assert served.get("/").body == served.get("/?from=qr").body == (site.PAGE_DIR / "index.html").read_bytes()
    for path in site.page_files():
        response = served.get("/" + path.relative_to(site.PAGE_DIR).as_posix())
        assert (response.status, response.body) == (200, path.read_bytes())
        assert path.suffix.replace(".js", "javascript").strip(".") in response.headers["Content-Type"]


@pytest.mark.parametrize(
    ("path", "kind"),
    [("/icon.svg", "image/svg+xml"), ("/fonts/heading.ttf", "font/ttf"), ("/fonts/classic.ttf", "font/ttf")],
)
def test_a_file_is_compressed_and_revalidated(served, path, kind):
    plain, packed = served.get(path), served.get(path, Accept_Encoding="gzip, deflate")
    assert plain.headers["Content-Type"] == kind
    assert gzip.decompress(packed.body) == plain.body and len(packed.body) < len(plain.body)
    again = served.get(path, If_None_Match=packed.headers["ETag"])
    assert (again.status, again.body, again.headers["Cache-Control"]) == (304, b"", "no-cache")
    assert served.get(path, If_None_Match='"old"').status == 200
    assert served.get(path, "HEAD").headers["Content-Length"] == str(len(plain.body))


@pytest.mark.parametrize(
    "path",
    ["/../server.py", "/%2e%2e/server.py", "//index.html", "/table/", "/fonts/text.ttf", "/%00", "/%ff"],
)
def test_nothing_else_is_served(served, path):
    assert served.get(path).status == 404


def test_nothing_can_be_written(served):
    assert served.get("/", "DELETE").status == 405


def test_messages_from_any_thread_arrive_in_order_before_the_socket_closes(served):
    client = served.guest()
    [channel] = served.room.guests
    assert channel.address == "127.0.0.1"

    def tell():
        for number in range(500):
            channel.send(str(number))
        channel.close()
        channel.send("too late")

    threading.Thread(target=tell).start()
    assert last_words(client) == [str(number) for number in range(500)]
    assert until(lambda: served.room.gone) == [channel]


def test_text_that_is_not_unicode_does_not_break_the_socket(served):
    client = served.guest()
    served.room.guests[0].send("é\ud800")
    assert client.recv(60) == "é?" and echoes(client)


def test_closing_sends_what_is_queued_and_frees_the_port(served):
    client, _idle = served.guest(), served.tcp()
    served.room.guests[0].send("goodbye")
    served.server.close()
    assert last_words(client) == ["goodbye"] and served.room.gone == served.room.guests
    served.room.guests[0].send("to nobody")
    with pytest.raises(ConnectionRefusedError):
        served.tcp()
    with Served(port=served.server.port) as again:
        assert again.guest()


def test_it_can_be_closed_as_soon_as_it_is_made():
    before = set(threading.enumerate())
    Served().close()
    assert set(threading.enumerate()) <= before


@pytest.mark.long
def test_a_browser_that_never_reads_does_not_hold_up_closing(served):
    _client, channel = served.deaf_guest()
    for _ in range(7):
        channel.send("x" * 1_000_000)
    served.server.close()
    assert served.room.gone == [channel]


def test_failing_to_listen_is_explained(served):
    for address, port, words in [
        ("127.0.0.1", served.server.port, "Another program is using port"),
        ("kitchen", 0, "not an IP address"),
        ("127.0.0.1", 70000, "no port 70000"),
    ]:
        with pytest.raises(InputError, match=words):
            Served(address=address, port=port)


def test_it_listens_on_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("This machine has no IPv6.")
    with Served(address="::1") as served:
        assert served.server.url == f"http://[::1]:{served.server.port}/"
        assert served.get("/").status == 200
        assert served.guest(origin=served.server.url.rstrip("/"))
