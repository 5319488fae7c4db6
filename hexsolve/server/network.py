"""Where the board listens. Nothing here connects anywhere."""

import socket
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from hexsolve.support.errors import BadRequest, cause_of
from hexsolve.support.phrases import phrase

Address = IPv4Address | IPv6Address

LOOPBACK = IPv4Address("127.0.0.1")
USUAL_PORT = 8648

_LOCAL_NETWORKS = [ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
"""The likeliest for a home or a school first."""
_VIRTUAL = (
    *("docker", "podman", "br-", "bridge", "cni", "lxc", "lxd", "veth", "virbr"),
    *("vbox", "virtual", "vmnet", "vmware", "tun", "tap", "wg", "wireguard", "vpn", "ppp", "zt"),
)
"""Parts of the names of interfaces that lead to a container, a virtual machine or a tunnel."""


def local_address() -> Address:
    """This machine's address in its local network, read from its own interfaces."""
    import ifaddr

    addresses = [
        ip_address(each.ip)
        for adapter in ifaddr.get_adapters()
        if not any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    for network in _LOCAL_NETWORKS:
        for address in addresses:
            if address in network:
                return address
    raise BadRequest(
        phrase(
            "this computer is in no local network; join the Wi-Fi, or name an address with --host"
        )
    )


def named_address(text: str) -> Address:
    """The address that `--host` names. It must be one, as requests are answered for no other."""
    with suppress(ValueError):
        address = LOOPBACK if text.lower() == "localhost" else ip_address(text.strip("[]"))
        if not address.is_unspecified:
            return address
    raise BadRequest(
        phrase("--host takes one address of this computer, such as 192.168.1.20; --share finds it")
    )


def host_name(address: Address) -> str:
    """The address as a URL has it."""
    return f"[{address}]" if address.version == 6 else str(address)


def listening(address: Address, ports: Sequence[int]) -> socket.socket:
    """On the first of the `ports` that is free. The port 0 stands for any."""
    *preferred, port = ports
    for each in preferred:
        with suppress(BadRequest):
            return listening(address, [each])
    family = socket.AF_INET6 if address.version == 6 else socket.AF_INET
    try:
        listener = socket.create_server((str(address), port), family=family)
    except OSError as error:
        place, cause = f"{host_name(address)}:{port}", cause_of(error)
        if address == LOOPBACK:
            message = phrase(
                "cannot listen on {place}: {cause}; try another --port", place=place, cause=cause
            )
        else:
            message = phrase(
                "cannot listen on {place}: {cause}; try another --host or --port",
                place=place,
                cause=cause,
            )
        raise BadRequest(message) from None
    listener.setblocking(False)
    return listener
