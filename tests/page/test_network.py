"""A phone on another machine, where the page is not a secure context, as it is on loopback."""

import os
import shlex
import shutil
import subprocess
from random import Random

import pytest
from playwright.sync_api import expect

from tests.page.conftest import OFFLINE, PATIENCE_MS, PHONE
from tests.page.hosting import Host
from tests.page.players import Tapper, play

# These addresses are set aside for examples. Here they exist only inside the two namespaces.
HOST, GUEST = "192.0.2.1", "192.0.2.2"


def ip(*words):
    subprocess.run(["ip", *words], check=True, capture_output=True)


@pytest.fixture
def network():
    """The names of two namespaces, which are joined to each other and to nothing else."""
    names = [f"tabletop-{side}-{os.getpid()}" for side in ("host", "guest")]
    try:
        ip("netns", "add", names[0])
    except (OSError, subprocess.CalledProcessError):
        pytest.skip("Making a network namespace takes Linux, iproute2 and root.")
    try:
        ip("netns", "add", names[1])
        ip("-n", names[0], "link", "add", "lan", "type", "veth", "peer", "name", "lan", "netns", names[1])
        for name, address in zip(names, (HOST, GUEST), strict=True):
            ip("-n", name, "address", "add", f"{address}/24", "dev", "lan")
            # An IPv6 address would come a moment later, and Chromium drops its requests at such a change.
            ip("-n", name, "link", "set", "lan", "addrgenmode", "none")
            for link in ("lan", "lo"):
                ip("-n", name, "link", "set", link, "up")
        yield names
    finally:
        for name in names:
            subprocess.run(["ip", "netns", "delete", name], capture_output=True)


@pytest.fixture
def distant_host(network):
    table = Host("ferox", "remote,normal", 2, (), HOST, ("ip", "netns", "exec", network[0]))
    yield table
    table.stop()


@pytest.fixture
def distant_phone(network, distant_host, browser, complaints, tmp_path):
    chromium = shutil.which("chromium") or pytest.skip("It needs `chromium` on the path.")
    script = tmp_path / "chromium"
    script.write_text(f'#!/bin/sh\nexec ip netns exec {network[1]} {shlex.quote(chromium)} "$@"\n')
    script.chmod(0o755)
    launched = browser.browser_type.launch(executable_path=script, args=[*OFFLINE, "--no-proxy-server"])
    context = launched.new_context(**PHONE | {"device_scale_factor": 1, "reduced_motion": "reduce"})
    context.set_default_timeout(PATIENCE_MS)
    complaints.listen_to(context)
    yield context.new_page()
    launched.close()


def test_a_phone_types_the_code_and_plays_on_through_a_lost_network_and_a_killed_host(
    network, distant_host, distant_phone, complaints
):
    complaints.expect_lost_connections()
    page, rng = distant_phone, Random(1)
    player, reconnecting = Tapper(page, distant_host.address), page.get_by_text("Reconnecting…")
    assert page.evaluate("isSecureContext") is False
    page.get_by_label("Table code").fill(distant_host.links["code"])
    page.get_by_role("button", name="Sit here").tap()

    def unplug():
        ip("-n", network[0], "link", "set", "lan", "down")

    def plug_in():
        ip("-n", network[0], "link", "set", "lan", "up")

    for cut, mend in ((unplug, plug_in), (distant_host.kill, distant_host.resume)):
        play([player], moves=player.moves + rng.randrange(3, 8))
        cut()
        expect(reconnecting).to_be_visible()
        mend()
        expect(reconnecting).to_be_hidden()
    play([player], moves=player.moves + 3)
    assert player.moves >= 9
