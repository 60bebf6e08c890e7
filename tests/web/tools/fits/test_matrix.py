"""Stella's fit table, against the pictures, the words, the corrections and the labels."""

import json
import sys

import pytest

from game_core.game import CHARACTERS
from game_core.stella.bots import fits
from web.site import catalogues, material
from web.tools.fits import __main__ as command
from web.tools.fits import agreement, matrix, sources

WORDS, PICTURES = sources.words(), sources.pictures()
MATERIAL = json.loads(material.as_json())


def test_the_table_is_up_to_date():
    written = json.loads(matrix.FILE.read_bytes())
    assert written["sources"] == sources.fingerprint(), "Run `python build.py fits`."


def test_computer_players_deal_what_the_page_deals():
    words = [f"word:{word}" for word in MATERIAL["young"] + MATERIAL["older"]]
    assert [word for card in fits.built_in().word_cards for word in card] == words
    assert fits.built_in().pictures == [f"card:{picture}" for picture in MATERIAL["pictures"]]


def test_there_are_120_word_cards_and_no_word_comes_twice():
    assert len(MATERIAL["young"]) % 2 == 0 and len(fits.built_in().word_cards) == 120
    for language in catalogues.languages():
        assert len({names[language] for names in MATERIAL["words"].values()}) == len(WORDS)


def test_no_gloss_or_reading_is_left_over():
    assert set(sources.read(sources.HERE / "words.toml")) == {word.id for word in WORDS}
    assert set(sources.read(sources.HERE / "pictures.toml")) == {each.id for each in PICTURES}


def test_a_correction_overrules_the_model():
    corrections = {(WORDS[0].id, PICTURES[1].id): 1}
    written = matrix.as_json(WORDS[:1], PICTURES[:3], [[0.29, 0.9, 1.0]], corrections)
    assert json.loads(written)["words"] == {f"word:{WORDS[0].id}": "219"}


def test_the_table_holds_every_correction():
    for (word, picture), tenths in matrix.corrected(WORDS, PICTURES).items():
        assert int(fits.built_in().fit(f"word:{word}", f"card:{picture}") * 10) == tenths


@pytest.mark.parametrize(
    "corrections",
    [{"oups": {"yes": "thin-ice"}}, {"cold": {"no": "oups"}}, {"cold": {"oups": "thin-ice"}}],
)
def test_a_slip_in_the_corrections_is_named(monkeypatch, corrections):
    monkeypatch.setattr(sources, "corrections", lambda: corrections)
    with pytest.raises(SystemExit, match="“oups” is unknown"):
        command.main([])


def test_without_the_model_the_command_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    with pytest.raises(SystemExit, match="pip install sentence-transformers"):
        command.main([])


def test_computer_players_mark_what_the_labels_do():
    sample = list(agreement.tallies("test"))
    assert len(sample) == 40
    assert agreement.share(sample) >= 0.6
    assert agreement.times_chance(sample) >= 2


@pytest.mark.parametrize("character", CHARACTERS)
def test_half_of_each_characters_marks_are_among_the_labels(character):
    assert agreement.share(list(agreement.tallies("test", [character]))) >= 0.5
