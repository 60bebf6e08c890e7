from game_core.stella import Mark, Marked, Show, play, view
from tests.game_core.stella.builder import after, game, marks, reveal


def known(seen):
    return [lantern.marks for lantern in seen.lanterns]


def test_until_the_announcement_the_table_knows_only_who_has_marked():
    lanterns = view(after(game(), *marks("A 0 1 2; C 4"))).lanterns
    assert [lantern.has_marked for lantern in lanterns] == [True, False, True]
    assert not any(lantern.number or lantern.marks or lantern.dark for lantern in lanterns)


def test_the_event_of_a_slate_tells_nothing_of_its_marks():
    assert play(game(), Mark(1, (3, 4)))[1] == (Marked(1),)


def test_a_player_knows_their_own_marks():
    assert known(view(after(game(), *marks("A 0 1; C 4")), 0)) == [{0, 1}, set(), set()]


def test_after_the_announcement_the_numbers_are_public():
    lanterns = view(reveal("A 0 1 2; B 0; C 1 4", "A 0")).lanterns
    assert [(each.number, each.marks_left) for each in lanterns] == [(3, 2), (1, 0), (2, 2)]


def test_marks_become_known_picture_by_picture_those_of_the_fallen_too():
    assert known(view(reveal("A 0 1 2; B 1; C 2", "A 0, B 1"))) == [{0, 1}, {1}, set()]


def test_a_scored_round_shows_all_of_its_marks_and_explains_its_points():
    _, (_, scored, _) = play(reveal("A 0 1 2; B 0; C 0", "A 0"), Show(0, 1))
    assert known(scored.view) == [{0, 1, 2}, {0}, {0}]
    dark = scored.view.lanterns[0]
    assert (dark.stars, dark.penalty, dark.points, dark.total) == (2, 1, 1, 1)
