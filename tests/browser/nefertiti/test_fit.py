"""Through a whole game, at every size and in both prints, no text is cut or covered."""

from pathlib import Path

import pytest

from tests.browser.tablet import LANDSCAPE, PHONE, PORTRAIT, SIZES, SMALL
from tests.drivers.computers import assert_the_end_is_the_cores
from tests.drivers.nefertiti import follow, recorded

REFLOW = (Path(__file__).parents[1] / "accessibility" / "reflow.js").read_text("utf-8")
SET_PRINT = "(large) => document.documentElement.toggleAttribute('data-large-print', large)"
# Copies of the table are measured afterwards, so that each size is laid out only once.
KEEP = "() => { (window.kept ??= []).push(document.querySelector('.table').cloneNode(true)); }"
# Every prompt bar is measured, and the rest of the board in every so many positions.
MEASURE = f"""([every, mayScroll, names]) => {{
  const reflow = (\n{REFLOW}\n);
  const live = document.querySelector(".table"), page = document.documentElement;
  const bar = (table) => table.querySelector(".n-prompt-bar");
  const found = [];
  let shown = live;
  for (const [index, table] of kept.entries()) {{
    const isWhole = index % every === 0;
    if (isWhole) shown.replaceWith((shown = table.cloneNode(true)));
    else bar(shown).replaceWith(bar(table).cloneNode(true));
    // A name alone may end in an ellipsis, as the player's token stands beside it.
    const faults = reflow(isWhole ? shown : bar(shown))
      .filter((fault) => !names.some((name) => fault === `“${{name}}” is cut off.`));
    if (!mayScroll && page.scrollHeight > innerHeight) faults.push("The page scrolls.");
    const prompt = bar(shown).querySelector("p").innerText;
    if (faults.length) found.push(`${{index}} ${{prompt}}: ${{faults}}`);
  }}
  shown.replaceWith(live);
  return found;
}}"""


@pytest.mark.parametrize(("name", "locale"), [("whole-3", "de-DE"), ("whole-1", "fr-FR")])
def test_a_whole_game_is_played_by_touch_and_fits(new_tablet, name, locale):
    tablet, record = new_tablet(size=SMALL, locale=locale), recorded(name)
    record["players"][0]["name"] = "Maximiliane-Luise"
    tablet.open().remember("pace", "brisk")

    def keep(index=None):
        tablet.page.evaluate(KEEP)
        if index is not None and index % 40 == 0:
            tablet.turn_to((SMALL, PHONE, PORTRAIT)[index // 40 % 3])

    follow(tablet.resume(record | {"moves": []}), record, watch=keep, chosen=keep)
    keep()
    found, names = [], [player["name"] for player in record["players"]]
    for large in (True, False):
        tablet.page.evaluate(SET_PRINT, large)
        for size in SIZES:
            tablet.turn_to(size)
            # In large print, a phone cannot hold four markets.
            faults = tablet.page.evaluate(MEASURE, [19, large and size == PHONE, names])
            found += [f"{size}, large={large}: {fault}" for fault in faults]
    assert not found, "\n".join(found)

    assert_the_end_is_the_cores(tablet.do("score"))
    for size in (SMALL, PORTRAIT, LANDSCAPE):
        tablet.turn_to(size)
        assert not tablet.scrolls
