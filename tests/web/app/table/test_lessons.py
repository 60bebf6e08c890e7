"""What the captions claim is what the rules do."""

from game_core import nefertiti, replay, stella
from web.app.table.guide import script


def test_stellas_lesson_has_a_spark_a_super_spark_and_a_fall_in_the_dark():
    steps = replay(script("stella"))
    assert steps[3].events[-1] == stella.Announced(counts=(3, 2, 4), dark=2)
    assert [(step.events[0].result, step.events[0].earners) for step in steps[4:]] == [
        (stella.Result.SPARK, (0, 1, 2)),
        (stella.Result.SUPER_SPARK, (0, 1)),
        (stella.Result.FALL, ()),
        (stella.Result.SUPER_SPARK, (0,)),
    ]
    assert steps[-1].state.totals == (8, 5, 1)


def test_nefertitis_lesson_brings_the_learner_what_its_captions_promise():
    states = [step.state for step in replay(script("nefertiti"))]
    learner = [state.players[0] for state in states]
    points = [nefertiti.standing(state).scores[0] for state in states]
    assert learner[1].deben - learner[0].deben == 1
    assert (learner[4].gifts, learner[4].seals, learner[4].deben) == (("necklace",), 1, 5)
    assert states[0].edition.points["necklace"][:2] == (16, 11)
    assert points[10] - points[9] == 11 - 16
    assert learner[12].deben - learner[11].deben == 7
    assert points[13] - points[12] == 16 - 3
