"""This computer's addresses, and which of them friends are likeliest to reach."""

import os
import re
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Final, NamedTuple

import ifaddr

from tabletop.errors import InputError

VARIABLE: Final = "TABLETOP_HOST_ADDRESS"

_HOME, _OTHER, _VPN, _VIRTUAL, _SELF_ASSIGNED = range(5)
# By the names that Linux, macOS and Windows give their interfaces. The first that fits wins.
_KINDS: Final = (
    (r"tailscale", "Tailscale", _VPN),
    (r"^zt|^feth|zerotier", "ZeroTier", _VPN),
    (r"^(u?tun|tap|wg|ppp|ipsec|ham|nordlynx)|vpn|wireguard|wintun|hamachi|tunnel|anyconnect", "VPN", _VPN),
    (r"wi-?fi direct", "Hotspot", _OTHER),
    (
        r"^(docker|br-|veth|virbr|vmnet|vboxnet|lx[cd]|incus|cni|podman|flannel|bridge\d|awdl|llw)"
        r"|virtual|vmware|hyper-v|vethernet|bluetooth",
        "Virtual network",
        _VIRTUAL,
    ),
    (r"^wl|wi-?fi|wireless|wlan|802\.11", "Wi-Fi", _HOME),
    # On a Mac, en0 may be either.
    (r"^en\d+$", "Wi-Fi or Ethernet", _HOME),
    (r"^(en|eth)|ethernet|gbe", "Ethernet", _HOME),
)
_HOME_RANGES: Final = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
# Tailscale and others like it take their addresses from here.
_SHARED_RANGE: Final = ip_network("100.64.0.0/10")


class LocalAddress(NamedTuple):
    address: str
    # Of its network, such as "Wi-Fi".
    name: str


_LOOPBACK: Final = LocalAddress("127.0.0.1", "This computer only")


def local_addresses() -> list[LocalAddress]:
    """The likeliest home network first. There is always one, if only loopback."""
    if chosen := chosen_addresses():
        return [
            LocalAddress(each, _LOOPBACK.name if ip_address(each).is_loopback else "Chosen address")
            for each in chosen
        ]
    try:
        adapters = list(ifaddr.get_adapters())
    except OSError:
        adapters = []
    ranked = []
    for adapter in adapters:
        for each in adapter.ips:
            address = ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            # A browser cannot open a link-local IPv6 address.
            if not (
                address.is_loopback or address.is_unspecified or (each.is_IPv6 and address.is_link_local)
            ):
                ranked.append(_ranked(address, each.nice_name, adapter.nice_name))
    # IPv6 addresses are long to type and may be open to the internet, so they are a last resort.
    if any(rank[0] <= _OTHER and rank[1] == 4 for rank, _ in ranked):
        ranked = [(rank, each) for rank, each in ranked if rank[1] == 4]
    return list(dict.fromkeys(each for _, each in sorted(ranked, key=lambda pair: pair[0]))) or [_LOOPBACK]


def _ranked(
    address: IPv4Address | IPv6Address, name: str, device: str
) -> tuple[tuple[int, ...], LocalAddress]:
    fitting = (
        (label, kind)
        for pattern, label, kind in _KINDS
        if any(re.search(pattern, each, re.IGNORECASE) for each in (name, device))
    )
    label, kind = next(fitting, (name, _HOME))
    place = next((place for place, each in enumerate(_HOME_RANGES) if address in each), None)
    if address.is_link_local:
        kind = _SELF_ASSIGNED
    elif kind == _HOME and place is None:
        kind = _VPN if address in _SHARED_RANGE else _OTHER
    return (kind, address.version, place or 0, label != "Wi-Fi"), LocalAddress(str(address), label)


def chosen_addresses() -> list[str]:
    """Those that the environment gives in place of the interfaces' own."""
    words = filter(None, map(str.strip, os.environ.get(VARIABLE, "").split(",")))
    try:
        return list(dict.fromkeys(str(ip_address(word)) for word in words))
    except ValueError:
        raise InputError(
            f"{VARIABLE} must list IP addresses with commas between them, such as 192.168.1.20."
        ) from None


def plain_address(address: str) -> str:
    """A socket that takes both kinds writes an IPv4 address as an IPv6 one."""
    return address.removeprefix("::ffff:") if "." in address else address


def in_url(address: str) -> str:
    return f"[{address}]" if ":" in address else address
