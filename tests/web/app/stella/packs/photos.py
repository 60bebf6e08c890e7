"""Packs for tests."""

from tests.web.app.device import run
from web.app.stella.packs.kind import change


def hashes(numbers):
    return tuple(f"{number:032x}" for number in numbers)


def jpeg(photo):
    return b"\xff\xd8\xff" + photo.encode()


def keep(device, pack):
    photos = {photo: jpeg(photo) for photo in pack.photos}
    return run(change(device.packs, pack, lambda _: pack, photos))
