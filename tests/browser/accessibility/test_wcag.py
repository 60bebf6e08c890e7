"""axe-core, contrast and large text on every screen, dialog and phase."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility.contrast import faint_texts
from tests.browser.hosts.hosting import insecure
from tests.browser.tablet import LANDSCAPE
from tests.browser.tour import TOURS
from tests.web.standin.templates import DIALOGS, SCREENS, fresh
from web.paths import NODE_MODULES
from web.site.catalogues import languages

AXE = (NODE_MODULES / "axe-core" / "axe.min.js").read_text("utf-8")
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
RUN_AXE = """async (tags) => {
  document.getElementById("toast").getAnimations().forEach((fading) => fading.finish());
  const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`));
}"""
BLANK = """(icons) => icons
  .filter((icon) => getComputedStyle(icon).backgroundImage == "none")
  .filter((icon) => !document.querySelector(icon.firstChild?.getAttribute("href")))
  .map((icon) => `a blank icon: ${icon.outerHTML}`)"""
NAMES = "(all) => all.map(({ dataset }) => dataset.screen ?? dataset.part)"
REFLOW = Path(__file__).with_name("reflow.js").read_text("utf-8")
# The window, the browser's text size, and the root's on top of that
ENLARGED = {
    "root font at 200%": (LANDSCAPE, 16, 2),
    "zoom at 200%": ((590, 410), 16, 1),
    "320 px wide": ((320, 512), 16, 1),
    "320 px wide, text at 200%": ((320, 512), 32, 1),
}


def axe_faults(tablet):
    if not tablet.page.evaluate("'axe' in window"):
        tablet.page.evaluate(AXE)
    return tablet.page.evaluate(RUN_AXE, TAGS)


def blank_icons(tablet):
    return tablet.find(".icon").evaluate_all(BLANK)


def enlarge(tablet, browser_settings, size, text, factor=1):
    browser_settings.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
    tablet.turn_to(size)
    root = tablet.page.locator("html")
    root.evaluate("(root, factor) => (root.style.fontSize = `${factor}rem`)", factor)
    expect(root).to_have_css("font-size", f"{text * factor}px")


def reflow_faults(tablet, browser_settings):
    for name, view in ENLARGED.items():
        enlarge(tablet, browser_settings, *view)
        yield from (f"{name}: {fault}" for fault in tablet.page.evaluate(REFLOW))
    enlarge(tablet, browser_settings, LANDSCAPE, 16)


def owed():
    """The screens and dialogs that each tour must show."""
    found, taken = {}, set()
    for tour, screens in TOURS.items():
        templates = [*map(SCREENS.get, screens), *DIALOGS]
        elements = [element for template in templates for element in fresh(template)]
        dialogs = {dialog.dataset.part for each in elements for dialog in each.iter("dialog")}
        found[tour] = {*screens, *dialogs} - taken
        taken |= found[tour]
    return found


def test_every_screen_is_on_a_tour():
    assert {screen for screens in TOURS.values() for screen in screens} == set(SCREENS)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("tour", TOURS)
def test_axe_finds_nothing_and_text_can_be_read(new_tablet, site, tour, language):
    """Contrast is measured in English, and reflow with the longer words of the translations."""
    tablet = new_tablet(insecure(site), locale=language)
    settings = tablet.context.new_cdp_session(tablet.page)
    faults, unvisited = [], owed()[tour]
    for stop in tour(tablet):
        unvisited -= set(tablet.find("[data-screen], dialog").evaluate_all(NAMES))
        found = [*axe_faults(tablet), *blank_icons(tablet)]
        found += faint_texts(tablet.page) if language == "en" else reflow_faults(tablet, settings)
        faults += [f"{stop}, {fault}" for fault in found]
    assert not faults, "\n".join(faults)
    assert not unvisited
