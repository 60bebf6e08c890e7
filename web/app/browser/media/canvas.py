"""Paints a list of shapes into a JPEG, with the fonts, drawings and seats of the style sheet."""

import json
import re
from collections.abc import Iterable, Sequence
from math import radians, tau
from typing import Any, NamedTuple

import js
from pyodide.ffi import JsException

from game_core import Reason, Refusal, phrase
from web.app.browser.dom.node import Node
from web.app.browser.media import photos
from web.app.browser.media.shapes import Box, Drawing, Panel, Photo, Shape, Text, Token

QUALITY = 0.9
LINE_HEIGHT = 1.18
SMALLEST_TEXT = 8
FRAME, TOKEN_GROUND = "#fbf5e4", "#14122b"


class PaintProblem(Reason):
    NO_PICTURE = phrase("A picture could not be loaded. Try again when you are online.")


async def jpeg(screen: Node, whole: Box, shapes: Iterable[Shape]) -> Any:
    """A blob. Later shapes lie on top. Raises a `Refusal`."""
    canvas, holder, probe = map(js.document.createElement, ("canvas", "i", "i"))
    canvas.width, canvas.height = whole.width, whole.height
    holder.hidden, probe.className = True, "token"
    holder.append(probe)
    screen.element.append(holder)
    try:
        await js.document.fonts.ready
        painter = _Painter(
            canvas.getContext("2d"), Node(holder), Node(probe), js.getComputedStyle(probe)
        )
        for shape in shapes:
            await painter.paint(shape)
        return await photos.encoded(canvas, QUALITY)
    finally:
        holder.remove()
        # Safari frees a canvas late, and allows only so many pixels in all.
        canvas.width = canvas.height = 0


class _Painter(NamedTuple):
    """`style` is live: it says how the style sheet would show `probe`, a token in `holder`."""

    pen: Any
    holder: Node
    probe: Node
    style: Any

    async def paint(self, shape: Shape) -> None:
        """Each shape is painted around its own centre."""
        box = shape.box
        self.pen.save()
        self.pen.translate(box.x + box.width / 2, box.y + box.height / 2)
        self.pen.rotate(radians(box.turn))
        match shape:
            case Panel(_, colour):
                self._panel(box.width, box.height, colour)
            case Photo(_, address):
                self._photo(await _loaded(address), box)
            case Drawing(_, name):
                await self._drawing(name, box)
            case Text():
                self._text(shape)
            case Token(_, seat, face):
                await self._token(seat, face, box.width)
        self.pen.restore()

    def _panel(self, width: float, height: float, colour: str) -> None:
        self.pen.fillStyle = colour
        self.pen.beginPath()
        self.pen.roundRect(-width / 2, -height / 2, width, height, min(width, height, 200) / 12)
        self.pen.fill()

    def _photo(self, image: Any, box: Box) -> None:
        scale = min(box.width / image.naturalWidth, box.height / image.naturalHeight)
        width, height = image.naturalWidth * scale, image.naturalHeight * scale
        rim = max(width, height) / 40
        self.pen.shadowColor, self.pen.shadowBlur = "#000a", 2 * rim
        self._panel(width + rim, height + rim, FRAME)
        self.pen.shadowBlur, self.pen.imageSmoothingQuality = 0, "high"
        self.pen.beginPath()
        self.pen.roundRect(-width / 2, -height / 2, width, height, rim)
        self.pen.clip()
        self.pen.drawImage(image, -width / 2, -height / 2, width, height)

    async def _drawing(self, name: str, box: Box) -> None:
        address = self._background(drawing=name)
        # A drawing has no size of its own, without which browsers differ on how to paint it.
        size = f'<svg width="{box.width}" height="{box.height}"'
        if self.style.backgroundSize == "cover":
            size += ' preserveAspectRatio="xMidYMid slice"'
        image = await _loaded(address.replace("<svg", size, 1))
        self.pen.drawImage(image, -box.width / 2, -box.height / 2, box.width, box.height)

    def _background(self, *, drawing: str | None = None, face: str | None = None) -> str:
        self.holder.data(face=face)
        self.probe.data(drawing=drawing)
        return str(json.loads(self.style.backgroundImage.removeprefix("url(").removesuffix(")")))

    def _text(self, text: Text) -> None:
        """In the largest size at which it fits."""
        box, weight, family = text.box, 500, self.style.fontFamily
        if text.is_title:
            weight, family = 600, self.style.getPropertyValue("--title-font")
        for size in range(text.size, SMALLEST_TEXT - 1, -1):
            self.pen.font = f"{weight} {size}px {family}"
            lines = self._wrapped(text.words, box.width)
            is_narrow = all(self.pen.measureText(line).width <= box.width for line in lines)
            if is_narrow and len(lines) * size * LINE_HEIGHT <= box.height:
                break
        self.pen.fillStyle, self.pen.textBaseline = text.colour, "middle"
        self.pen.textAlign = "center" if text.is_centred else "left"
        for number, line in enumerate(lines):
            y = (number - (len(lines) - 1) / 2) * size * LINE_HEIGHT
            self.pen.fillText(line, 0 if text.is_centred else -box.width / 2, y, box.width)

    def _wrapped(self, words: str, width: float) -> Sequence[str]:
        lines: list[str] = []
        for word in words.split(" "):
            if lines and self.pen.measureText(f"{lines[-1]} {word}").width <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    async def _token(self, seat: int, face: str | None, size: float) -> None:
        self.holder.data(seat=seat)
        pen, colour = self.pen, self.style.getPropertyValue("--seat")
        pen.fillStyle, pen.strokeStyle, pen.lineWidth = TOKEN_GROUND, colour, size / 16
        pen.beginPath()
        pen.arc(0, 0, size / 2, 0, tau)
        pen.fill()
        pen.stroke()
        if face:
            portrait = await _loaded(self._background(face=face))
            pen.clip()
            pen.drawImage(portrait, -size / 2, -size / 2, size, size)
            return
        # The seat's shape is a `clip-path` in per cent, of a square within the ring.
        kind, _bracket, values = self.style.getPropertyValue("--shape").strip().partition("(")
        numbers = [float(number) for number in re.findall(r"-?[\d.]+", values)]
        pen.scale(size * 0.006, size * 0.006)
        pen.translate(-50, -50)
        pen.beginPath()
        if kind == "circle":
            pen.arc(50, 50, numbers[0], 0, tau)
        elif kind == "inset":
            pen.rect(numbers[0], numbers[0], 100 - 2 * numbers[0], 100 - 2 * numbers[0])
        else:
            for x, y in zip(numbers[::2], numbers[1::2], strict=True):
                pen.lineTo(x, y)
        pen.fillStyle = colour
        pen.fill()


async def _loaded(address: str) -> Any:
    image = js.Image.new()
    image.src = address
    try:
        await image.decode()
    except JsException as error:
        raise Refusal(PaintProblem.NO_PICTURE) from error
    return image
