"""What Stella's characters know and say. The page fetches it when one of them plays."""

import json

from web.paths import ROOT
from web.site import bundles, bytecode, catalogues
from web.site.files import zipped


def archive() -> bytes:
    deck = bytecode.compiled(bundles.package(catalogues.DECK.relative_to(ROOT).as_posix()))
    return zipped(deck | {"lines.json": lines()})


def lines() -> bytes:
    languages = {code: catalogues.translations(code) for code in catalogues.translated()}
    translations = {
        line: {code: language.pgettext("lines", line) for code, language in languages.items()}
        for line in catalogues.lines()
    }
    data = {"translations": translations, "greetings": catalogues.greetings()}
    return json.dumps(data, ensure_ascii=False).encode()
