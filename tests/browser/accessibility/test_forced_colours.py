"""Under forced colours, what only a background or a shadow told can still be seen."""

from io import BytesIO

from PIL import Image

from tests.drivers import stella


def colours(element):
    image = Image.open(BytesIO(element.screenshot())).convert("RGB")
    return {colour: count for count, colour in image.getcolors(image.width * image.height)}


def test_seats_the_chosen_number_and_who_marked_what_stay_visible(new_tablet):
    red, blue = (0xFF, 0x7A, 0x6B), (0x5B, 0xB5, 0xFF)
    tablet = new_tablet(forced_colors="active").open("stella")
    assert red in colours(tablet.find('.seats [data-seat="0"] .token'))
    other, chosen = (colours(tablet.find(f'[name="people"][value="{n}"]')) for n in (3, 4))
    assert max(other, key=other.get) != max(chosen, key=chosen.get)

    stella.come_to_rest(tablet.resume(stella.announced([0], [0], [0])))
    assert colours(tablet.find('[data-position="0"] .markers')).keys() >= {red, blue}
    assert blue in colours(tablet.find(f"{stella.tile(1)} > .token"))
