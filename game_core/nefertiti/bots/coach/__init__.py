"""Helps a person play better: hints during a game, and the review after it."""

from game_core.nefertiti.bots.coach.advice import Advice
from game_core.nefertiti.bots.coach.expectations import Expectation, expectation
from game_core.nefertiti.bots.coach.explanations import explain
from game_core.nefertiti.bots.coach.reshuffling import reshuffled
from game_core.nefertiti.bots.coach.reviews import (
    MISTAKE,
    Review,
    ReviewProblem,
    TurningPoint,
    review,
)

__all__ = [
    "MISTAKE",
    "Advice",
    "Expectation",
    "Review",
    "ReviewProblem",
    "TurningPoint",
    "expectation",
    "explain",
    "reshuffled",
    "review",
]
