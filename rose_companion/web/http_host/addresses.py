"""This machine's addresses that a phone might reach, the likeliest first."""

import contextlib
import socket
from collections.abc import Iterator
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Parts of the names that Linux, macOS and Windows give to adapters that lead to no Wi-Fi.
_VIRTUAL_ADAPTER_NAMES = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "tun",
    "tap",
    "wg",
    "ppp",
    "ipsec",
    "wsl",
    "hyper-v",
    "virtualbox",
    "vmware",
    "vpn",
    "tailscale",
    "wireguard",
    "zerotier",
)
# Python's `is_private` also covers reserved ranges that lead nowhere but to this machine.
_LOCAL_NETWORKS = (
    IPv4Network("10.0.0.0/8"),
    IPv4Network("172.16.0.0/12"),
    IPv4Network("192.168.0.0/16"),
)
_CARRIER_GRADE = IPv4Network("100.64.0.0/10")
# On an IPv6-only network, a machine gives itself one of these for its own use (RFC 7335).
_TRANSLATED_TO_IPV6 = IPv4Network("192.0.0.0/29")
# Reserved for documentation, so only the default route leads there.
_UNUSED_ADDRESS = ("192.0.2.1", 9)


def default_route() -> str | None:
    """Return this machine's address on its default route, or None if it has no such route."""
    # Connecting a datagram socket only chooses its route. Nothing is sent.
    with contextlib.suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_UNUSED_ADDRESS)
        return str(probe.getsockname()[0])
    return None


def local_addresses() -> list[str]:
    """Return this machine's addresses on local networks, the likeliest to be the Wi-Fi first.

    Public addresses are left out: the page is for the room, and `--host` can still name one.
    """
    routed_address = default_route()
    sort_keys = {}
    for adapter_name, ip in _adapter_addresses():
        if not _is_local(ip):
            continue
        address = str(ip)
        is_routed = address == routed_address
        is_usual_at_home = address.startswith("192.168.")
        # False sorts before True.
        sort_keys[address] = (_is_virtual(adapter_name, ip), not is_routed, not is_usual_at_home)
    return sorted(sort_keys, key=lambda address: sort_keys[address])


def _is_local(ip: IPv4Address) -> bool:
    return ip in _CARRIER_GRADE or any(ip in network for network in _LOCAL_NETWORKS)


def _is_virtual(adapter_name: str, ip: IPv4Address) -> bool:
    if ip in _CARRIER_GRADE:
        return True
    return any(part in adapter_name.lower() for part in _VIRTUAL_ADAPTER_NAMES)


def is_on_ipv6_only_network() -> bool:
    return any(ip in _TRANSLATED_TO_IPV6 for _, ip in _adapter_addresses())


def _adapter_addresses() -> Iterator[tuple[str, IPv4Address]]:
    for adapter in ifaddr.get_adapters():
        for address in adapter.ips:
            if address.is_IPv4:
                yield adapter.nice_name, IPv4Address(address.ip)
