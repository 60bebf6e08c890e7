"""The real templates of the screens and dialogs."""

import re
from functools import cache

from tests.web.standin.dom import parse
from web.paths import TEMPLATES
from web.site import editions
from web.site.pages import render

SCREENS = {
    name: path.relative_to(TEMPLATES).as_posix()
    for path in TEMPLATES.rglob("*.html")
    for name in re.findall(r'data-screen="([\w-]+)"', path.read_text("utf-8"))
}
DIALOGS = [path.relative_to(TEMPLATES).as_posix() for path in TEMPLATES.rglob("dialog-*.html")]


@cache
def _parsed(template, language):
    values = {"folders": {"art": "art"}, "editions": editions.built_in(), "credits": ()}
    return parse(render(template, language, **values)).find("body")


def fresh(template, language="en"):
    """The elements of a template, as the build renders it."""
    return [element.cloneNode(True) for element in _parsed(template, language)]
