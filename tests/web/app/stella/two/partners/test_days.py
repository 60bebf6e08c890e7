from datetime import date, timedelta
from itertools import islice, pairwise

from game_core import CHARACTERS, stella
from game_core.stella import deck
from web.app.stella.two.partners import days, wording

DAY = date(2027, 1, 4)
MONTH = [DAY + timedelta(n) for n in range(28)]


def test_the_lots_never_change():
    """If this fails, devices on two releases get other cards on the same day."""
    assert "".join(days.drawn(DAY, "abcdefghij")) == "bcjaghdife"
    assert "".join(days.drawn(date(2040, 2, 29), "jihgfedcba")) == "jfeaihgcbd"
    assert [days.partner(day) for day in MONTH[5:9]] == ["aurora", "ursa", "oberon", "tycho"]


def test_a_sample_deal():
    """Only a card or word that was added or retired may change it."""
    setup = days.setup(DAY)
    assert setup["pictures"][::10] == [
        "card:worth-its-weight",
        "card:daydream-desk",
        "card:rain-harp",
    ]
    assert setup["words"][::3] == [
        ["word:magic", "word:quiet"],
        ["word:make-believe", "word:mealtime"],
    ]


def test_every_day_has_a_deal_of_its_own_without_two_close_words():
    setups = [days.setup(day) for day in MONTH]
    for setup in setups:
        stella.start(2, setup)
        words = {word for card in setup["words"] for word in card}
        assert len(words) == 8 and all(len(words & set(group)) < 2 for group in deck.close())
    assert len({tuple(setup["pictures"][:3]) for setup in setups}) == len(MONTH)


def test_a_card_that_is_added_or_retired_changes_few_places():
    def dealt(day, pack):
        return islice(days.drawn(day, pack), stella.PICTURES)

    pack = deck.pictures()
    changes = [sum(map(str.__ne__, dealt(day, pack), dealt(day, pack[1:]))) for day in MONTH]
    assert 0 < sum(changes) < len(MONTH) and max(changes) <= 3


def test_each_week_has_all_seven_and_nobody_comes_twice_in_a_row():
    partners = [days.partner(day) for day in MONTH]
    assert all(set(partners[n : n + 7]) == set(CHARACTERS) for n in range(0, 28, 7))
    assert all(one != other for one, other in pairwise(partners))
    assert len(set(partners[::7])) == 4


def test_home_counts_stars_as_the_rules_do():
    assert wording.ASKED == stella.MARKS_FOR_TWO
