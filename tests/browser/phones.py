"""Plays Stella with phones."""

import io

import zxingcpp
from PIL import Image

from tests.browser.stella import picture, tile


def scan(tablet):
    """The link that a camera finds on the tablet's screen."""
    tablet.page.wait_for_function(
        "() => [...document.querySelectorAll('[data-part^=qr-][src]')].every((i) => i.complete)"
    )
    screen = Image.open(io.BytesIO(tablet.page.screenshot()))
    [link] = {code.text for code in zxingcpp.read_barcodes(screen, zxingcpp.BarcodeFormat.QRCode)}
    return link


def follow(phone, link):
    """Open a link. In an open tab only the fragment changes, and the views are laid out anew."""
    phone.page.evaluate("document.querySelector('[data-view]')?.setAttribute('data-stale', '')")
    phone.page.goto(link)
    phone.page.wait_for_function("() => !document.querySelector('[data-stale]')")
    return phone.settle()


def pick(phone, seat):
    return phone.tap(f'[data-seat="{seat}"] > [data-do="pick"]')


def code_for(phone, positions):
    for position in positions:
        phone.tap(picture(position))
    return phone.do("finish").part("code").inner_text()


def open_pad(tablet, seat):
    return tablet.tap(tile(seat)).tap('[data-open="code"]')


def key_in(tablet, code):
    for digit in code.replace(" ", ""):
        tablet.tap(f'[data-digit="{digit}"]')
    return tablet.do("enter-code")


def hand_in(tablet, seat, code):
    """On a keyboard, which is quicker than `key_in`."""
    field = open_pad(tablet, seat).part("pad-code")
    field.fill(code)
    field.press("Enter")
    return tablet.settle()
