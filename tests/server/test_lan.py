import socket

import ifaddr

from kemonoke.cli import serve
from kemonoke.server.ops.lan import lan_addresses


def interfaces(monkeypatch, **addresses):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in addresses.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def test_the_address_comes_from_the_interfaces_with_the_wifi_first(monkeypatch):
    interfaces(
        monkeypatch,
        lo="127.0.0.1",
        docker0="172.17.0.1",
        eth1="169.254.3.4",
        eth0="10.0.0.5",
        six=("fe80::1", 0, 0),
        wlan0="192.168.1.20",
    )
    monkeypatch.setattr(socket, "socket", None)
    assert lan_addresses() == ["192.168.1.20", "10.0.0.5", "172.17.0.1"]


def test_lan_prints_the_address_and_its_qr_code(monkeypatch, tmp_path, capsys):
    interfaces(monkeypatch, wlan0="192.168.1.20")
    asked, create_server = [], socket.create_server

    def on_loopback(address, **_):
        asked.append(address[0])
        return create_server(("127.0.0.1", 0))

    monkeypatch.setattr(socket, "create_server", on_loopback)
    monkeypatch.setattr("uvicorn.Server.run", lambda *_: None)
    monkeypatch.setattr("kemonoke.server.web_server.tune_process", lambda _: None)
    monkeypatch.setattr("kemonoke.server.ops.logs.start_logging", lambda *_, **__: None)
    serve.serve(port=0, data=tmp_path)
    assert "█" not in capsys.readouterr().out
    serve.serve(port=0, lan=True, data=tmp_path)
    printed = capsys.readouterr().out
    assert asked == ["127.0.0.1", "0.0.0.0"]
    assert "http://192.168.1.20:" in printed
    assert "█" in printed
