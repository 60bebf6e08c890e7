from tests.drivers import stella


def test_the_sound_switch_says_that_silent_mode_mutes_it(tablet):
    switch = tablet.resume(stella.dealt(3)).do("menu").part("sound")
    assert "silent mode" in switch.element.closest("label").textContent
