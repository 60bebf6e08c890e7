from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game_core.stella.state import MARKS, POSITIONS
from web.app.stella.phones import codes

ALL_SLATES = [set(marks) for count in MARKS for marks in combinations(POSITIONS, count)]

keys, seats = st.text(max_size=8), st.integers(0, 7)
slates = st.sets(st.sampled_from(POSITIONS), min_size=1, max_size=10)
seeded = settings(derandomize=True, deadline=None, max_examples=200)


def slips(code):
    """Every code with one wrong digit, or with two neighbours swapped."""
    wrong = {code[:n] + digit + code[n + 1 :] for n in range(7) for digit in "0123456789"}
    swapped = {code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in range(6)}
    return (wrong | swapped) - {code}


@pytest.fixture(scope="module")
def all_codes():
    return {codes.make("a round", 2, marks): marks for marks in ALL_SLATES}


def test_the_limits_are_those_of_the_rules():
    assert (len(POSITIONS), MARKS[-1]) == (codes.POSITIONS, codes.MOST_MARKS)


def test_every_way_to_mark_has_its_own_seven_digits_and_comes_back(all_codes):
    assert len(all_codes) == 30_826
    assert all(len(code) == 7 and code.isdigit() for code in all_codes)
    assert all(codes.read("a round", 2, code) == marks for code, marks in all_codes.items())


def test_nothing_else_is_accepted_even_with_the_right_check(all_codes):
    check = int(next(iter(all_codes))) % codes.CHECKS
    numbers = (f"{number:07d}" for number in range(check, 10**7, codes.CHECKS))
    assert {code for code in numbers if codes.read("a round", 2, code)} == all_codes.keys()


def test_no_slip_turns_any_code_of_a_round_into_another(all_codes):
    assert not any(all_codes.keys() & slips(code) for code in all_codes)


def test_no_slip_of_any_number_keeps_its_check():
    """So slips are caught in every round: each changes a number by one of these amounts."""
    wrong = [by * 10**place for by in range(1, 10) for place in range(7)]
    swapped = [by * (10 ** (place + 1) - 10**place) for by in range(1, 10) for place in range(6)]
    assert all(change % codes.CHECKS for change in wrong + swapped)


@seeded
@given(keys, seats, slates)
def test_a_code_is_read_and_each_of_its_slips_is_caught(key, seat, marks):
    code = codes.make(key, seat, marks)
    assert codes.read(key, seat, code) == marks
    assert not any(codes.read(key, seat, slip) for slip in slips(code))


@seeded
@given(keys, seats, slates)
def test_the_code_of_another_player_is_always_caught(key, seat, marks):
    code = codes.make(key, seat, marks)
    assert [other for other in range(8) if codes.read(key, other, code)] == [seat]


@pytest.mark.parametrize("typed", ["", "123", "12345678", "123 456", "-123456", "１２３４５６７"])
def test_what_is_not_seven_digits_is_no_code(typed):
    assert codes.read("a round", 0, typed) is None


def test_equal_marks_give_codes_that_share_no_more_digits_than_chance_does():
    rng, shared = Random(1), 0
    for round in range(2000):
        marks = rng.choice(ALL_SLATES)
        one, other = (codes.make(str(round), seat, marks) for seat in (0, 1))
        shared += sum(a == b for a, b in zip(one, other, strict=True))
    assert shared / (2000 * 7) < 0.115


def test_the_size_of_a_code_does_not_tell_few_marks_from_many():
    few, many = {0}, set(range(5, 15))
    smaller = sum(codes.make(str(n), 0, few) < codes.make(str(n), 0, many) for n in range(2000))
    assert 900 < smaller < 1100


@seeded
@given(seats, slates)
def test_an_addressed_code_tells_its_round_and_seat(seat, marks):
    assert codes.read_addressed(codes.addressed("a-round", seat, marks)) == ("a-round", seat, marks)


@pytest.mark.parametrize("text", ["", "..", "www.example.org", "key.1.1234567", "key.².1234567"])
def test_other_qr_codes_are_no_slates(text):
    assert codes.read_addressed(text) is None
