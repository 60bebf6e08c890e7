"""The games' pieces as CSS images, which cost a board far less to lay out and paint than `<use>`.

Each `<symbol>` at the top of a sheet in `static/drawings/` gives a rule for `data-drawing="ID"`.
What lies in `<defs>` is only a part of others, and so is whatever has an id in `static/art/`.
"""

import re
from collections.abc import Iterator
from urllib.parse import quote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from web.paths import STATIC

SVG = "http://www.w3.org/2000/svg"
REFERENCE = re.compile(r'(?:href="|url\()#([\w-]+)')
# For what takes its colour from outside, such as a servant who is nobody's
LAPIS = "#2450a8"


def rules() -> Iterator[str]:
    ElementTree.register_namespace("", SVG)
    sheets = [ElementTree.parse(path) for path in sorted((STATIC / "drawings").glob("*.svg"))]
    sources = [*sheets, *map(ElementTree.parse, sorted((STATIC / "art").glob("*.svg")))]
    parts = {part.attrib["id"]: part for svg in sources for part in svg.iterfind(".//*[@id]")}
    for sheet in sheets:
        for symbol in sheet.iterfind(f"{{{SVG}}}symbol"):
            yield _rule(symbol, parts)


def _rule(symbol: Element, parts: dict[str, Element]) -> str:
    id = symbol.attrib["id"]
    image = Element(f"{{{SVG}}}svg", viewBox=symbol.attrib["viewBox"], color=LAPIS)
    definitions = ElementTree.SubElement(image, f"{{{SVG}}}defs")
    definitions.extend(parts[name] for name in dict.fromkeys(_needed(id, parts)))
    ElementTree.SubElement(image, f"{{{SVG}}}use", href=f"#{id}")
    address = quote(" ".join(_text(image).split()), safe=' "<>=/:,()')
    cover = " background-size: cover;" if "slice" in symbol.get("preserveAspectRatio", "") else ""
    return (
        f"[data-drawing={id}] {{ background-image: url('data:image/svg+xml,{address}');{cover} }}"
    )


def _needed(id: str, parts: dict[str, Element]) -> Iterator[str]:
    yield id
    for name in REFERENCE.findall(_text(parts[id])):
        yield from _needed(name, parts)


def _text(element: Element) -> str:
    return ElementTree.tostring(element, encoding="unicode")
