"""Each reason that a character gives is checked by taking that reason away."""

from collections import Counter
from random import Random

import pytest

from game_core import stella
from game_core.stella import bots
from game_core.stella.bots import characters, traits
from game_core.stella.bots.characters import CAST
from game_core.stella.bots.judgement import fit, opinion
from game_core.stella.bots.motives import Drive, motives

VIEWS = [
    stella.view(stella.start(seats, bots.deal(seats, Random(seed))), 0)
    for seed, seats in enumerate([*stella.SEATS] * 12)
]


def marks(view, character):
    return set(bots.suggest(view, character.id, Random()).positions)


def marks_without_trait(view, character, position):
    """As if that picture had been painted without anything that the character looks for."""
    gone = {view.pictures[position]}
    known = traits.of_kind(character.kind) if character.kind else []
    repainted = [each._replace(pictures=each.pictures - gone) for each in known]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(traits, "of_kind", lambda kind: repainted)
        return marks(view, character)


def marks_without_gambles(view, character):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(characters.CAST, character.id, character._replace(gambles=0))
        return marks(view, character)


@pytest.mark.parametrize("character", CAST.values(), ids=CAST)
def test_every_mark_has_the_reason_that_drove_it(character):
    drives = Counter()
    for view in VIEWS:
        given, marked = motives(view, character), marks(view, character)
        assert set(given) == marked
        left_out = set(range(15)) - marked
        for at, (drive, trait) in given.items():
            drives[drive] += 1
            assert (drive is Drive.TRAIT) == (at not in marks_without_trait(view, character, at))
            assert (drive is Drive.GAMBLE) == (at not in marks_without_gambles(view, character))
            if drive is Drive.TRAIT:
                [named] = [each for each in traits.of_kind(character.kind) if each.id == trait]
                assert view.pictures[at] in named.pictures
                assert not named.words or view.word in named.words
            elif drive is Drive.HUNCH:
                liking = opinion(view, character, at)
                assert any(opinion(view, character, other) == liking for other in left_out)
            elif drive is Drive.FIT:
                assert fit(view, at) > 0.5
            elif drive is Drive.NEXT_BEST:
                assert 0.5 > fit(view, at) >= max(fit(view, other) for other in left_out)
    # Its own way shows often enough to be learned.
    own = Drive.TRAIT if character.kind else Drive.GAMBLE if character.gambles else Drive.FIT
    assert drives[own] > drives.total() / 8
