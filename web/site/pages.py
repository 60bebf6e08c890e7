"""Renders the Jinja2 templates."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from web.paths import TEMPLATES
from web.site import catalogues


def render(template: str, language: str = "en", /, **values: object) -> Markup:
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
        "languages": catalogues.LANGUAGES,
        "templates": environment.list_templates(),
        "in_language": lambda name, language: render(name, language, **values),
    }
    return Markup(environment.get_template(template).render())
