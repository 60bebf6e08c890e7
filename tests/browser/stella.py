"""Plays Stella by touch."""

from game_core import stella
from web.paths import ROOT

NAMES = ("Ana", "Ben", "Cem", "Dora", "Emil", "Fay")


def dealt(seats, *moves):
    """A record of built-in pictures in which seat 0 is first scout."""
    cards = sorted((ROOT / "static" / "cards").iterdir())[:30]
    return {
        "format": 1,
        "game": "stella",
        "players": [{"name": name} for name in NAMES[:seats]],
        "setup": {
            "first": 0,
            "pictures": [f"card:{card.stem}" for card in cards],
            "words": [[f"text:Upper {n}", f"text:Lower {n}"] for n in range(4)],
        },
        "moves": list(moves),
    }


def announced(*slates):
    marks = [{"type": "mark", "seat": n, "positions": slate} for n, slate in enumerate(slates)]
    return dealt(len(slates), *marks)


def finished():
    """Six have played four rounds, in each of which all marked the first picture."""
    moves = []
    for first in range(4):
        moves += [*announced(*[[0]] * 6)["moves"], {"type": "show", "seat": first, "position": 0}]
    return dealt(6, *moves)


def picture(position):
    return f'.pictures [data-position="{position}"] > .face'


def tile(seat):
    return f'.lanterns [data-seat="{seat}"] > .tile'


def stage(tablet):
    return tablet.find(".table").get_attribute("data-stage")


def marked(tablet):
    """Every position that has a mark anywhere in the DOM."""
    return set(map(int, tablet.attributes("[data-marked][data-position]", "data-position")))


def open_slate(tablet, seat):
    tablet.tap(tile(seat)).do("uncover")


def mark(tablet, seat, positions):
    open_slate(tablet, seat)
    for position in positions:
        tablet.tap(picture(position))
    tablet.do("finish")


def mark_all(tablet, slates):
    tablet.do("settle")
    for seat, positions in enumerate(slates):
        mark(tablet, seat, positions)
    tablet.do("announce").do("confirm")


def show(tablet, position):
    """The scout shows this mark, and the beat of suspense passes."""
    if not tablet.find('[data-do="show"]').count():
        tablet.tap(picture(position))
    tablet.do("show")
    tablet.until(lambda: stage(tablet) != "suspense", "the end of the suspense")


def reveal(tablet):
    while stage(tablet) == "reveal":
        show(tablet, stella.legal_moves(tablet.state())[-1].position)


def play_to_the_end(tablet, seats, rng):
    while not tablet.part("finale").count():
        mark_all(tablet, [rng.sample(range(7), rng.randint(1, 4)) for _ in range(seats)])
        reveal(tablet)
        tablet.do("continue")
