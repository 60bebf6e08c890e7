from tests.drivers.nefertiti import recorded
from tests.drivers.stella import dealt


def is_large(tablet):
    return tablet.window.document.documentElement.hasAttribute("data-large-print")


def test_large_print_holds_for_both_games_until_it_is_switched_off(tablet):
    assert not is_large(tablet.resume(dealt(3)))
    tablet.do("menu").part("large-print").select_option("on")
    assert is_large(tablet)

    assert is_large(tablet.reload().resume(recorded("whole-2", 8)))
    tablet.do("menu").part("large-print").select_option("off")
    assert not is_large(tablet)
    assert not is_large(tablet.reload())
