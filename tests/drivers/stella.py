"""Plays Stella by touch."""

from game_core import stella
from web.paths import ROOT

NAMES = ("Ana", "Ben", "Cem", "Dora", "Emil", "Fay", "Gus", "Hana")
CLOSE = "dialog[open] header [data-close]"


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
        if positions:
            mark(tablet, seat, positions)
    tablet.do("announce")


def come_to_rest(tablet):
    """Wait until a scout has to choose or the round is over, and skip what can be skipped."""

    def is_at_rest():
        tablet.click_if_there('.spotlight:not([data-recall]) [data-part="skip"]')
        waits = '[data-do="any"]:not([hidden]), [data-do="continue"]:not([hidden])'
        return tablet.attributes(waits, "data-do")

    tablet.until(is_at_rest, "the end of the showing")
    return tablet.settle()


def stop_timers(tablet, seconds):
    """In a browser, timers of this length never run out, so that a test can look at leisure."""
    script = """(held) => {
      const later = setTimeout;
      window.setTimeout = (job, ms, ...rest) =>
        Math.abs(ms - held) < 5 ? 0 : later(job, ms, ...rest);
    }"""
    tablet.page.evaluate(script, seconds * 1000)
    return tablet


def show(tablet, position):
    """The scout shows this mark, and all that then show themselves follow."""
    return come_to_rest(tablet.tap(picture(position)))


def reveal(tablet):
    while stage(come_to_rest(tablet)) == "reveal":
        tablet.tap(picture(stella.legal_moves(tablet.state())[-1].position))


def play_to_the_end(tablet, seats, rng):
    while not tablet.part("ending").count():
        mark_all(tablet, [rng.sample(range(7), rng.randint(1, 4)) for _ in range(seats)])
        reveal(tablet)
        tablet.do("continue")


def rename(tablet, seat, name):
    tablet.do("menu").find(f'.menu [data-seat="{seat}"] input').fill(name)
    return tablet.settle().tap(CLOSE)


def welcome(tablet, name):
    tablet.do("menu").part("newcomer").fill(name)
    return tablet.do("welcome").tap(CLOSE)


def hide_tab(tablet):
    tablet.page.evaluate(
        """() => {
          Object.defineProperty(document, "hidden", { value: true, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
          delete document.hidden;
        }"""
    )
