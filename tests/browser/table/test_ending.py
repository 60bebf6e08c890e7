"""What only a browser shows of an ending: that it fits, and the postcard's pixels."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.tablet import LANDSCAPE, PHONE, PORTRAIT, SMALL
from tests.drivers import nefertiti
from tests.drivers.photos import saved
from tests.web.app.table.endings import LONG, alike, played

# In place of the list to which the chronicle adds its own, whenever it is ready
THREE_NEWS = """(list) => {
  const news = list.cloneNode(), textContent = "Maximiliane Wohlgemuth 1 gewinnt erstmals";
  news.append(...[1, 2, 3].map(() => Object.assign(document.createElement("li"), { textContent })));
  news.hidden = false;
  list.replaceWith(news);
}"""


def postcard(tablet):
    with tablet.page.expect_download() as download:
        tablet.do("postcard").tap(tablet.part("download"))
    image = Image.open(download.value.path())
    assert (image.format, image.size) == ("JPEG", (1800, 1200))
    return image


def test_long_names_long_words_and_ties_fit_every_tablet(new_tablet):
    tablet, words = (
        new_tablet(locale="de-DE"),
        [["text:" + "Wortwörtlich " * 4 + "gemeint"] * 2] * 4,
    )
    records = (
        played("stella", LONG, 2, "random", words=words),
        alike(LONG),
        nefertiti.recorded("whole-4") | {"players": [{"name": name} for name in LONG[:4]]},
    )
    for number, record in enumerate(records):
        tablet.resume(record, f"game-{number}").page.locator(".tidings").evaluate(THREE_NEWS)
        for size in (LANDSCAPE, PORTRAIT, SMALL):
            tablet.turn_to(size)
            assert not tablet.scrolls, (number, size)
            assert tablet.small_targets() == []


def test_a_phone_starts_at_the_top_and_sees_every_player(new_tablet):
    tablet, whole = new_tablet(size=PHONE), nefertiti.recorded("whole-2")
    nefertiti.make(
        tablet.resume(nefertiti.recorded("whole-2", -1)), nefertiti.steps(whole)[-1].move
    )
    # As large text would have it
    tablet.part("board").evaluate("(board) => (board.style.paddingTop = '300px')")
    tablet.page.evaluate("scrollTo(0, 300)")
    assert tablet.page.evaluate("scrollY") > 200
    assert tablet.do("score").page.evaluate("scrollY") == 0
    places = [place.bounding_box() for place in tablet.find(".ranking li").all()]
    assert len(places) == 4
    assert all(p["x"] + p["width"] <= PHONE[0] and p["y"] + p["height"] <= PHONE[1] for p in places)

    gold = postcard(tablet).getpixel((330, 803))
    assert gold == pytest.approx((233, 185, 63), abs=20), "The queen's window has a golden sill."


def test_a_postcard_shows_the_tables_own_photo_without_the_network(tablet):
    tablet.open("pack-photos").find("[type=file]").set_input_files(
        saved(Image.new("RGB", (300, 200), "red"), "red.png")
    )
    expect(tablet.part("outcome")).to_have_text("1 picture added.")
    (photo,) = tablet.settle().in_store("photos", "(store) => store.getAllKeys()")
    record = alike(["Ana", "李明", "فاطمة"], slate=(0,))
    record["setup"]["pictures"] = [f"photo:{photo}", *(f"real:{n}" for n in range(29))]
    tablet.resume(record).context.set_offline(True)
    assert postcard(tablet).getpixel((260, 430)) == pytest.approx((255, 0, 0), abs=8)
