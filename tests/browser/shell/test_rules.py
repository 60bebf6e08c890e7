import re

from playwright.sync_api import expect

from tests.drivers.stella import announced
from web.site import catalogues


def test_the_rules_open_at_the_present_stage_and_leave_the_game_as_it_is(tablet):
    tablet.resume(announced([0, 1], [0], [1]))
    prompt = tablet.part("prompt").inner_text()
    assert "Ana" in prompt
    tablet.tap('[data-open="stella-rules"]')
    chapter = tablet.find(".rules [aria-current] h3")
    expect(chapter).to_contain_text("3. Reveal")
    expect(chapter).to_be_in_viewport()
    tablet.tap(".rules [data-close]")
    expect(tablet.part("prompt")).to_have_text(prompt)


def test_each_game_prints_on_two_pages_at_most(tablet):
    for language in catalogues.languages():
        tablet.open().tap(f'[data-language="{language}"]')
        for game, pages in (("stella", {1, 2}), ("nefertiti", {2})):
            tablet.open(game).tap(f'[data-open="{game}-rules"]')
            for paper in ("A4", "Letter"):
                assert len(re.findall(rb"/Type /Page\b", tablet.page.pdf(format=paper))) in pages
