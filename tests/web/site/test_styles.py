import re
from io import BytesIO
from urllib.parse import unquote

import pytest
from PIL import Image
from resvg_py import svg_to_bytes

from web.paths import STATIC
from web.site import drawings

RULE = re.compile(r"\[data-drawing=(\S+)\] .*?svg\+xml,(.*)'\)")
IMAGES = {
    name: unquote(image) for name, image in (RULE.match(r).groups() for r in drawings.rules())
}
TABLES = ("stella", "nefertiti", "table", "phone")


@pytest.mark.parametrize("name", IMAGES)
def test_a_drawing_stands_alone_with_all_its_parts(name):
    image = IMAGES[name]
    assert set(re.findall(r'(?:href="|url\()#([\w-]+)', image)) == set(
        re.findall(r' id="([\w-]+)"', image)
    )
    assert Image.open(BytesIO(bytes(svg_to_bytes(svg_string=image, width=48)))).getbbox()


@pytest.mark.parametrize("seat", range(4))
def test_a_servant_wears_the_colour_of_its_seat(seat):
    sheet = (STATIC / "css" / "shell" / "base.css").read_text("utf-8")
    [colour] = re.findall(rf'\[data-seat="{seat}"\] {{ --seat: (#\w+);', sheet)
    assert f'color="{colour}"' in IMAGES[f"n-servant-{seat}"]


def test_no_table_is_styled_by_what_it_has_inside():
    """Chromium would restyle the whole board whenever a text on it changes."""
    sheets = [path for folder in TABLES for path in (STATIC / "css" / folder).rglob("*.css")]
    anchors = r"(\.table|\.board|\.stella|\.nefertiti|\.n-market|\[data-lesson\])\S*:has\("
    assert sheets
    assert [path.name for path in sheets if re.search(anchors, path.read_text("utf-8"))] == []


@pytest.mark.parametrize("name", ["hyphens", "user-select", "backdrop-filter"])
def test_what_safari_16_knows_only_with_a_prefix_has_one(name):
    for sheet in (STATIC / "css").rglob("*.css"):
        for block in re.findall(r"\{[^{}]*\}", sheet.read_text("utf-8")):
            for value in re.findall(rf"(?<!-){name}: ([^;]+);", block):
                assert f"-webkit-{name}: {value};" in block, sheet.name
