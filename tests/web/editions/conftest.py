import pytest

from tests.web.shelf.device import MemoryDatabase


@pytest.fixture
def database():
    return MemoryDatabase()
