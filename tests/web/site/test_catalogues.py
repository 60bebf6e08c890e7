import ast
import re
from collections import defaultdict

import pytest

from web.paths import ROOT
from web.site import catalogues

SOURCES = catalogues.extracted()
STORED = {language: dict(catalogues.stored(language)) for language in catalogues.translated()}
every_language = pytest.mark.parametrize("language", STORED)


def forms(text):
    return (text,) if isinstance(text, str) else tuple(text)


def placeholders(text):
    return set(re.findall(r"\{\w+\}", text))


@every_language
def test_a_catalogue_holds_what_its_sources_say_and_nothing_else(language):
    def ids(catalogue):
        return {(message.context, message.id) for message in catalogue if message.id}

    for part in SOURCES.keys() | STORED[language].keys():
        stored, wanted = (ids(parts.get(part, ())) for parts in (STORED[language], SOURCES))
        assert stored == wanted, f"{part}: run `build.py messages`"


@every_language
def test_every_form_is_translated_with_the_same_placeholders(language):
    for catalogue in STORED[language].values():
        for message in filter(lambda message: message.id, catalogue):
            count = catalogue.num_plurals if message.pluralizable else 1
            assert len(forms(message.string)) == count, message.id
            for form, text in enumerate(forms(message.string)):
                english = forms(message.id)[min(form, 1)]
                assert text and not message.fuzzy, english
                assert placeholders(text) - {"{n}"} == placeholders(english) - {"{n}"}, english


@every_language
def test_parts_agree_on_the_messages_that_they_share(language):
    translations = defaultdict(set)
    for catalogue in STORED[language].values():
        for message in filter(lambda message: message.id, catalogue):
            translations[message.context, forms(message.id)[0]].add(forms(message.string))
    assert {key: found for key, found in translations.items() if len(found) > 1} == {}


def test_no_message_hides_from_extraction_in_an_f_string():
    hidden = [
        f"{path.name}:{text.lineno}"
        for path in (ROOT / "web" / "app").rglob("*.py")
        for text in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(text, ast.JoinedStr)
        for call in ast.walk(text)
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in catalogues.KEYWORDS
    ]
    assert hidden == []


def test_german_has_its_plurals():
    german = catalogues.translations("de")
    assert [german.ngettext("{n} star", "{n} stars", n) for n in (0, 1, 2)] == [
        "{n} Sterne",
        "{n} Stern",
        "{n} Sterne",
    ]
