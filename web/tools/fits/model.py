"""Judges words against pictures with a sentence-embedding model. Only authors need its packages."""

from collections.abc import Sequence
from typing import Any

import numpy as np  # type: ignore[import-not-found, unused-ignore]
from sentence_transformers import (  # type: ignore[import-not-found, unused-ignore]
    SentenceTransformer,
)

from web.tools.fits.sources import Entry

MODEL = "sentence-transformers/all-mpnet-base-v2"

# Rounded from a logistic regression on labels/tuning.toml, in the order of `_likenesses`.
WEIGHTS = (0.45, 0.4, 0.65, 0.45)
INTERCEPT = -1.3

Matrix = Any


def chances(words: Sequence[Entry], pictures: Sequence[Entry]) -> list[list[float]]:
    """For each word and picture, the chance that a player marks it."""
    texts = sorted({text for entry in (*words, *pictures) for text in (entry.text, *entry.ideas)})
    encoded = SentenceTransformer(MODEL).encode(
        texts, normalize_embeddings=True, show_progress_bar=True
    )
    likenesses = _likenesses(words, pictures, dict(zip(texts, encoded, strict=True)))
    log_odds = INTERCEPT + np.tensordot(WEIGHTS, [_standardised(each) for each in likenesses], 1)
    rows: list[list[float]] = (1 / (1 + np.exp(-log_odds))).tolist()
    return rows


def _likenesses(
    words: Sequence[Entry], pictures: Sequence[Entry], vectors: dict[str, Matrix]
) -> list[Matrix]:
    """Four measures of likeness, each with a row for a word and a column for a picture."""
    word_texts = np.array([vectors[word.text] for word in words])
    picture_texts = np.array([vectors[picture.text] for picture in pictures])
    glosses = [np.array([vectors[idea] for idea in word.ideas]) for word in words]
    readings = [np.array([vectors[idea] for idea in picture.ideas]) for picture in pictures]
    gists = np.array([gloss.mean(0) for gloss in glosses])

    as_wholes = word_texts @ picture_texts.T
    three_nearest_ideas = [np.sort(word_texts @ ideas.T)[:, -3:].mean(1) for ideas in readings]
    idea_by_idea = [[(gloss @ ideas.T).max(1).mean() for ideas in readings] for gloss in glosses]
    by_gist = (gists - gists.mean(0)) @ np.array([ideas.mean(0) for ideas in readings]).T
    return [as_wholes, np.array(three_nearest_ideas).T, np.array(idea_by_idea), by_gist]


def _standardised(likeness: Matrix) -> Matrix:
    """Puts all words on one scale. A picture that is near every word loses half of that lead."""
    likeness = likeness - likeness.mean(0) / 2
    return (likeness - likeness.mean(1, keepdims=True)) / likeness.std(1, keepdims=True)
