import pytest

from tests.web.app.shelf.device import MemoryDatabase


@pytest.fixture
def database():
    return MemoryDatabase()
