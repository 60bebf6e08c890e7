from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from tests.web.app.shelf.device import Device
from web.app.browser import photo_store, settings


@pytest.fixture(autouse=True)
def local_storage(monkeypatch):
    """The real settings module over a dictionary, and photos in the database's dictionary."""
    stored = {}
    storage = SimpleNamespace(getItem=stored.get, setItem=stored.__setitem__)
    browser = Mock(localStorage=storage, Object=SimpleNamespace(keys=lambda _: list(stored)))
    monkeypatch.setattr(settings, "js", browser)
    monkeypatch.setattr(settings, "site_name", lambda: "site")

    async def put(database, photo, jpeg):
        database.stores["photos"][photo] = jpeg

    monkeypatch.setattr(photo_store, "put", put)
    monkeypatch.setattr(photo_store, "get", lambda database, photo: database.get("photos", photo))
    return stored


@pytest.fixture
def device():
    return Device()
