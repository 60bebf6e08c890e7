"""Only the screen that is shown is in the document, and one that is left is freed."""

from playwright.sync_api import expect

from tests.drivers import nefertiti, stella

MOST_NODES = 9000
NOTE_SCREENS = """() => {
  const app = document.getElementById("app"), shown = [];
  const note = () => shown.push(new WeakRef(app.firstElementChild));
  new MutationObserver(note).observe(app, { childList: true });
  window.livingScreens = () => shown.flatMap((each) => each.deref()?.dataset.screen ?? []);
}"""
# Only home and the tables have a switch, but any screen must stand one.
SWITCH = """(screen, language) => {
  const button = screen.appendChild(document.createElement("button"));
  button.dataset.language = language;
  button.click();
}"""


def living_nodes(tablet):
    tablet.page.request_gc()
    return tablet.context.new_cdp_session(tablet.page).send("Memory.getDOMCounters")["nodes"]


def living_screens(tablet):
    tablet.page.request_gc()
    return tablet.page.evaluate("livingScreens()")


def test_home_stays_small_and_no_screen_outlives_its_visit(tablet):
    assert living_nodes(tablet.open()) <= MOST_NODES
    tablet.page.evaluate(NOTE_SCREENS)
    tablet.set_up("stella", stella.NAMES[:3]).tap('[data-open="stella-rules"]')
    tablet.resume(stella.announced([0], [0], [1]), "reveal").do("menu").tap('[data-language="de"]')
    stella.reveal(tablet)
    tablet.open("shelf").open("editions").tap('[data-part="new"]').settle("edition").part(
        "name"
    ).fill("Box")
    tablet.resume(nefertiti.recorded("whole-2", -1), "last-move")
    nefertiti.make(tablet, nefertiti.steps(nefertiti.recorded("whole-2"))[-1].move)
    tablet.page.evaluate("void (window.held = document.querySelector('.board'))")  # As Chromium may
    tablet.do("score").open()
    # Python lets go of a screen only when the browser is next idle.
    tablet.until(lambda: living_screens(tablet) == ["home"], "the other screens to be freed")
    # Most of these nodes are the drawings of the style sheet, which the browser keeps once used.
    assert living_nodes(tablet) <= MOST_NODES


def test_a_switch_of_language_keeps_what_is_typed(tablet):
    def survives(language, typed):
        for selector, text in typed.items():
            tablet.find(selector).fill(text)
        tablet.settle().find("[data-screen]").evaluate(SWITCH, language)
        expect(tablet.settle().page.locator("html")).to_have_attribute("lang", language)
        assert {selector: tablet.find(selector).input_value() for selector in typed} == typed

    tablet.open("stella")
    survives("de", {'[name="name-1"]': "Ben"})
    tablet.open("pack-words")
    survives("en", {'[data-part="name"]': "Ours", "textarea": "Moon, Att"})
    tablet.open("editions").tap('[data-part="new"]').settle("edition")
    survives("de", {'[data-part="name"]': "Box", '[data-field="points.harp[1]"]': "x"})


def test_a_move_is_saved_though_its_screen_goes_in_the_same_moment(tablet):
    tablet.resume(nefertiti.recorded("whole-2", 0))
    nefertiti.choose(tablet, nefertiti.steps(nefertiti.recorded("whole-2"))[1].move)
    tablet.part("main").evaluate("(button) => (button.click(), (location.hash = 'home'))")
    assert len(tablet.settle("home").open("nefertiti-table/test").record().moves) == 1
