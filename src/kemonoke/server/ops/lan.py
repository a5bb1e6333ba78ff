"""This machine's addresses on the local network, read from its interfaces."""

from ipaddress import IPv4Address

import ifaddr

# Interfaces that a phone on the same Wi-Fi cannot reach.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "virtual",
    "tun",
    "tailscale",
    "wsl",
)


def lan_addresses() -> list[str]:
    """The likeliest first."""
    ranks = {}
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not (address.is_loopback or address.is_link_local):
                home_router = str(address).startswith("192.168.")
                ranks[str(address)] = (virtual, not address.is_private, not home_router)
    return sorted(ranks, key=ranks.__getitem__)
