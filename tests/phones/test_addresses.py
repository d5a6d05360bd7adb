from types import SimpleNamespace

import pytest

from dropcard_tk.phones import addresses


@pytest.mark.parametrize(
    "written", ["0.0.0.0:1", "203.0.113.5:1", "169.254.0.1:1", "localhost:1", "10.0.0.1", "[::1]:1"]
)
def test_only_a_private_or_loopback_address_can_be_asked_for(written):
    assert addresses.parse_host_and_port("192.168.1.5:0") == ("192.168.1.5", 0)
    with pytest.raises(ValueError):  # noqa: PT011
        addresses.parse_host_and_port(written)


def test_the_home_network_is_offered_before_a_vpn_or_docker(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "192.168.9.2", "wlan0": "10.0.0.7"}
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip), SimpleNamespace(ip=("::1",))])
        for name, ip in (found | {"eth0": "203.0.113.5", "bridge100": "192.168.64.1"}).items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert addresses.home_addresses() == ["10.0.0.7", "192.168.64.1", "192.168.9.2", "172.17.0.1"]
