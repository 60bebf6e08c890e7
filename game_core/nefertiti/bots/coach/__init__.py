"""Helps a person play better: hints during a game, and the review after it."""

from game_core.nefertiti.bots.coach.advice import Advice
from game_core.nefertiti.bots.coach.explanations import Explained
from game_core.nefertiti.bots.coach.hints import find_hint
from game_core.nefertiti.bots.coach.lessons import Lesson, Topic
from game_core.nefertiti.bots.coach.reshuffling import reshuffled
from game_core.nefertiti.bots.coach.reviews import (
    CoachProblem,
    Review,
    Verdict,
    review,
    review_seat,
)
from game_core.nefertiti.bots.coach.turning_points import (
    MISTAKE,
    Attempt,
    TurningPoint,
    judge_attempt,
)
from game_core.nefertiti.bots.coach.work import Work, advance, finish
from game_core.nefertiti.bots.search import time_budget

__all__ = [
    "MISTAKE",
    "Advice",
    "Attempt",
    "CoachProblem",
    "Explained",
    "Lesson",
    "Review",
    "Topic",
    "TurningPoint",
    "Verdict",
    "Work",
    "advance",
    "find_hint",
    "finish",
    "judge_attempt",
    "reshuffled",
    "review",
    "review_seat",
    "time_budget",
]
