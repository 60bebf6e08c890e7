"""The deck is whole: these tests say what a new picture or word still lacks."""

import tomllib
from collections import Counter
from pathlib import Path

import pytest

from game_core.stella import deck

FOLDER = Path(deck.__file__).parent


def ids(name, prefix):
    sections = tomllib.loads((FOLDER / f"{name}.toml").read_text("utf-8")).values()
    return {f"{prefix}:{id}" for section in sections for id in section}


PICTURES, WORDS = ids("cards", "card"), ids("words", "word")


def test_every_picture_has_a_file_of_readings():
    files = {f"card:{path.stem}" for path in (FOLDER / "readings").iterdir()}
    assert files == PICTURES, "Each picture of cards.toml needs readings/ID.toml."


def test_every_picture_has_readings_of_several_kinds_for_many_words():
    for picture in PICTURES:
        readings = deck.readings(picture)
        assert len(readings) >= 8, f"{picture} needs eight readings."
        assert len({each.kind for each in readings}) >= 5, f"{picture} needs five kinds."
        assert len({word for each in readings for word in each.words}) >= 25, picture


def test_a_reading_is_short_and_speaks_for_known_words():
    for reading in (each for picture in PICTURES for each in deck.readings(picture)):
        assert len(reading.says) <= 90, reading.says
        assert reading.words and reading.words.keys() <= WORDS, reading.says
        assert set(reading.words.values()) <= {deck.DOUBTFUL, deck.GOOD, deck.PLAIN}, reading.says


def test_every_remark_belongs_to_one_picture_alone():
    times = Counter(each.says for picture in PICTURES for each in deck.readings(picture))
    assert [says for says, n in times.items() if n > 1] == []


def test_every_word_has_leads():
    for word in WORDS:
        assert len(deck.leads(word)) >= 4, f"{word} needs four leads in associations.toml."
        assert set(deck.leads(word)) <= WORDS - {word}, word
    assert {word for group in deck.close() for word in group} <= WORDS


@pytest.mark.parametrize(
    ("strength", "allowed"),
    [(deck.PLAIN, range(1, 16)), (deck.GOOD, range(5, 31)), (deck.DOUBTFUL, range(12, 48))],
)
def test_no_word_fits_too_few_pictures_or_too_many(strength, allowed):
    fits = Counter()
    for picture in deck.pictures():
        strengths = (pair for each in deck.readings(picture) for pair in each.words.items())
        fits.update({word for word, n in strengths if n >= strength})
    assert {word: fits[word] for word in deck.words() if fits[word] not in allowed} == {}
