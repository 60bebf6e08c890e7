from random import Random
from types import SimpleNamespace

import pytest

from game_core import Player, Record, stella
from web.app.shell import i18n
from web.app.stella.material.material import Material
from web.app.stella.phones import codes, invitation, links
from web.app.stella.phones.invitation import Reach
from web.app.table.match import Match
from web.site.phone import cards

PLAYERS = (Player("Ana"), Player(""), Player("Cem", {"computer": "normal"}))


def match_of(
    players=PLAYERS, words=(["word:courage", "word:storm"],) * 4, pictures=("card:all-eyes",)
):
    pictures = [*pictures, *(f"real:{n}" for n in range(30 - len(pictures)))]
    setup = {"first": 0, "pictures": pictures, "words": list(words)}
    return Match(Record("stella", players, setup, extras={"id": "a game"}))


def fragment(match):
    return invitation.fragment(match, Material(match.record).word)


def told(match):
    return links.read(fragment(match))[0]


def test_a_change_of_language_changes_the_texts_but_not_the_key():
    english = told(match_of())
    i18n.use("de")
    german = told(match_of())
    assert (english.language, english.word, english.names) == ("en", "Courage", ["Ana", "Blue", ""])
    assert (german.language, german.word, german.names) == ("de", "Mut", ["Ana", "Blau", ""])
    assert (german.game, german.key, german.sign) == (english.game, english.key, english.sign)


def test_the_key_is_made_as_the_format_says():
    assert told(match_of()).key == links.tag("a game\n1\nword:courage", 8)


def test_switching_the_word_changes_the_key_and_the_sign():
    match = match_of()
    before = told(match)
    match.play(stella.SwitchWord(0))
    assert told(match).game == before.game
    assert told(match).key != before.key
    assert told(match).sign != before.sign


@pytest.mark.parametrize("seed", range(8))
def test_in_every_earlier_link_the_tablets_sign_opens_what_lies_on_the_table(seed):
    rng, scanned = Random(seed), []
    words = [[f"text:Upper {n}", f"text:Lower {n}"] for n in range(4)]
    match = match_of(words=words, pictures=[f"card:{n}" for n in rng.sample(range(99), 30)])
    for number in range(1, 5):
        scanned.append(links.read(fragment(match)))
        if rng.random() < 0.5:
            match.play(stella.SwitchWord(match.view().first))
            scanned.append(links.read(fragment(match)))
        view = match.view()
        for clues in scanned:
            [clue] = (each for each in clues if each.sign == invitation.sign(match))
            assert (clue.round, f"text:{clue.word}") == (number, view.word)
            assert clue.pictures == [links.tag(picture) for picture in view.pictures]
            assert clue.key == links.tag(f"a game\n{number}\n{view.word}", 8)
        assert scanned[-1][0].sign == invitation.sign(match)
        for seat in range(3):
            match.play(stella.Mark(seat, (0,)))
        match.play(stella.Show(view.first, 0))


def test_only_built_in_pictures_are_named():
    first, *others = told(match_of()).pictures
    assert cards("en")[first][0] == "../cards/all-eyes.webp"
    assert set(others) == {links.NO_PICTURE}
    assert told(match_of(pictures=["photo:1"])).pictures[0] == links.NO_PICTURE


@pytest.mark.parametrize(("id", "clue"), [("other", 0), ("", 1), ("", 2)])
def test_the_code_of_another_game_word_or_round_is_caught_99_times_in_100(id, clue):
    def keys(id):
        return invitation.keys(SimpleNamespace(id=id, record=record))

    record, rng, accepted = match_of().record, Random(1), 0
    for game in range(5_000):
        seat, marks = rng.randrange(8), set(rng.sample(range(15), rng.randint(1, 10)))
        code = codes.make(keys(f"{game}{id}")[clue], seat, marks)
        accepted += bool(codes.read(keys(str(game))[0], seat, code))
    assert accepted <= 50


@pytest.mark.parametrize("letter", "x🦊")
def test_the_longest_texts_stay_apart_in_a_link_that_can_be_scanned(letter):
    players = tuple(Player(f"\n{letter * 20}{n}") for n in range(8))
    words = [[f"text:{n}{letter * 200}", f"text:{letter * 200}{n}"] for n in range(4)]
    link = fragment(match_of(players, words))
    assert len(link) <= 730  # With an address of 60 characters, QR version 19 holds that.
    clues = links.read(link)
    assert len({clue.word for clue in clues}) == len(set(clues[0].names)) == 8


def test_eight_long_names_and_eight_phrases_stay_whole():
    players = tuple(Player(f"Maximiliane Müller {n}") for n in range(8))
    match = match_of(players, [["text:Ende gut, alles gut", "text:Omas Küche am Sonntag"]] * 4)
    assert (told(match).word, told(match).names) == ("Ende gut, alles gut", list(match.names))


@pytest.mark.parametrize(
    ("reach", "hosts"),
    [
        (Reach.DEVICE, "localhost:8642 LOCALHOST. a.localhost 127.0.0.1 127.1.2.3 [::1] 0.0.0.0"),
        (Reach.NETWORK, "192.168.1.5:8642 10.0.0.2 [fd00::1] laptop laptop.local"),
        (Reach.INTERNET, "example.github.io localhost.example.org 9.9.9.9"),
    ],
)
def test_the_address_tells_who_can_reach_the_site(reach, hosts):
    assert {invitation.reach(f"http://{host}/games/") for host in hosts.split()} == {reach}
