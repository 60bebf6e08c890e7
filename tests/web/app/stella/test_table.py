import re
from random import Random

from tests.drivers import stella
from tests.drivers.stella import (
    CLOSE,
    NAMES,
    announced,
    dealt,
    mark,
    marked,
    open_slate,
    picture,
    stage,
    tile,
)
from web.app.stella.material.material import built_in
from web.paths import STATIC


def test_four_play_a_whole_game_and_then_a_rematch(tablet):
    tablet.set_up("stella", NAMES[:4])
    stella.play_to_the_end(tablet, 4, Random(2))

    first, standing = tablet.record(), tablet.standing()
    assert standing.finished
    assert tablet.final_scores() == dict(zip(NAMES, standing.scores, strict=False))
    verdict = tablet.part("verdict").inner_text()
    assert [seat for seat, name in enumerate(NAMES) if name in verdict] == list(standing.winners)
    assert tablet.reload().part("verdict").inner_text() == verdict

    assert tablet.do("rematch").part("round").inner_text() == "Round 1 of 4"
    second = tablet.record()
    assert second.players == first.players
    assert not set(second.setup["pictures"]) & set(first.setup["pictures"])
    assert not {upper for upper, _ in second.setup["words"]} & {w for w, _ in first.setup["words"]}


def test_no_picture_or_word_repeats_until_the_pack_is_used_up(tablet):
    pack = {f"card:{card.stem}" for card in (STATIC / "cards").glob("*.webp")}
    games, setups = -(-len(pack) // 30), []
    for game in range(games):
        if game == 1:
            tablet.reload()
        setups.append(tablet.open("stella").do("start").settle("stella-table").record().setup)
    pictures = [picture for setup in setups for picture in setup["pictures"]]
    words = [word for setup in setups for word, _lower in setup["words"]]
    assert all(len(set(setup["pictures"])) == 30 for setup in setups)
    assert set(pictures) == pack and len(set(pictures[: 30 * (games - 1)])) == 30 * (games - 1)
    assert len(set(words)) == 4 * games


def test_a_lower_word_is_used_up_only_by_switching_to_it(tablet):
    tablet.set_up("stella", NAMES[:3], words="young").do("switch").do("confirm")
    (first, switched), *others = tablet.record().setup["words"]
    young = {f"word:{name}" for name in built_in()["young"]}
    played = [first, switched, *(upper for upper, _lower in others)]
    while len(played) < len(young):
        tablet.set_up("stella", NAMES[:3], words="young")
        played += [upper for upper, _lower in tablet.record().setup["words"]]
    assert set(played) == young and len(played) - len(young) < 4
    assert played[: len(young) // 4 * 4].count(switched) == 1


def test_a_slate_takes_one_to_ten_marks_and_can_be_reopened(tablet):
    tablet.resume(dealt(3)).do("switch").do("confirm")
    assert tablet.part("word").inner_text() == "Lower 0"
    assert not tablet.find('[data-do="switch"]').count()
    open_slate(tablet.do("settle"), 0)
    assert tablet.do("finish").toast == "Mark at least one picture."
    for position in range(11):
        tablet.tap(picture(position))
    assert "10 pictures at most" in tablet.toast
    tablet.do("finish")
    mark(tablet, 1, [0])
    mark(tablet, 2, [0])
    mark(tablet, 0, [0, 14])
    tablet.do("announce")
    assert tablet.state().slates[0] == {*range(1, 10), 14}
    assert "Ana has the most marks and is in the dark" in tablet.part("news").inner_text()


def test_the_reveal_gives_nothing_away_and_resumes_in_every_stage(tablet):
    tablet.resume(announced([0, 1, 2], [0, 1, 3], [0, 4], [0, 1, 2, 3, 5]))
    assert marked(tablet) == set()
    assert "mark" in tablet.tap(picture(9)).wait(1).toast
    assert len(tablet.record().moves) == 4

    assert tablet.hold('[data-do="peek"]').wait(1).find("[data-marked]").count() == 3
    assert marked(tablet.lift()) == set()
    assert marked(tablet.do("peek")) == set()
    assert marked(tablet.do("confirm")) == {0, 1, 2}
    assert marked(tablet.do("peek")) == set()

    for position in (0, 3):  # Cem's last mark follows by itself.
        stella.show(tablet, position)
    assert tablet.reload().find(tile(2)).locator(".state").inner_text() == "fallen"
    stella.show(tablet, 5)
    assert tablet.reload().part("news").inner_text() == "Nobody else marked it: Dora falls."
    stella.show(tablet, 1)
    assert stage(tablet.reload()) == "score"
    assert tablet.part("total").all_inner_texts() == ["7", "7", "2", "3"]
    assert "Ana, Ben and Dora" in tablet.find(picture(1)).get_attribute("aria-label")

    sheet = tablet.tap(tile(3)).part("score-sheet")
    assert sheet.locator("tbody tr").inner_text() == "1. Upper 02 + 3 − 2, fell in the dark3"
    assert re.search("In the dark.*Fallen", " ".join(sheet.locator("li").all_inner_texts()))
    tablet.tap(CLOSE).tap(picture(4))
    assert "Cem falls" in tablet.find('.strip [data-position="4"]').inner_text()

    log = " ".join(tablet.tap(CLOSE).do("log").find(".log li").all_inner_texts())
    assert "Ben shows picture 4. A super-spark! 3 stars for Ben and Dora." in log
    assert not re.search(r"\byou", log, re.IGNORECASE)
    tablet.tap(CLOSE).do("continue")
    fresh = [each.get_attribute("data-position") for each in tablet.find("[data-fresh]")]
    assert fresh == ["10", "11", "12", "13", "14"]


def test_a_replay_steps_and_scrubs_and_shows_only_what_the_table_knew(tablet):
    record = announced([0, 1, 2], [0, 1], [5])
    record["moves"].append({"type": "show", "seat": 0, "position": 0})
    tablet.resume(record).do("menu").tap(tablet.part("menu-replay"))
    assert tablet.part("replay-place").inner_text() == "Move 0 of 4"
    for _ in range(3):
        tablet.tap('[data-do="step"][data-by="1"]')
        assert not marked(tablet) and not tablet.find(".board .markers .token").count()
    tablet.part("scrubber").fill("4")
    assert tablet.find(".board .markers .token").count() == 2
    assert len(tablet.record().moves) == 4
    tablet.tap(tablet.part("replay-end"))
    assert tablet.route == "stella-table/test" and stage(tablet) == "reveal"
