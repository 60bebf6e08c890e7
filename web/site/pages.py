"""Renders the Jinja2 templates."""

import re

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from web.paths import TEMPLATES
from web.site import catalogues

PIECE_FILE = re.compile(r"/(home|screen|dialog)(-[\w-]+)?\.html$")
PIECE_NAME = re.compile(r'data-(screen|dialog)="([\w-]+)"')


def render(template: str, language: str = catalogues.SOURCE, /, **values: object) -> Markup:
    return Markup(_environment(language, values).get_template(template).render())


def pieces(language: str, /, **values: object) -> dict[str, Markup]:
    """Each screen, and each dialog that belongs to none, as `screen/NAME` or `dialog/NAME`."""
    environment, found = _environment(language, values), {}
    for template in filter(PIECE_FILE.search, environment.list_templates()):
        markup = environment.get_template(template).render().strip()
        name = PIECE_NAME.search(markup)
        # It travels inside a <script>, which another would end.
        if not name or "<script" in markup:
            raise SystemExit(f"{template} needs a data-screen or a data-dialog, and no <script>.")
        found["/".join(name.groups())] = Markup(markup)
    return found


def _environment(language: str, values: dict[str, object]) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=["jinja2.ext.i18n"],
    )
    translations = catalogues.translations(language)
    environment.globals |= values | {
        "gettext": translations.gettext,
        "ngettext": translations.ngettext,
        "pgettext": translations.pgettext,
        "language": language,
        "languages": catalogues.languages(),
        "in_language": lambda name, language: render(name, language, **values),
        "pieces": lambda language: pieces(language, **values),
    }
    return environment
