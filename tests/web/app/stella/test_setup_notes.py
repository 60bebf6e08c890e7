def test_what_computers_cannot_judge_is_said_only_when_it_bars_a_choice(tablet):
    def is_said():
        return tablet.part("form").get_attribute("data-locks") is not None

    tablet.open("stella")
    assert not is_said()
    tablet.part("pictures").select_option("real")
    assert is_said()
    tablet.part("pictures").select_option("built-in")
    assert not is_said()
    tablet.find('[name="level-1"]').select_option("ursa")
    assert is_said()
