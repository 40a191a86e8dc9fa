"""This machine's addresses that a phone might reach, the likeliest first."""

import contextlib
import socket
from collections.abc import Iterator
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Parts of the names that Linux, macOS and Windows give to adapters that lead to no Wi-Fi.
_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "tap", "wg", "ppp", "ipsec", "wsl"),
    *("hyper-v", "virtualbox", "vmware", "vpn", "tailscale", "wireguard", "zerotier"),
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
_NOWHERE = ("192.0.2.1", 9)


def default_route() -> str | None:
    """Connecting a datagram socket only chooses its route. Nothing is sent."""
    with contextlib.suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_NOWHERE)
        return str(probe.getsockname()[0])
    return None


def local_addresses() -> list[str]:
    """Public addresses are left out: the page is for the room, and `--host` can still name one."""
    routed = default_route()
    ranks = {}
    for adapter_name, ip in _adapter_addresses():
        is_carriers = ip in _CARRIER_GRADE
        if is_carriers or any(ip in network for network in _LOCAL_NETWORKS):
            is_virtual = is_carriers or any(part in adapter_name.lower() for part in _VIRTUAL)
            ranks[str(ip)] = is_virtual, str(ip) != routed, not str(ip).startswith("192.168.")
    return sorted(ranks, key=ranks.__getitem__)


def is_on_ipv6_only_network() -> bool:
    return any(ip in _TRANSLATED_TO_IPV6 for _, ip in _adapter_addresses())


def _adapter_addresses() -> Iterator[tuple[str, IPv4Address]]:
    for adapter in ifaddr.get_adapters():
        for found in adapter.ips:
            if found.is_IPv4:
                yield adapter.nice_name, IPv4Address(found.ip)
