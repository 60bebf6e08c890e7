"""A language is a folder of catalogues, and nothing else."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.hosts.hosting import Host
from tests.drivers import stella
from web.site import catalogues
from web.site.build import build


@pytest.fixture
def site_with_dutch(tmp_path, monkeypatch):
    """As a translator would add it, but the Dutch is English in angle quotes."""
    locales = shutil.copytree(catalogues.LOCALES, tmp_path / "locales")
    monkeypatch.setattr(catalogues, "LOCALES", locales)
    (locales / "nl").mkdir()
    catalogues.update()
    for part, catalogue in catalogues.stored("nl"):
        for message in filter(lambda message: message.id, catalogue):
            quoted = "«{}»".format
            plural = message.pluralizable
            message.string = tuple(map(quoted, message.id)) if plural else quoted(message.id)
        catalogues.write(locales / "nl" / f"{part}.po", catalogue)
    build(tmp_path / "site")
    with Host(tmp_path / "site") as host:
        yield host.address


def test_a_language_is_added_by_its_files_alone(site_with_dutch, new_tablet):
    tablet, held = new_tablet(site_with_dutch, locale="nl-BE"), []
    tablet.page.route("**/python_stdlib.zip", lambda route: held.append(route), times=1)
    with tablet.page.expect_request("**/python_stdlib.zip"):
        tablet.page.goto(tablet.address)
    expect(tablet.find(".status")).to_have_text("«Loading the games …»", use_inner_text=True)
    expect(tablet.find('[data-language][aria-pressed="true"]')).to_have_text("Nederlands")
    held[0].continue_()

    record = stella.dealt(3)
    record["setup"]["words"][0] = ["word:courage", "word:holidays"]
    tablet.resume(record)
    expect(tablet.find("[data-screen]")).to_contain_text("«Courage»")
    described = catalogues.listed("cards")["dealt"][record["setup"]["pictures"][0][5:]]
    assert f"«{described}»" in tablet.find("[data-screen]").inner_html()

    tablet.page.goto(f"{tablet.address}slate/")
    expect(tablet.settle().find("h1")).to_have_text("«This link holds no round of Stella»")
