"""The characters at Stella's table: who sits where, and the reasons that they give."""

import re
from dataclasses import replace
from random import Random

import pytest

from game_core import Player, Record, stella
from game_core.game import CHARACTERS
from game_core.stella import bots
from tests.drivers.computers import hand_over, judgeable, offered, seated
from tests.drivers.stella import picture
from web.app.browser import extras
from web.app.stella.computers import moves, talk
from web.app.table.match import Match

CLOSE = "dialog[open] header [data-close]"


def names(tablet):
    return tablet.find('.lanterns [data-part="name"]').all_inner_texts()


def faces(tablet):
    return [tile.get_attribute("data-face") for tile in tablet.find(".lanterns > li")]


def announce(tablet, *positions):
    tablet.do("settle")
    for position in positions:
        tablet.tap(picture(position))
    return tablet.do("finish").do("announce")


def reveal(tablet):
    while offered(tablet, "continue", "any") == "any":
        tablet.do("any")
    return tablet


def told(tablet):
    """For each picture, who says what of it."""
    tablet.tap('.toolbar [data-do="zoom"]')
    found = {}
    for position in range(15):
        slide = f'.strip [data-position="{position}"]'
        rows = (tablet.find(f'{slide} [data-part="{part}"]') for part in ("speaker", "words"))
        for speakers, words in zip(*(each.all_inner_texts() for each in rows), strict=True):
            assert words not in found.values()
            own = re.sub(r" for \w+", "", speakers).lower()
            found |= {(position, each): words for each in CHARACTERS if each in own}
    tablet.tap(CLOSE)
    return found


def true_reasons(tablet, *characters):
    first = stella.view(stella.start(len(tablet.record().players), tablet.record().setup), 0)
    return {
        (position, character): reason.says
        for character in characters
        for position, reason in bots.reasons(first, character).items()
    }


def test_a_seat_goes_by_its_character_at_the_table_in_the_log_and_in_lists(tablet):
    tablet.set_up("stella", ["Ana", "", "", "Ben"], ["", "normal", "vesta", "ursa"])
    assert names(tablet) == ["Ana", "Tycho", "Vesta", "Ben"]
    assert faces(tablet) == [None, "tycho", "vesta", "ursa"]
    log = reveal(announce(tablet, 0)).do("log").part("log-lines").inner_text()
    assert "Tycho" in log and "Blue" not in log
    tablet.tap(CLOSE).tap('.lanterns [data-seat="2"] .tile')
    assert "Vesta" in tablet.find(".score-sheet .character").inner_text()
    assert "Ana, Tycho, Vesta and Ben" in tablet.open().reload().find("[data-screen]").inner_text()


def test_a_character_is_chosen_in_the_menu_but_never_twice(tablet):
    tablet.set_up("stella", ["Ana", "", ""], ["", "normal", "normal"])
    assert names(hand_over(tablet, 1, "halley").reload()) == ["Ana", "Halley", "Selene"]
    assert names(hand_over(tablet, 1, "selene")) == ["Ana", "Halley", "Selene"]
    assert tablet.toast == "Selene is at the table already."
    assert names(hand_over(tablet, 1, "")) == ["Ana", "Blue", "Selene"]


def test_reasons_come_with_the_score_and_outlast_a_reload_and_a_hand_over(tablet):
    tablet.set_up("stella", ["Ana", "", ""], ["", "aurora", "ursa"])
    assert told(announce(tablet, 0, 1)) == {}
    expected = true_reasons(tablet, "aurora", "ursa")
    assert told(reveal(tablet)) == expected != {}
    assert "Tap a picture to learn why" in tablet.part("prompt").inner_text()
    assert told(hand_over(hand_over(tablet, 1, ""), 2, "oberon").reload()) == expected
    tablet.tap('.lanterns [data-seat="1"] .tile')
    own = [words for (_at, character), words in expected.items() if character == "aurora"]
    assert tablet.find('.score-sheet [data-part="words"]').all_inner_texts() == own
    assert told(tablet.tap(CLOSE).do("continue")) == {}


def test_no_reason_is_given_for_marks_that_were_not_signed(tablet):
    """They are the characters' own slates here, but a person or an older release made them."""
    view = stella.view(stella.start(3, judgeable()["setup"]), 0)
    slates = [bots.suggest(view, each, Random()).positions for each in ("tycho", "selene")]
    tablet.resume(seated(judgeable((0, 1), *slates), 1, 2))
    assert told(reveal(tablet)) == {}
    assert "learn why" not in tablet.part("prompt").inner_text()


def played(seed):
    """A whole game, in which every seat but the first is a character's."""
    rng, seats = Random(seed), range(3, 9)[seed % 6]
    players = (Player("Ana"), *[Player("", {"computer": "normal"})] * (seats - 1))
    match = Match.begin("stella", players, bots.deal(seats, rng), rng)
    while to_act := match.standing().to_act:
        match.play(moves.move(match, to_act[0], rng))
    return Match(Record.from_json(match.record.to_json()))


def rounds(match):
    return [event.view for event in match.events() if isinstance(event, stella.Scored)]


@pytest.mark.parametrize("seed", range(6))
def test_each_mark_of_a_character_in_a_saved_game_has_one_reason(seed):
    match = played(seed)
    for view in rounds(match):
        marks = [(seat, at) for seat, each in enumerate(view.lanterns) for at in sorted(each.marks)]
        said = talk.reasons(match, view)
        assert [(each.seat, each.position) for each in said] == [m for m in marks if m[0]]
        assert all(each.character == match.cast[each.seat] for each in said)


@pytest.mark.parametrize("signature", ["halley", "nobody", ["tycho"], None])
def test_a_signature_that_is_not_the_makers_gives_no_reason(signature):
    record = played(0).record
    forged = [move | {"by": signature} if "by" in move else move for move in record.moves]
    match = Match(replace(record, moves=tuple(forged)))
    assert not any(talk.reasons(match, view) for view in rounds(match))


def test_marks_that_an_earlier_release_signed_play_on_without_reasons(tablet):
    """Its characters chose otherwise."""
    record = seated(judgeable((0, 1), (0, 13), (0, 14)), 1, 2)
    for move, character in zip(record["moves"][1:], ("tycho", "selene"), strict=True):
        move["by"] = character
    assert told(reveal(tablet.resume(record))) == {}
    assert "learn why" not in tablet.part("prompt").inner_text()
    assert told(reveal(announce(tablet.do("continue"), 0))) != {}


def test_the_readings_are_fetched_only_once_a_character_sits_down(tablet, monkeypatch):
    fetched = []

    async def install(archive):
        fetched.append(archive)

    monkeypatch.setattr(extras, "install", install)
    tablet.set_up("stella", ["Ana", "Ben", "Cem"])
    assert fetched == []
    hand_over(tablet, 1, "ursa")
    assert fetched == ["characters.zip"]
