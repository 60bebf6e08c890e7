"""The way through both lessons."""

from tests.drivers import nefertiti, stella

# What the learner taps at each caption, and something that the caption must then say
STELLA = [
    (["settle"], "You are Red"),
    ([stella.picture(1), stella.picture(3), stella.picture(8), "finish"], "whichever pictures"),
    (["announce"], "announce"),
    (["next"], "in the dark"),
    ([stella.picture(1)], "You are the scout"),
    (["next"], "A spark!"),
    (["next"], "A super-spark!"),
    (["next"], "Yellow falls"),
    (["next"], "last mark"),
    (["next"], "still counts"),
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
