import signal
import socket
import sys
import urllib.request

import pytest

from bot import demo
from bot.demo import launch
from tests.demo.process import address_of, started


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize(
    "stop", [signal.SIGTERM, pytest.param(signal.SIGINT, marks=pytest.mark.slow)]
)
def test_with_no_terminal_it_prints_its_address_and_stops_without_a_trace(tmp_path, stop):
    with started(tmp_path, port=0) as process:
        no_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with no_proxy.open(address_of(process)) as page:
            assert b"simulated Discord" in page.read()
        assert list(tmp_path.glob("*/demo.db"))

        process.send_signal(stop)

        assert process.communicate()[1] == ""
        assert process.returncode == 0
    assert list(tmp_path.iterdir()) == []


def test_a_busy_port_that_was_asked_for_is_a_plain_error(busy_port, capsys):
    assert demo.run(port=busy_port) == 1
    assert f"port {busy_port}: another program is using it" in capsys.readouterr().err


def test_a_busy_usual_port_gives_way_to_a_free_one_on_loopback(busy_port, monkeypatch):
    monkeypatch.setattr(launch, "USUAL_PORT", busy_port)
    with launch._listen(None) as listener:
        host, port = listener.getsockname()
    assert host == "127.0.0.1"
    assert port != busy_port


@pytest.mark.parametrize(
    ("terminal", "display", "opens"), [(True, ":0", True), (True, "", False), (False, ":0", False)]
)
def test_a_browser_needs_a_terminal_and_a_display(monkeypatch, terminal, display, opens):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    assert launch._has_screen() is opens
