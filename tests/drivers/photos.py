"""Photos as a file picker hands them over."""

from io import BytesIO
from random import Random

from PIL import Image, ImageDraw

ORIENTATION = 0x0112


def upload(name, content, media_type="application/octet-stream"):
    return {"name": name, "mimeType": media_type, "buffer": content}


def saved(image, name, **options):
    buffer, kind = BytesIO(), Image.registered_extensions()[name[name.rindex(".") :]]
    image.save(buffer, kind, **options)
    return upload(name, buffer.getvalue(), Image.MIME[kind])


def snapshot(number, size=(120, 90)):
    """A different picture for each number."""
    rng, (width, height) = Random(number), size
    image = Image.new("RGB", size, tuple(rng.randbytes(3)))
    circle = (rng.randrange(width), rng.randrange(height)), height // 3
    ImageDraw.Draw(image).circle(*circle, fill=tuple(rng.randbytes(3)))
    return saved(image, f"IMG_{number}.jpg")


def sideways():
    """As a phone stores an upright photo, which is 1800 by 2400 with a red top and a blue foot."""
    image = Image.new("RGB", (2400, 1800), "blue")
    image.paste("red", (0, 0, 1200, 1800))
    exif = Image.Exif()
    exif[ORIENTATION] = 6
    return saved(image, "sideways.jpg", exif=exif)
