import pytest

from tests.web.app.stella.packs.device import Device


@pytest.fixture
def device(monkeypatch):
    return Device(monkeypatch)
