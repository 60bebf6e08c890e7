"""What the characters look for, and that they differ in ways that can be learned."""

from statistics import fmean

import pytest

from web.tools.fits import likeness, sources, traits
from web.tools.fits.agreement import slate


def test_the_traits_are_up_to_date():
    assert traits.FILE.read_text("utf-8") == traits.as_json(), "Run `build.py fits --traits`."


@pytest.mark.parametrize("line", ["pictures", "tags", "words"])
def test_a_slip_in_the_traits_is_named(monkeypatch, line):
    read, slip = sources.read, {"thing": {"boat": {line: "oups"}}}
    monkeypatch.setattr(sources, "read", lambda file: slip if file.stem == "traits" else read(file))
    with pytest.raises(SystemExit, match="“oups” is unknown"):
        traits.as_json()


@pytest.mark.parametrize(
    ("picture", "colour"),
    [("pawns-revolt", "red"), ("thin-ice", "blue"), ("last-lamb", "green"), ("wound-up", "grey")],
)
def test_a_cards_colour_is_read_from_its_pixels(picture, colour):
    areas = traits.areas(picture)
    assert max(filter(None, areas), key=areas.get) == colour


def test_no_two_characters_hand_in_the_same_slate_in_more_than_8_percent_of_500_deals():
    shares = likeness.same_slates(slate)
    assert len(shares) == 21 and max(shares.values()) <= 0.08


def test_a_character_can_be_told_from_its_slates():
    by_slate, by_game = likeness.recognised(slate)
    assert min(by_slate.values()) > 0.6 and min(by_game.values()) > 0.9


def test_players_who_differ_as_much_by_noise_alone_cannot():
    assert max(likeness.same_slates(likeness.noisy).values()) <= 0.08
    for shares in likeness.recognised(likeness.noisy):
        assert fmean(shares.values()) < 0.2
