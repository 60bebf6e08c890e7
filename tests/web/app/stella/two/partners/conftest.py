from types import SimpleNamespace

import pytest

from web.app.browser import intl


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    calendar = SimpleNamespace(today="2026-03-02")
    monkeypatch.setattr(intl, "today", lambda: calendar.today)
    return calendar
