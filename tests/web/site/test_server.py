"""The server and the two commands that start it. Every request goes to loopback."""

import gzip
import importlib
import socket
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from queue import Queue
from threading import Thread
from unittest.mock import MagicMock

import pytest

from web.site import command, server
from web.tools.tasks import environment, serve

PAGE = b"<!doctype html>"


@pytest.fixture
def site(tmp_path, monkeypatch):
    folder = tmp_path / "site"
    (folder / "slate").mkdir(parents=True)
    (folder / "cards").mkdir()
    for name in ("index.html", "slate/index.html", "cards/a.webp", "a.wasm", "a.mjs", ".nojekyll"):
        (folder / name).write_bytes(PAGE)
    monkeypatch.setattr(command, "SITE", folder)
    return folder


@pytest.fixture
def opened(monkeypatch):
    """The addresses that a browser was asked to open."""
    addresses = Queue()
    monkeypatch.setattr(server.webbrowser, "open", addresses.put)
    return addresses


@pytest.fixture
def running(monkeypatch, opened):
    """Runs a command in a thread while the `with` block lasts, and gives its server."""
    started, serve_forever = Queue(), server.Server.serve_forever

    def announce(self):
        started.put(self)
        serve_forever(self, poll_interval=0.01)

    monkeypatch.setattr(server.Server, "serve_forever", announce)
    monkeypatch.setattr(server, "_lan_address", lambda: "tablet.test")

    @contextmanager
    def run(main, *arguments):
        thread = Thread(target=main, args=arguments, daemon=True)
        thread.start()
        instance = started.get(timeout=120)
        try:
            yield instance
        finally:
            instance.shutdown()
            thread.join()

    return run


@pytest.fixture
def served(site, running):
    with running(command.main, ["serve", "--port", "0", "--no-browser"]) as instance:
        yield instance


def get(instance, path, **headers):
    with closing(HTTPConnection("127.0.0.1", instance.server_port)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read()


@pytest.mark.parametrize(
    ("path", "media_type", "caching"),
    [
        ("/", "text/html; charset=utf-8", "no-cache"),
        ("/slate/?from=chat", "text/html; charset=utf-8", "no-cache"),
        ("/a.wasm", "application/wasm", "max-age=600"),
        ("/a.mjs", "text/javascript", "max-age=600"),
        ("/cards/a.webp", "image/webp", "max-age=600"),
    ],
)
def test_files_come_with_the_type_that_browsers_insist_on(served, path, media_type, caching):
    status, headers, content = get(served, path)
    assert (status, content) == (200, PAGE)
    assert (headers["Content-Type"], headers["Cache-Control"]) == (media_type, caching)


def test_code_is_compressed_for_those_who_ask_and_pictures_are_not(served):
    _, headers, content = get(served, "/a.wasm", **{"Accept-Encoding": "gzip, br"})
    assert (headers["Content-Encoding"], gzip.decompress(content)) == ("gzip", PAGE)
    assert get(served, "/cards/a.webp", **{"Accept-Encoding": "gzip"})[2] == PAGE


def test_a_folder_without_its_slash_is_redirected(served):
    status, headers, _ = get(served, "/slate")
    assert (status, headers["Location"]) == (301, "/slate/")


@pytest.mark.parametrize("path", ["/missing", "/cards/", "/a.mjs/", "/%00", "/../beside.txt"])
def test_what_is_no_file_of_the_site_is_not_found(served, site, path):
    (site.parent / "beside.txt").write_text("not part of the site")
    assert get(served, path)[0] == 404


def test_by_default_it_serves_this_computer_alone_and_opens_a_browser(
    site, running, opened, capsys
):
    with running(command.main, ["serve", "--port", "0"]) as instance:
        address = f"http://localhost:{instance.server_port}/"
        assert instance.server_address[0] == "127.0.0.1"
        assert opened.get(timeout=30) == address
    printed = capsys.readouterr().out
    assert address in printed
    assert "tablet" not in printed


def test_no_browser_opens_none(served, opened):
    assert get(served, "/")[0] == 200
    assert opened.empty()


def test_build_py_builds_and_serves_and_lan_names_the_address_for_a_tablet(
    running, tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr(serve, "DIST", tmp_path / "dist")
    monkeypatch.setattr(environment, "is_ready", lambda group: True)
    monkeypatch.setattr(sys, "argv", ["build.py", "serve", "--lan", "--port", "0"])
    with running(importlib.import_module("build").main) as instance:
        assert instance.server_address[0] == "0.0.0.0"
        assert b'data-screen="home"' in get(instance, "/")[2]
    assert f"http://tablet.test:{instance.server_port}/" in capsys.readouterr().out


def test_the_lan_address_is_that_of_the_route_out_or_else_the_computers_name(monkeypatch):
    network = MagicMock(**{"gethostname.return_value": "kitchen"})
    probe = network.socket.return_value.__enter__.return_value
    probe.getsockname.return_value = ("192.0.2.7", 50000)
    monkeypatch.setattr(server, "socket", network)
    assert server._lan_address() == "192.0.2.7"
    probe.connect.side_effect = OSError("Network is unreachable")
    assert server._lan_address() == "kitchen"


def test_a_busy_port_is_named(site, opened):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(SystemExit, match=f"Port {port} is already in use.*--port"):
            command.main(["serve", "--port", str(port)])
    assert opened.empty()


@pytest.mark.parametrize("port", ["65536", "-1", "eighty"])
def test_an_impossible_port_is_refused(port, capsys):
    with pytest.raises(SystemExit):
        command.main(["serve", "--port", port])
    assert "up to 65535" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["empty", "new/and nested"])
def test_export_fills_a_new_or_empty_folder(site, tmp_path, name):
    (tmp_path / "empty").mkdir()
    assert command.main(["export", str(tmp_path / name)]) == 0
    listed = [{path.relative_to(top) for path in top.rglob("*")} for top in (site, tmp_path / name)]
    assert listed[0] == listed[1]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("full", "is not empty"), ("full/mine", "is a file"), ("full/mine/in", "cannot be written")],
)
def test_export_overwrites_nothing(site, tmp_path, name, cause):
    mine = tmp_path / "full" / "mine"
    mine.parent.mkdir()
    mine.write_text("mine")
    with pytest.raises(SystemExit, match=cause):
        command.main(["export", str(tmp_path / name)])
    assert (list(mine.parent.iterdir()), mine.read_text()) == ([mine], "mine")
