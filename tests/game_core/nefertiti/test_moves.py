import pytest

from game_core import BadData
from game_core.nefertiti import Buy, HireThief, read_move


def test_slots_may_come_in_any_order():
    assert read_move({"type": "buy", "seat": 0, "slots": [3, 1]}) == Buy(0, (1, 3))


def test_fields_that_a_move_does_not_need_are_passed_over():
    data = HireThief(0, "giza", 1).to_data() | {"strength": 0, "note": "bold"}
    assert read_move(data) == HireThief(0, "giza", 1)


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ({"type": "pass"}, "move.type must be one of"),
        ({"type": "take_money", "seat": 0.0}, "move.seat must be a whole number"),
        ({"type": "place", "market": "giza", "space": [1]}, "move.space must have 2 entries"),
        ({"type": "place", "market": "giza", "space": [True, 0]}, "must be a whole number"),
        ({"type": "close", "market": ["giza"]}, "move.market must be text"),
        ({"type": "roll", "dice": 5}, "move.dice must be a list"),
        ({"type": "buy"}, "move.slots is missing"),
        ({"type": "forfeit"}, "move.card is missing"),
        ({"type": "forfeit", "card": "akhenaten"}, "move.card must be one of"),
        ({"type": "hire", "character": "vizier"}, "move.strength is missing"),
        ({"type": "hire", "character": "royal_servant", "kind": "double_senet"}, "move.kind"),
    ],
)
def test_a_malformed_move_is_refused_with_its_place(move, message):
    with pytest.raises(BadData, match=message):
        read_move({"seat": 0} | move)
