"""A view as JSON text, for a worker of the same release. It is not a format to store."""

import json
from typing import Any

from game_core.nefertiti.edition import Character
from game_core.nefertiti.edition_file import read_edition
from game_core.nefertiti.stalls import Cause, Servant, Space
from game_core.nefertiti.state import Closing, Market, Phase, Placed, Player, State
from game_core.nefertiti.views import View, imagine, view


def view_to_text(seen: View) -> str:
    """Like the view, the text tells which cards are unseen but not their order."""
    state = imagine(seen)
    markets = [market._asdict() | {"stall": market.stall.side} for market in state.markets]
    plain = state._asdict() | {"edition": state.edition.to_data(), "markets": markets}
    return json.dumps([seen.seat, plain])


def view_from_text(text: str) -> View:
    """The view that `view_to_text` was given."""
    seat, plain = json.loads(text)
    edition, last, closing = read_edition(plain["edition"]), plain["last"], plain["closing"]
    state = State(**plain)._replace(
        edition=edition,
        phase=Phase(plain["phase"]),
        players=tuple(
            Player(deben, seals, servants, points, tuple(gifts))
            for deben, seals, servants, points, gifts in plain["players"]
        ),
        markets=tuple(
            Market(**market)._replace(
                stall=edition.stalls[market["name"]][market["stall"]],
                gifts=tuple(market["gifts"]),
                servants=_servants(market["servants"]),
            )
            for market in plain["markets"]
        ),
        characters=tuple(Character(*card) for card in plain["characters"]),
        deck=tuple(plain["deck"]),
        last=last and Placed(last[0], last[1], _space(last[2])),
        closing=closing
        and Closing(closing[0], Cause(closing[1]), _servants(closing[2]), closing[3]),
    )
    return view(state, seat)


def _servants(plain: Any) -> tuple[Servant, ...]:
    return tuple(Servant(seat, _space(space)) for seat, space in plain)


def _space(plain: Any) -> Space:
    (row, column), bid, coin, colour = plain
    return Space((row, column), bid, coin, colour)
