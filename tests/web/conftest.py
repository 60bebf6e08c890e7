"""Lets the app run under CPython: the browser is a blank, and its data comes from the build."""

import json
import sys
from contextlib import ExitStack, closing
from functools import cache
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from tests.web.standin import blobs, intl

sys.modules["js"] = sys.modules["pyscript"] = Mock(
    JSON=SimpleNamespace(parse=json.loads, stringify=json.dumps),
    navigator=Mock(languages=intl.LANGUAGES),
    **blobs.GLOBALS,
    **intl.GLOBALS,
)
sys.modules["pyodide.ffi"] = SimpleNamespace(
    JsException=type("JsException", (Exception,), {}),
    create_once_callable=Mock(),
    create_proxy=lambda function: function,
    to_js=lambda value: value,
)


@cache
def app_data():
    from web.site import bundles

    return bundles.app_data()


@cache
def lines():
    from web.site import characters

    return {("characters.zip", "lines.json"): characters.lines()}


@pytest.fixture(autouse=True)
def english(monkeypatch):
    from web.app.browser import extras
    from web.app.shell import i18n, resources

    monkeypatch.setattr(resources, "read", lambda name: app_data()[name])
    monkeypatch.setattr(extras, "read", lambda *file: lines()[file])
    i18n.use("en")


@pytest.fixture(autouse=True)
def fresh_page(monkeypatch):
    """As `main.py` leaves it."""
    from web.app.browser.storage import updates
    from web.app.nefertiti.game import Nefertiti
    from web.app.stella.game import Stella
    from web.app.storage import collection
    from web.app.table import games

    games.offer(Stella(), Nefertiti())
    monkeypatch.setattr(updates, "_holders", set())
    monkeypatch.setattr(collection, "_collections", {})


@pytest.fixture(autouse=True)
def settings(monkeypatch):
    """What the device remembers."""
    from tests.web.standin.storage import Settings

    monkeypatch.setitem(vars(sys.modules["js"]), "settings", Settings(stored := {}))
    return stored


@pytest.fixture
def device():
    from tests.web.app.device import Device

    return Device()


@pytest.fixture
def new_tablet(monkeypatch):
    """Makes stand-ins for a tablet. Only the one that was last made or reloaded can be used."""
    from tests.web.standin.tablet import StandIn

    with ExitStack() as tablets:
        yield lambda **options: tablets.enter_context(closing(StandIn(monkeypatch, **options)))


@pytest.fixture
def tablet(new_tablet):
    return new_tablet()
