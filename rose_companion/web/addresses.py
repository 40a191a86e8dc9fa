"""This machine's addresses that a phone might reach, the likeliest first."""

import contextlib
import socket
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# Parts of the names that Linux, macOS and Windows give to adapters that lead to no Wi-Fi.
_VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "tap", "wg", "ppp", "ipsec", "wsl"),
    *("hyper-v", "virtualbox", "vmware", "vpn", "tailscale", "wireguard", "zerotier"),
)
_CARRIER_GRADE = IPv4Network("100.64.0.0/10")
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
    routed, ranks = default_route(), {}
    for adapter in ifaddr.get_adapters():
        for ip in (IPv4Address(found.ip) for found in adapter.ips if found.is_IPv4):
            is_carriers = ip in _CARRIER_GRADE
            if (ip.is_private or is_carriers) and not (ip.is_loopback or ip.is_link_local):
                is_virtual = is_carriers or any(n in adapter.nice_name.lower() for n in _VIRTUAL)
                ranks[str(ip)] = is_virtual, str(ip) != routed, not str(ip).startswith("192.168.")
    return sorted(ranks, key=ranks.__getitem__)
