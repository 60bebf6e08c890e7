"""What the characters say while marks are shown."""

from random import Random

import pytest

from game_core import Player, Record, stella
from game_core.stella import bots, deck
from tests.drivers.computers import judgeable, offered, seated
from tests.drivers.stella import picture
from web.app.shell import i18n
from web.app.stella.computers import lines, moves, talk, wording
from web.app.table.match import Match


def showings(seed):
    """Each showing of a whole game, with what was said as it began and by its end."""
    rng, seats = Random(seed), stella.SEATS[seed % len(stella.SEATS)]
    players = (Player("Ana"), *[Player("", {"computer": "normal"})] * (seats - 1))
    match = Match.begin("stella", players, bots.deal(seats, rng), rng)
    while to_act := match.standing().to_act:
        move, before = moves.move(match, to_act[0], rng), match.view()
        is_show = isinstance(move, stella.Show)
        first = talk.on_showing(match, move.seat, move.position) if is_show else None
        match.play(move)
        if is_show:
            yield match, before, match.latest[0], first, talk.on_shown(match)


@pytest.mark.parametrize("seed", range(7))
def test_only_those_who_marked_the_picture_give_a_reason_and_no_line_comes_twice(seed):
    said = []
    for _match, before, shown, first, talked in showings(seed):
        own = [reading.says for reading in deck.readings(before.pictures[shown.position])]
        assert talked[: len(first)] == first and all(each.seat == shown.scout for each in first)
        for remark in talked:
            assert remark.seat != 0
            if remark.position is None:
                assert shown.result is not stella.Result.SPARK
            else:
                assert remark.seat in (shown.scout, *shown.others) and remark.says in own
        said += [remark.says for remark in talked]
    assert len(said) == len(set(said)) >= 10


def test_a_greeting_fits_what_happened_to_the_speaker():
    heard = set()
    for seed in (0, 1, 2, 7, 8):
        for _match, _before, shown, _first, talked in showings(seed):
            for remark in (each for each in talked if each.position is None):
                is_involved = remark.seat in (shown.scout, *shown.others)
                occasion = shown.result.value if is_involved else "comfort"
                assert is_involved or (shown.scout, shown.others) == (0, ())
                assert remark.says in lines.greetings(remark.character, occasion)
                heard.add(occasion)
    assert heard == {"fall", "super_spark", "comfort"}


def test_a_reload_changes_nothing_that_is_said():
    for match, *_, talked in showings(1):
        assert talk.on_shown(Match(Record.from_json(match.record.to_json()))) == talked


def test_a_long_shot_is_spoken_with_what_it_clung_to_in_the_tables_language():
    says = "Icicles, icebergs, snow on the kitchen floor. Brrr!"
    remarks = [
        talk.Remark(1, "ursa", says, 4, True, "word:winter"),
        talk.Remark(1, "ursa", "Bullseye!"),
    ]
    spoken = wording.spoken(remarks, ["Ana", "Ursa"])
    assert spoken == f"Ursa, a long shot, thinking of “Winter”: {says} Bullseye!"
    i18n.use("de")
    spoken = wording.spoken(remarks, ["Ana", "Ursa"])
    assert "„Winter“: Eiszapfen" in spoken and spoken.endswith("Volltreffer!")


def spotlit(tablet):
    return tablet.find('.spotlight [data-part="words"]').all_inner_texts()


def test_a_sharer_speaks_only_once_it_has_answered(tablet):
    record = seated(judgeable(), 1, 2)
    table = stella.view(stella.start(3, record["setup"]))
    reasons = bots.reasons(table, "tycho")
    position = min(reasons.keys() & bots.reasons(table, "selene").keys())
    tablet.resume(record).do("settle").tap(picture(position)).tap(picture((position + 1) % 15))
    offered(tablet.do("finish").do("announce"), "any")
    assert spotlit(tablet.tap(picture(position)).wait(1)) == []
    assert tablet.until(lambda: spotlit(tablet), "a remark") == [reasons[position].says]
    assert tablet.attributes(".answers li", "data-answer")[:2] == ["yes", "yes"]
