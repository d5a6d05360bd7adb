"""Which of this computer's addresses the phones are likeliest to reach."""

import re
from ipaddress import IPv4Address, IPv4Network

USUAL_PORT = 8642
# Likeliest first. Docker and most VPNs take theirs from the last two.
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_NOT_THE_HOME_NETWORK = re.compile(
    r"^(br-|bridge1\d\d|tun|tap|utun|wg|ppp|zt)"
    r"|docker|veth|virbr|vmnet|vbox|virtual|vmware|vpn|wireguard",
    re.IGNORECASE,
)


def parse_host_and_port(written: str) -> tuple[str, int]:
    """`ADDRESS:PORT`, on a home network or this computer alone. Raises `ValueError`."""
    address, _colon, port = written.rpartition(":")
    parsed = IPv4Address(address)
    is_near = parsed.is_loopback or any(parsed in network for network in _HOME_NETWORKS)
    if not is_near or not re.fullmatch(r"[0-9]{1,5}", port) or int(port) > 0xFFFF:
        raise ValueError(written)
    return address, int(port)


def home_addresses() -> list[str]:
    import ifaddr

    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = bool(_NOT_THE_HOME_NETWORK.search(adapter.nice_name))
        # ifaddr gives an IPv6 address as a tuple.
        addresses = [ip.ip for ip in adapter.ips if isinstance(ip.ip, str)]
        for address in addresses:
            for rank, network in enumerate(_HOME_NETWORKS):
                if IPv4Address(address) in network:
                    ranked.append((is_virtual, rank, address))
    likeliest_first = [address for _is_virtual, _rank, address in sorted(ranked)]
    return list(dict.fromkeys(likeliest_first))
