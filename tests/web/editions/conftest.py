import json

import pytest


class Store:
    """The part of `Database` that editions use."""

    def __init__(self):
        self.entries = {}

    async def all(self, store):
        return [json.loads(self.entries[key]) for key in sorted(self.entries)]

    async def get(self, store, key):
        return json.loads(self.entries.get(key, "null"))

    async def put(self, store, key, entry):
        self.entries[key] = json.dumps(entry)


@pytest.fixture
def database():
    return Store()
