"""The 400 × 600 surface that scenes paint on, back to front."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from random import Random

from web.tools.painter.geometry import HEIGHT, WIDTH, Box, Point, oval, polar, rect
from web.tools.painter.palettes import Palette, mix

Colour = float | str
"""A tone on the palette's ramp (0 dark, 1 light), or a hex colour."""
Paint = Colour | tuple[Colour, ...]
"""A colour, or several for a gradient."""


class Canvas:
    def __init__(self, seed: str, palette: Palette) -> None:
        self.seed = seed
        self.palette = palette
        self.light: float = -125
        """The direction that light comes from, in degrees clockwise from three o'clock."""
        self._scale = 1.0
        self._parts: list[str] = []

    def svg(self) -> str:
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">'
            f'<path d="{rect(0, 0, WIDTH, HEIGHT)}" fill="{self.colour(0.5)}"/>'
            f"{''.join(self._parts)}</svg>"
        )

    def add(self, markup: str) -> None:
        self._parts.append(markup)

    def new_id(self) -> str:
        """An id for the markup that is added next."""
        return f"i{len(self._parts)}"

    def random(self, *key: object) -> Random:
        """Dice for one element, so that editing the others does not reshuffle it."""
        return Random(repr((self.seed, key)))

    def scatter(self, count: int, box: Box) -> list[tuple[float, float, Random]]:
        """Random places in a box, far (top) to near, each with dice of its own."""
        left, top, width, height = box
        dice = [self.random("scatter", box, i) for i in range(count)]
        places = [(left + d.random() * width, top + d.random() * height, d) for d in dice]
        return sorted(places, key=lambda place: place[1])

    # Colours

    @property
    def accent(self) -> str:
        return self.palette.accent

    def colour(self, colour: Colour) -> str:
        return colour if isinstance(colour, str) else self.palette(colour)

    def mix(self, start: Colour, end: Colour, amount: float) -> str:
        return mix(self.colour(start), self.colour(end), amount)

    def shade(self, colour: Colour, amount: float = 0.35) -> str:
        return self.mix(colour, 0, amount)

    def tint(self, colour: Colour, amount: float = 0.35) -> str:
        return self.mix(colour, 1, amount)

    def clear(self, colour: Colour, opacity: float = 0) -> str:
        """A see-through colour, for the fading end of a gradient."""
        return f"{self.colour(colour)[:7]}{round(opacity * 255):02x}"

    def _paint(self, paint: Paint, angle: float) -> str:
        if not isinstance(paint, tuple):
            return self.colour(paint)
        (x1, y1), (x2, y2) = polar(0.5, 0.5, -0.5, angle), polar(0.5, 0.5, 0.5, angle)
        ends = f'x1="{x1:.2f}" y1="{y1:.2f}" x2="{x2:.2f}" y2="{y2:.2f}"'
        return self._gradient("linearGradient", ends, paint)

    def _gradient(self, kind: str, attributes: str, colours: tuple[Colour, ...]) -> str:
        name = self.new_id()
        stops = "".join(
            f'<stop offset="{i / (len(colours) - 1):.3f}" stop-color="{self.colour(colour)}"/>'
            for i, colour in enumerate(colours)
        )
        self.add(f'<{kind} id="{name}" {attributes}>{stops}</{kind}>')
        return f"url(#{name})"

    # Marks

    def fill(self, path: str, paint: Paint, opacity: float = 1, angle: float = 90) -> None:
        """A gradient runs top to bottom, or left to right with `angle=0`."""
        self.add(f'<path d="{path}" fill="{self._paint(paint, angle)}" fill-opacity="{opacity}"/>')

    def line(
        self, path: str, colour: Colour, width: float = 1, opacity: float = 1, dash: str = "none"
    ) -> None:
        self.add(
            f'<path d="{path}" fill="none" stroke="{self.colour(colour)}" stroke-width="{width}" '
            f'stroke-opacity="{opacity}" stroke-dasharray="{dash}" '
            'stroke-linecap="round" stroke-linejoin="round"/>'
        )

    def dot(self, x: float, y: float, radius: float, paint: Paint, opacity: float = 1) -> None:
        self.fill(oval(x, y, radius), paint, opacity)

    def glow(
        self, x: float, y: float, radius: float, colour: Colour = 1, opacity: float = 0.8
    ) -> None:
        fade = tuple(self.clear(colour, opacity * k) for k in (1, 0.52, 0.22, 0.07, 0))
        self.fill(oval(x, y, radius), self._gradient("radialGradient", "", fade))

    def shadow(self, x: float, y: float, radius: float, opacity: float = 0.55) -> None:
        """The soft patch that sets a thing on the ground."""
        fade = tuple(self.clear(0, opacity * k) for k in (1, 0.85, 0.45, 0))
        self.fill(oval(x, y, radius, radius * 0.16), self._gradient("radialGradient", "", fade))

    def solid(self, path: str, paint: Paint, depth: float = 10, angle: float = 90) -> None:
        """A filled shape with `form`."""
        with self.form(depth):
            self.fill(path, paint, angle=angle)

    # Groups, for `with`

    @contextmanager
    def group(self, attributes: str) -> Iterator[None]:
        self.add(f"<g {attributes}>")
        yield
        self.add("</g>")

    @contextmanager
    def at(
        self, x: float, y: float, scale: float = 1, turn: float = 0, flip: bool = False
    ) -> Iterator[None]:
        """Draws round a new origin."""
        outer, self._scale = self._scale, self._scale * scale
        across = -scale if flip else scale
        with self.group(f'transform="translate({x} {y}) rotate({turn}) scale({across} {scale})"'):
            yield
        self._scale = outer

    @contextmanager
    def using(self, palette: Palette) -> Iterator[None]:
        outer, self.palette = self.palette, palette
        yield
        self.palette = outer

    def clip(self, path: str) -> AbstractContextManager[None]:
        name = self.new_id()
        self.add(f'<clipPath id="{name}"><path d="{path}"/></clipPath>')
        return self.group(f'clip-path="url(#{name})"')

    def faded(self, opacity: float) -> AbstractContextManager[None]:
        return self.group(f'opacity="{opacity}"')

    def mirrored(self, y: float, squash: float = 1) -> AbstractContextManager[None]:
        """Draws upside down below the waterline `y`."""
        return self.group(f'transform="translate(0 {y * (1 + squash)}) scale(1 {-squash})"')

    def blurred(self, radius: float) -> AbstractContextManager[None]:
        return self._filter(f'<feGaussianBlur stdDeviation="{radius / self._scale}"/>', 0.5)

    def silhouette(self, colour: Colour, opacity: float = 1) -> AbstractContextManager[None]:
        """Draws everything in one flat colour: a cast shadow, a ghost."""
        return self._filter(
            f'<feFlood flood-color="{self.colour(colour)}" flood-opacity="{opacity}"/>'
            '<feComposite in2="SourceAlpha" operator="in"/>'
        )

    def form(
        self, depth: float = 10, shade: float = 0.55, rim: float = 0.7
    ) -> AbstractContextManager[None]:
        """Rounds what is drawn inside: a rim of light on one side, a soft shade on the other."""
        depth /= self._scale
        edge = min(depth * 0.3, 2.2 / self._scale)
        shadow = self._inner(0, shade, polar(0, 0, depth * 1.3, self.light), depth * 0.75)
        light = self._inner(1, rim, polar(0, 0, -edge, self.light), edge * 0.4)
        return self._filter(
            f'{shadow}<feComposite in2="SourceGraphic" operator="atop" result="shaded"/>'
            f'{light}<feComposite in2="shaded" operator="atop"/>',
            0.2,
        )

    def _inner(self, tone: float, opacity: float, offset: Point, blur: float) -> str:
        return (
            f'<feOffset in="SourceAlpha" dx="{offset[0]:.3f}" dy="{offset[1]:.3f}"/>'
            f'<feGaussianBlur stdDeviation="{blur:.3f}" result="lit"/>'
            f'<feFlood flood-color="{self.colour(tone)}" flood-opacity="{opacity}"/>'
            '<feComposite in2="lit" operator="out"/>'
        )

    def _filter(self, steps: str, margin: float = 0.05) -> AbstractContextManager[None]:
        name, size = self.new_id(), 1 + 2 * margin
        self.add(
            f'<filter id="{name}" x="{-margin}" y="{-margin}" width="{size}" height="{size}" '
            f'color-interpolation-filters="sRGB">{steps}</filter>'
        )
        return self.group(f'filter="url(#{name})"')
