"""Drawing and saving skip what has not changed, and must come to the same as doing it all."""

from dataclasses import replace

from game_core import Record, nefertiti, stella
from web.app.browser.node import Node
from web.app.nefertiti import board, targets
from web.app.nefertiti.sitting import Sitting
from web.app.stella import board as stella_board
from web.app.stella.material import Material
from web.app.stella.sitting import Sitting as StellaSitting
from web.app.stella.slates import Slates
from web.app.table.match import Match
from web.paths import ROOT

WHOLE = Record.from_json((ROOT / "tests" / "records" / "nefertiti-whole-2.json").read_bytes())
STELLA = Record.from_json((ROOT / "tests" / "records" / "stella-whole-1.json").read_bytes())


class Element:
    def __getattr__(self, name):
        return self

    def __call__(self, *arguments):
        return self


def written(node, path=()):
    found = {(*path, key): value for key, value in node._written.items() if type(key) is str}
    for name, child in (*node._parts.items(), *enumerate(node._clones)):
        found |= written(child, (*path, name))
    return found


def test_a_board_drawn_tap_by_tap_is_the_board_drawn_afresh():
    match, kept = Match(replace(WHOLE, moves=())), Node(Element())
    for move in map(nefertiti.read_move, WHOLE.moves[:80]):
        sitting = Sitting(match)
        for target in (("deck",), *targets.of(move, sitting.view)):
            sitting.pick(target)
            board.draw(kept, sitting)
            board.draw(fresh := Node(Element()), sitting)
            assert written(fresh).items() <= written(kept).items()
        match.play(move)


def test_stellas_board_keeps_nothing_of_a_slate_a_peek_or_a_round_that_is_over():
    match, kept, material = Match(replace(STELLA, moves=())), Node(Element()), Material(STELLA)
    sitting = StellaSitting(match)

    def draw(**changes):
        vars(sitting).update(changes)
        stella_board.draw(kept, sitting, material)
        stella_board.draw(fresh := Node(Element()), sitting, material)
        assert written(fresh).items() <= written(kept).items()

    for move in map(stella.read_move, STELLA.moves):
        sitting.slates = Slates(sitting.rounds_scored)
        draw()
        if isinstance(move, stella.Mark):
            sitting.slates.settled, sitting.slates.marked = True, {move.seat: set(move.positions)}
            draw(holder=move.seat, uncovered=True)
            assert sitting.secrets == set(move.positions)
        elif isinstance(move, stella.Show):
            draw(peeking=True, chosen=move.position)
        match.play(move)
        draw(holder=None, uncovered=False, peeking=False, suspense=isinstance(move, stella.Show))
        draw(suspense=False, chosen=None)


def test_a_match_writes_the_text_of_its_record_also_after_a_move_was_taken_back():
    match = Match(replace(WHOLE, moves=()))
    for move in map(nefertiti.read_move, WHOLE.moves[:3]):
        assert match.to_json() == match.record.to_json()
        match.play(move)
    match.to_json()
    earlier = match.until(1)
    earlier.play(earlier.legal_moves()[-1])
    assert earlier.to_json() == earlier.record.to_json()
    assert earlier.view() == Match(earlier.record).view()
