import js
import pytest

from game_core import Refusal
from web.app.browser import intl
from web.app.shell import i18n
from web.app.shell.i18n import all_of, explain
from web.app.storage.archive import ZipProblem


@pytest.mark.parametrize(
    ("browser", "language", "locale"),
    [
        (["C", "en-US@posix", "en-GB"], "en", "en-GB"),
        (["en-GB", "en"], "en", "en-GB"),
        (["de-DE", "en-US"], "en", "en-US"),
        (["nl", "nl-BE"], "fr", "fr-BE"),
        (["de"], "de", "de"),
        ([], "en", "en"),
    ],
)
def test_the_language_is_the_pages_and_the_region_the_browsers(
    monkeypatch, browser, language, locale
):
    monkeypatch.setattr(js.navigator, "languages", browser)
    i18n.use(language)
    assert intl._locale() == locale


def test_sentences_write_numbers_and_lists_as_the_region_does(monkeypatch):
    monkeypatch.setattr(js.navigator, "languages", ["en-US", "de-DE"])
    i18n.use("de")
    assert "0,1 MB" in explain(Refusal(ZipProblem.TOO_LARGE, name="x", most=0.1))
    assert "20.000" in explain(Refusal(ZipProblem.CROWDED, most=20_000))
    i18n.use("en")
    assert all_of("ABC") == "A, B, and C"
