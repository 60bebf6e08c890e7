"""The characters differ in ways that can be learned, and the measures count as they say."""

from statistics import fmean

from web.tools.readings import agreement, likeness, reasons, tables


def test_no_two_characters_hand_in_the_same_slate_in_more_than_8_percent_of_the_deals():
    shares = likeness.same_slates(tables.slate)
    assert len(shares) == 21 and max(shares.values()) <= 0.08


def test_a_character_can_be_told_from_its_slates():
    by_slate, by_game = likeness.recognised(tables.slate)
    assert fmean(by_slate.values()) > 0.6 and min(by_game.values()) > 0.8


def test_players_who_differ_by_noise_alone_cannot():
    for shares in likeness.recognised(likeness.noisy):
        assert fmean(shares.values()) < 0.2


def test_marks_count_against_one_labelling_at_a_time_and_plain_matches_need_both():
    slates = [frozenset({0, 1, 2, 9}), frozenset({2})]
    counted = agreement.tally(slates, [[0, 2, 1], [1, 0, 3]])
    assert counted == agreement.Tally(slates=2, marks=5, labelled=3, plain=2, found=1)


def test_a_sample_of_reasons_repeats_itself():
    sample = reasons.report(5, seed=1)
    assert sample == reasons.report(5, seed=1) != reasons.report(5, seed=2)
    assert [len(line.split("\t")) for line in sample.splitlines()] == [4] * 5
