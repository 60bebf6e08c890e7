import pytest
from playwright.sync_api import expect

from tests.browser import nefertiti, stella
from tests.browser.tablet import PHONE, SMALL

# What the learner taps at each caption, and something that the caption must then say
STELLA = [
    (["settle"], "You are Red"),
    ([stella.picture(1), stella.picture(3), stella.picture(8), "finish"], "sleeping fox"),
    (["confirm"], "announce"),
    (["next"], "in the dark"),
    ([stella.picture(1), "show"], "You are the scout"),
    (["next"], "A spark!"),
    (["next"], "A super-spark!"),
    (["next"], "Yellow falls"),
    (["show"], "last mark"),
    (["next"], "loses a star"),
    ([], "You are ready"),
]
NEFERTITI = [
    ([nefertiti.target("space giza 1 1"), "confirm"], "You are Red"),
    (["next"], "first servant"),
    ([nefertiti.target("gift giza 0"), "confirm"], "your bid is the highest"),
    (["next"], "its seal are yours"),
    ([nefertiti.target("space abu_simbel 1 1"), "confirm"], "bid low"),
    (["next"], "add up to 17"),
    (["next"], "Rates drop"),
    (["money", "confirm"], "A lower bid"),
    (
        [nefertiti.target("character thief"), nefertiti.target("gift akhetaten 1"), "confirm"],
        "thief",
    ),
    ([], "A 16-point gift"),
]


def tap(tablet, step):
    return tablet.do(step) if step.isalpha() else tablet.tap(step)


@pytest.mark.parametrize(("game", "pages"), [("stella", STELLA), ("nefertiti", NEFERTITI)])
def test_a_learner_plays_the_guided_game_through(new_tablet, game, pages):
    tablet = new_tablet(size=SMALL).open(game)
    tablet.remember("pace", "instant")
    tablet.tap(f'[href="#{game}-table/lesson"]')
    for steps, words in pages:
        expect(tablet.part("caption")).to_contain_text(words)
        assert not tablet.settle().scrolls
        assert tablet.find("[data-pointed]").count() or not steps
        for step in steps:
            tap(tablet, step)
    tablet.tap(tablet.part("graduate")).settle(game)
    assert tablet.in_store("games", "(store) => store.count()") == 0

    tablet.set_up(game, ["Ana", "Ben", "Cem"])
    expect(tablet.find(".lesson, [data-pointed]")).to_have_count(0)


def test_another_move_is_turned_down_kindly_and_the_lesson_can_be_left(tablet):
    tablet.open("nefertiti-table/lesson").tap(nefertiti.target("space giza 1 0")).do("confirm")
    expect(tablet.toast).to_contain_text("choose what is outlined")
    expect(tablet.part("caption")).to_contain_text("You are Red")
    tablet.tap('.lesson [href="#home"]').settle("home")

    tablet.open("stella-table/lesson").do("settle").tap(stella.picture(0)).do("finish")
    expect(tablet.part("caption")).to_contain_text("sleeping fox")
    assert stella.marked(tablet) == {0}


def test_on_a_phone_whatever_is_to_be_tapped_next_comes_into_view(new_tablet):
    tablet = new_tablet(size=PHONE).open()
    tablet.remember("pace", "instant")
    tablet.open("nefertiti-table/lesson")
    is_on_top = """(control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }"""
    for steps, words in NEFERTITI:
        expect(tablet.part("caption")).to_contain_text(words)
        for step in steps:
            tablet.page.evaluate("document.getElementById('shield').hidden = true")
            assert step.isalpha() or tablet.settle().find(step).evaluate(is_on_top), step
            tap(tablet, step)
