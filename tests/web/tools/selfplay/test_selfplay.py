import re

from game_core.nefertiti.bots.evaluation.weights import weights
from web.paths import ROOT
from web.tools.selfplay import games, match


def test_the_weights_fit_the_features_and_every_bid_has_its_outcome():
    """A feature that was added without training anew would be dropped in silence."""
    game = games.self_play(1, learned=False)
    seats = [seat for position in game.positions for seat in position]
    bids = [numbers for seat in seats for numbers in seat.bids.values()]
    for part in ("gifts", "deben", "seals", "servants"):
        assert len(weights()[part]) == len(getattr(seats[0], part))
    for network in ("bids", "outcomes"):
        hidden, _ = weights()[network]
        assert {len(row) for row in hidden} == {len(bids[0]) + 1}
    assert len(game.outcomes) == len(bids)


def test_a_match_is_played_against_another_copy_of_the_core():
    [line] = match.play(ROOT, games=1, seconds=0, records=None)
    assert re.match(r"[01](\.\d+)? of 1 won ", line)
