import ifaddr
import pytest

from tabletop.errors import InputError
from tabletop.serving.addresses import VARIABLE, local_addresses


@pytest.fixture
def interfaces(monkeypatch):
    """Each is its name, the name of its device if that differs, and its addresses."""
    monkeypatch.delenv(VARIABLE)

    def listed(*rows):
        adapters = []
        for name, device, *addresses in rows:
            ips = [ifaddr.IP((each, 0, 0) if ":" in each else each, 24, name) for each in addresses]
            adapters.append(ifaddr.Adapter(name, device or name, ips))
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        return local_addresses()

    return listed


def test_linux(interfaces):
    assert interfaces(
        ("lo", "", "127.0.0.1", "::1"),
        ("docker0", "", "172.17.0.1"),
        ("tailscale0", "", "100.101.1.2"),
        ("enp3s0", "", "169.254.3.3"),
        ("wlp2s0", "", "fe80::1", "2001:db8::5", "10.0.0.7"),
    ) == [
        ("10.0.0.7", "Wi-Fi"),
        ("100.101.1.2", "Tailscale"),
        ("172.17.0.1", "Virtual network"),
        ("169.254.3.3", "Ethernet"),
    ]


def test_windows(interfaces):
    assert interfaces(
        ("Ethernet 2", "VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("vEthernet (WSL)", "Hyper-V Virtual Ethernet Adapter", "172.20.0.1"),
        ("Ethernet 3", "TAP-Windows Adapter V9", "10.8.0.2"),
        ("Ethernet", "Realtek PCIe GbE Family Controller", "192.168.1.21"),
        ("WLAN", "Intel(R) Wireless-AC 9560", "192.168.1.20"),
    ) == [
        ("192.168.1.20", "Wi-Fi"),
        ("192.168.1.21", "Ethernet"),
        ("10.8.0.2", "VPN"),
        ("192.168.56.1", "Virtual network"),
        ("172.20.0.1", "Virtual network"),
    ]


def test_macos(interfaces):
    found = interfaces(
        ("utun3", "", "10.5.0.2"), ("bridge100", "", "192.168.64.1"), ("en0", "", "172.20.10.2")
    )
    assert [each.address for each in found] == ["172.20.10.2", "10.5.0.2", "192.168.64.1"]


def test_ipv6_is_offered_when_the_network_has_nothing_else(interfaces):
    assert (
        interfaces(("docker0", "", "172.17.0.1"), ("wlan0", "", "fe80::1", "fd00::5"))[0].address == "fd00::5"
    )


def test_loopback_is_offered_when_there_is_nothing_else(interfaces):
    assert interfaces(("lo", "", "127.0.0.1"), ("eth0", "", "fe80::1")) == [
        ("127.0.0.1", "This computer only")
    ]


def test_the_environment_overrides_the_interfaces(monkeypatch):
    assert [each.address for each in local_addresses()] == ["127.0.0.1"]
    monkeypatch.setenv(VARIABLE, "192.0.2.5, ::1,")
    assert [each.address for each in local_addresses()] == ["192.0.2.5", "::1"]
    monkeypatch.setenv(VARIABLE, "kitchen")
    with pytest.raises(InputError, match=VARIABLE):
        local_addresses()
