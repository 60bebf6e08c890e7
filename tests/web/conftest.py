"""Lets the app run under CPython: the browser is a blank, and its data comes from the build."""

import sys
from contextlib import ExitStack, closing
from functools import cache
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

sys.modules["js"] = sys.modules["pyscript"] = Mock()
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


@pytest.fixture(autouse=True)
def english(monkeypatch):
    from web.app.shell import i18n, resources

    monkeypatch.setattr(resources, "read", lambda name: app_data()[name])
    i18n.use("en")


@pytest.fixture
def settings(monkeypatch):
    """What the device remembers."""
    from web.app.browser import settings

    stored = {}
    monkeypatch.setattr(settings, "get", stored.get)
    monkeypatch.setattr(settings, "put", stored.__setitem__)
    return stored


@pytest.fixture
def new_tablet(monkeypatch):
    """Makes stand-ins for a tablet. Only the one that was last made or reloaded can be used."""
    from tests.web.standin.tablet import StandIn

    with ExitStack() as tablets:
        yield lambda **options: tablets.enter_context(closing(StandIn(monkeypatch, **options)))


@pytest.fixture
def tablet(new_tablet):
    return new_tablet()
