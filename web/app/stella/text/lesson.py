"""The captions of the lesson, for the round as the learner plays it."""

from collections.abc import Iterator, Sequence

from game_core import phrase, stella
from web.app.table.lesson import LEARNER, Caption

BLUE, YELLOW = 1, 2
ALL = (LEARNER, BLUE, YELLOW)

OPENING = (
    Caption(
        0,
        phrase(
            "You are Red. Everybody looks for pictures that fit the word, and hopes that others"
            " choose the same. Tap “Start marking”."
        ),
        '.clue, [data-do="settle"]',
        "settle",
    ),
    Caption(
        0,
        phrase(
            "Tap whichever pictures you think fit the word. Three is a good start. Then tap “Done”."
        ),
        ".pictures > ol",
        "finish",
    ),
    Caption(
        0,
        phrase(
            "With friends, the tablet would now go round. Blue and Yellow are done: announce how"
            " many each has marked."
        ),
        '[data-do="announce"]',
        "announce",
    ),
)
# By who is in the dark
DARK = {
    YELLOW: phrase(
        "The lanterns show how many pictures each marked. Yellow alone has the most, and is"
        " in the dark: showing a mark that nobody shares can cost stars."
    ),
    LEARNER: phrase(
        "The lanterns show how many pictures each marked. You alone have the most, and are"
        " in the dark: showing a mark that nobody shares can cost stars."
    ),
}
PENALTY = {
    YELLOW: phrase("Having fallen in the dark, Yellow loses a star for each spark."),
    LEARNER: phrase("Having fallen in the dark, you lose a star for each spark."),
}
# By who has marked the picture, and who earns stars for it
OUTCOME: dict[tuple[tuple[int, ...], tuple[int, ...]], str] = {
    (ALL, ALL): phrase("A spark! When two or more others share a mark, all get 2 stars."),
    (ALL, (BLUE, YELLOW)): phrase(
        "A spark! All three marked it. Blue and Yellow get 2 stars each, but you have fallen."
    ),
    ((LEARNER, BLUE), (LEARNER, BLUE)): phrase(
        "A super-spark! Only you and Blue marked it, so you both get 3 stars."
    ),
    ((LEARNER, YELLOW), (LEARNER, YELLOW)): phrase(
        "A super-spark! Only you and Yellow marked it, so you both get 3 stars."
    ),
    ((BLUE, YELLOW), (BLUE, YELLOW)): phrase(
        "A super-spark! Only Blue and Yellow marked it, so they both get 3 stars."
    ),
    ((LEARNER, YELLOW), (LEARNER,)): phrase(
        "A super-spark! Yellow has fallen, but the mark still counts: you get 3 stars."
    ),
    ((LEARNER, BLUE), (BLUE,)): phrase(
        "A super-spark! You have fallen, but your mark still counts: Blue gets 3 stars."
    ),
    ((YELLOW,), ()): phrase(
        "Nobody else marked this picture, so Yellow falls, and earns no more stars this round."
    ),
    ((LEARNER,), ()): phrase(
        "Nobody else marked this picture, so you fall, and earn no more stars this round."
    ),
}
CHOOSE = phrase("You are the scout. Show one of your marks: tap the one that you are surest of.")
LAST_MARK = phrase("You are the scout, with one mark left. A last mark shows itself.")
CLOSING = phrase("That was a round. After four, the most stars win. You are ready!")


def captions(steps: Sequence[tuple[Sequence[stella.Event], stella.View]]) -> list[Caption]:
    """`steps` has for each move what it brought about, and the table's view after it."""
    told = list(OPENING)
    for moves, (events, view) in enumerate(steps, 1):
        for event in events:
            told += (Caption(moves, *each) for each in _comments(event))
        if view.scout == LEARNER and view.lanterns[LEARNER].marks_left == 1:
            told.append(Caption(moves, LAST_MARK, "[data-marked] > .face"))
        elif view.scout == LEARNER:
            told.append(Caption(moves, CHOOSE, "[data-marked] > .face", "picture"))
    return [*told, Caption(len(steps), CLOSING)]


def _comments(event: stella.Event) -> Iterator[tuple[str, str]]:
    """Each with what it points at."""
    match event:
        case stella.Announced(_counts, int(dark)):
            yield DARK[dark], _tile(dark)
        case stella.Shown(scout, position, others, earners):
            markers = tuple(sorted((scout, *others)))
            yield OUTCOME[markers, earners], f'.pictures [data-position="{position}"] > .face'
        case stella.Scored(view):
            for seat, lantern in enumerate(view.lanterns):
                if lantern.penalty:
                    yield PENALTY[seat], _tile(seat)


def _tile(seat: int) -> str:
    return f'.lanterns [data-seat="{seat}"] > .tile'
