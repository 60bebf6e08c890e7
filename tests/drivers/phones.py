"""Plays Stella with phones."""

import io

import zxingcpp
from PIL import Image, ImageFilter

from tests.drivers.stella import picture, tile

FRAME = (640, 480)


def scan(device):
    """The text that a camera finds on this screen."""
    device.page.wait_for_function(
        "() => [...document.querySelectorAll('.qr-image')].some((i) => i.naturalWidth)"
    )
    screen = Image.open(io.BytesIO(device.page.screenshot()))
    [text] = {code.text for code in zxingcpp.read_barcodes(screen, zxingcpp.BarcodeFormat.QRCode)}
    return text


def film(path, phones):
    """A video for Chromium's camera: each phone held up for a second, aslant and a bit blurred."""
    path.touch()
    with path.open("r+b") as video:  # Never cut short, since the camera may be playing it
        video.write(b"YUV4MPEG2 W%d H%d F1:1 Ip A1:1 C420jpeg\n" % FRAME)
        for n, phone in enumerate(phones):
            screen = Image.open(io.BytesIO(phone.page.screenshot())).convert("L")
            screen.thumbnail((400, 400))
            frame = Image.new("L", FRAME, 90)
            frame.paste(screen.rotate(12 - 11 * n, Image.BICUBIC, True, fillcolor=90), (160, 20))
            colourless = b"\x80" * (FRAME[0] * FRAME[1] // 2)
            video.write(
                b"FRAME\n" + frame.filter(ImageFilter.GaussianBlur(1)).tobytes() + colourless
            )


def follow(phone, link):
    """Open a link. In an open tab only the fragment changes, and the views are laid out anew."""
    phone.page.evaluate("document.querySelector('[data-view]')?.setAttribute('data-stale', '')")
    phone.page.goto(link)
    phone.page.wait_for_function("() => !document.querySelector('[data-stale]')")
    return phone.settle()


def images(device):
    return device.find(".pictures img").evaluate_all("(all) => all.map((image) => image.src)")


def pick(phone, seat):
    return phone.tap(f'[data-seat="{seat}"] > [data-do="pick"]')


def turn_to(phone, view):
    return phone.tap(phone.find(f'[data-show="{view}"]').last)


def code_for(phone, positions):
    for position in positions:
        phone.tap(picture(position))
    return phone.do("finish").part("code").inner_text()


def sign_on(tablet):
    return tablet.part("sign").inner_text()[-3:]


def press(device, digits):
    for digit in digits.replace(" ", ""):
        device.tap(f'[data-digit="{digit}"]')
    return device


def open_pad(tablet, seat):
    return tablet.tap(tile(seat)).do("open-pad")


def hand_in(tablet, seat, code):
    """On a keyboard, which is quicker than `press`."""
    field = open_pad(tablet, seat).part("pad-code")
    field.fill(code)
    field.press("Enter")
    return tablet.settle()
