"""Plays Stella by touch."""

from playwright.sync_api import expect

from game_core import stella

NAMES = ("Ana", "Ben", "Cem", "Dora", "Emil", "Fay")


def picture(position):
    return f'.pictures [data-position="{position}"] > .face'


def tile(seat):
    return f'.lanterns [data-seat="{seat}"] > .tile'


def stage(tablet):
    return tablet.find(".table").get_attribute("data-stage")


def marked(tablet):
    """Every position that has a mark anywhere in the DOM."""
    script = "(cards) => cards.map((card) => Number(card.dataset.position))"
    return set(tablet.page.locator("[data-marked]").evaluate_all(script))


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
    expect(tablet.find(".table")).not_to_have_attribute("data-stage", "suspense")


def reveal(tablet):
    while stage(tablet) == "reveal":
        show(tablet, stella.legal_moves(tablet.state())[-1].position)


def play_to_the_end(tablet, seats, rng):
    while not tablet.part("finale").count():
        mark_all(tablet, [rng.sample(range(7), rng.randint(1, 4)) for _ in range(seats)])
        reveal(tablet)
        tablet.do("continue")
