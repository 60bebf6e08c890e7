import pytest

from tests.web.packs.device import Device


@pytest.fixture
def device(monkeypatch):
    return Device(monkeypatch)
