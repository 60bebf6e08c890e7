"""Through a whole game, at every size and in both prints, no text is small, cut or covered."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.hosts.hosting import insecure
from tests.browser.tablet import LANDSCAPE, PHONE, PORTRAIT, SEED, SMALL
from tests.drivers import stella
from tests.drivers.computers import hand_over

SCRIPTS = Path(__file__).parents[1] / "accessibility"
REFLOW, SMALL_TYPE = ((SCRIPTS / f"{n}.js").read_text("utf-8") for n in ("reflow", "small_type"))
SET_PRINT = "(large) => document.documentElement.toggleAttribute('data-large-print', large)"
MONITOR = (1920, 1080)
STAGES = ("look", "cover", "slate", "ready", "reveal", "suspense", "score")
NAMES = ("Maximiliane-Luise", "Ben", "Oma Hannelore", "Cem", "Konstantin", "Dora", "Wilhelmina")

# Plays a round, and keeps a copy of the table whenever it says something of a new kind or length.
PLAY_A_ROUND = """async (seed) => {
  const STEPS = ["skip", "confirm", "settle", "uncover", "finish", "announce", "any", "peek"];
  const table = document.querySelector(".table");
  const find = (selector) => table.querySelector(`${selector}:not([hidden])`);
  const random = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const button = (...actions) => actions.map((each) => find(`[data-do="${each}"]`)).find(Boolean);
  function keep() {
    const spotlight = find(".spotlight"), seats = table.querySelectorAll(".tile").length;
    const said = [...(spotlight ?? table).querySelectorAll(".prompt, .news, .verdict")];
    const lengths = said.map((each) => Math.round(each.textContent.length / 50));
    const kind = [table.dataset.stage, seats, spotlight?.dataset.outcome, lengths].join();
    if (!kept.has(kind)) kept.set(kind, table.cloneNode(true));
  }
  window.kept ??= new Map();
  const watcher = new MutationObserver(keep);
  watcher.observe(table, { subtree: true, childList: true, attributes: true });
  keep();
  for (let step = 0; step < 5000; step++) {
    const { stage } = table.dataset;
    if (stage === "score") return watcher.disconnect();
    if (stage === "slate" && (!find("[data-marked]") || random(4))) {
      find(`[data-position="${random(8)}"] > .face`).click();
    } else if (button("any") && !random(4)) button("peek")?.click();
    else button(...STEPS)?.click();
    do await new Promise((done) => setTimeout(done));
    while (document.documentElement.hasAttribute("data-busy"));
  }
  throw new Error(`The round is stuck at ${table.dataset.stage}.`);
}"""
MEASURE = f"""([least, mayScroll]) => {{
  const reflow = (\n{REFLOW}\n), smallType = (\n{SMALL_TYPE}\n);
  const faults = () => [...reflow(), ...smallType(least),
    ...(!mayScroll && document.documentElement.scrollHeight > innerHeight ? ["It scrolls."] : [])];
  const live = document.querySelector("[data-screen]"), found = faults();
  let shown = live;
  for (const [kind, table] of window.kept ?? []) {{
    shown.replaceWith((shown = table));
    found.push(...faults().map((fault) => `${{kind}}: ${{fault}}`));
  }}
  if (shown !== live) shown.replaceWith(live);
  return found;
}}"""

HINT_IS_ON_TOP = """(talk) => {
  const { right, bottom } = talk.getBoundingClientRect(), hint = getComputedStyle(talk, "::after");
  const [x, y] = [right - parseFloat(hint.right), bottom - parseFloat(hint.bottom)];
  return document.elementFromPoint(x - 20, y - 2) === talk;
}"""


def faults(tablet, *, is_page=False):
    """On the screen and on the kept copies. A phone may scroll, and in large print a page too."""
    found = []
    for size in (SMALL, PORTRAIT, PHONE, MONITOR, LANDSCAPE):
        tablet.turn_to(size)
        for large in (True, False):
            tablet.page.evaluate(SET_PRINT, large)
            may_scroll = size == PHONE or (large and is_page)
            measured = tablet.page.evaluate(MEASURE, [20 if large else 14, may_scroll])
            found += [f"{size}, large={large}, {fault}" for fault in measured]
    tablet.page.evaluate("delete window.kept")
    return found


@pytest.mark.parametrize(("locale", "people"), [("de-DE", 7), ("fr-FR", 4)])
def test_a_whole_game_fits_from_the_set_up_to_the_points(new_tablet, site, locale, people):
    tablet = new_tablet(insecure(site), locale=locale)
    tablet.context.add_init_script(f"({SEED})(1)")
    tablet.open("stella").tap(f'[name="people"][value="{people}"]')
    found = [f"set-up, {fault}" for fault in faults(tablet, is_page=True)]
    tablet.remember("pace", "instant")
    tablet.set_up("stella", NAMES[:people])
    for round in range(4):
        tablet.page.evaluate(PLAY_A_ROUND, round + 1)
        if round == 1:
            stella.welcome(tablet, "Annemarie")
        if round == 2:
            hand_over(tablet, 1, "normal")
        tablet.do("continue")
    kinds = tablet.page.evaluate("[...kept.keys()]")
    assert {kind.partition(",")[0] for kind in kinds} == set(STAGES)
    found += faults(tablet)

    tablet.tap('[data-open="sums"]')
    found += [f"points, {fault}" for fault in faults(tablet)]
    assert not found, "\n".join(found)
    tablet.turn_to(SMALL)
    expect(tablet.part("totals")).to_be_in_viewport(ratio=1)


def test_the_keyboards_hint_lies_over_the_tiles_and_no_ring_stays_on_a_covered_mark(new_tablet):
    tablet = new_tablet(size=MONITOR).resume(stella.dealt(8)).do("settle").do("uncover")
    tablet.find(stella.picture(7)).press("Enter")
    assert stella.marked(tablet.settle()) == {7}
    stella.hide_tab(tablet)
    expect(tablet.part("talk")).to_be_focused()
    assert tablet.part("talk").evaluate(HINT_IS_ON_TOP)
