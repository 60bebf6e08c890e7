"""A browser that translates the page must leave names and own words alone."""

import re

from tests.drivers import nefertiti, stella

OWN = re.compile(r"\b(Ana|Ben|Cem|Upper)\b")


def expect_protected(tablet):
    holders = [
        element
        for element in tablet.all("body *")
        for text in (element.text, element.get("aria-label"), *(each.tail for each in element))
        if OWN.search(text or "")
    ]
    assert holders
    assert [each.attrib for each in holders if each.closest('[translate="no"]') is None] == []


def test_names_and_own_words_are_marked_alone_and_within_sentences(tablet):
    for record in (stella.dealt(3), stella.announced([0], [0], [1]), stella.finished()):
        expect_protected(tablet.resume(record))
    expect_protected(tablet.resume(nefertiti.recorded("whole-2", 30)).do("log"))
    tablet.open().set_up("stella", stella.NAMES[:3])
    expect_protected(tablet.do("menu"))
    expect_protected(tablet.open())


def test_the_rules_can_still_be_translated(tablet):
    tablet.open("stella").tap('[data-open="stella-rules"]')
    assert tablet.find(".rules").element.closest("[translate]") is None
