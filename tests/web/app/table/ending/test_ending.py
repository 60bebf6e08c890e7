import pytest

from tests.web.app.table.endings import played
from web.app.browser.media import canvas, shapes
from web.app.table.ending import postcard

NAMES = ["Ana", "<b>Ben", "Cem", "李明"]


@pytest.fixture(params=["stella", "nefertiti"])
def ended(request, tablet):
    return tablet.resume(played(request.param, NAMES, 1, "random"))


def test_the_sums_are_one_tap_away_and_agree_with_the_ranking(ended):
    scores = ended.final_scores()
    assert scores == dict(zip(NAMES, ended.standing().scores, strict=True))
    assert list(scores.values()) == sorted(scores.values(), reverse=True)
    assert all(ended.part("mention").all_inner_texts()) and not ended.find(".chart").count()

    ended.tap('[data-open="sums"]')
    names = ended.part("heads").locator('[data-part="name"]').all_inner_texts()
    totals = ended.part("totals").locator("td").all_inner_texts()
    assert dict(zip(names, map(int, totals), strict=True)) == scores
    assert ended.find(".chart .curve").count() == len(NAMES)


def test_a_computer_player_is_ranked_with_its_face(tablet):
    record = played("stella", NAMES[:3], 1, "random")
    record["players"][2] = {"name": "", "computer": "normal"}
    place = tablet.resume(record).find(".ranking [data-face]")
    assert place.get_attribute("data-seat") == "2"
    assert place.locator("b").inner_text().lower() == place.get_attribute("data-face")


def test_a_tap_on_a_pile_spreads_out_that_moment(ended):
    moments = ended.find("[data-moment]")
    assert moments.count() >= 4
    for moment in moments:
        sheet = ended.tap(moment.locator(".pile")).part("moment")
        for part in ("h2", '[data-part="sentence"]'):
            assert sheet.locator(part).inner_text() == moment.locator(part).inner_text()
        assert sheet.locator(".keepsake").count() == moment.locator(".keepsake").count()
        ended.tap(sheet.locator("[data-close]"))


def test_the_postcard_says_what_the_screen_says(ended, monkeypatch):
    painted = []

    async def jpeg(screen, whole, listed):
        painted.extend(listed)
        return b"image"

    monkeypatch.setattr(canvas, "jpeg", jpeg)
    said = ended.find('h1, [data-moment] h2, [data-part="sentence"]').all_inner_texts()
    said += [str(each) for place in ended.final_scores().items() for each in place]
    ended.do("postcard")
    assert ended.window.files == [(f"{ended.record().game}-test.jpg", b"image")]
    assert ended.part("preview").count() == 1
    assert {shape.words for shape in painted if isinstance(shape, shapes.Text)} >= set(said)
    for x, y, width, height, _turn in (shape.box for shape in painted):
        assert 0 <= x < x + width <= postcard.WHOLE.width
        assert 0 <= y < y + height <= postcard.WHOLE.height
