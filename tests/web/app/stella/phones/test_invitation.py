import io
from base64 import b64decode
from random import Random
from types import SimpleNamespace

import pytest
import zxingcpp
from PIL import Image

from game_core import Player, Record, stella
from web.app.shell import i18n
from web.app.stella.material import Material
from web.app.stella.phones import codes, invitation, links
from web.app.stella.phones.invitation import Reach
from web.app.table.match import Match
from web.site.phone import cards

PLAYERS = (Player("Ana"), Player(""), Player("Cem", {"computer": "normal"}))


def match_of(players=PLAYERS, word="word:courage", first_picture="card:all-eyes"):
    pictures = [first_picture, *(f"real:{n}" for n in range(29))]
    setup = {"first": 0, "pictures": pictures, "words": [[word, "word:storm"]] * 4}
    return Match(Record("stella", players, setup, extras={"id": "a game"}))


def word(match):
    return Material(match.record).word(match.view().word)


def told(match):
    return links.read(invitation.fragment(match, word(match)))


def test_a_change_of_language_changes_the_texts_but_not_the_key():
    english = told(match_of())
    i18n.use("de")
    german = told(match_of())
    assert (english.language, english.word, english.names) == ("en", "Courage", ["Ana", "Blue", ""])
    assert (german.language, german.word, german.names) == ("de", "Mut", ["Ana", "Blau", ""])
    assert (german.game, german.key) == (english.game, english.key)


def test_the_key_is_made_as_format_1_says():
    assert told(match_of()).key == links.tag("a game\n1\nword:courage", 8)


def test_switching_the_word_changes_the_key():
    match = match_of()
    before = told(match)
    match.play(stella.SwitchWord(0))
    assert told(match).game == before.game
    assert told(match).key != before.key


def test_only_built_in_pictures_are_named():
    first, *others = told(match_of()).pictures
    assert cards("en")[first][0] == "../cards/all-eyes.webp"
    assert set(others) == {links.NO_PICTURE}
    assert told(match_of(first_picture="photo:1")).pictures[0] == links.NO_PICTURE


@pytest.mark.parametrize("other", [{"id": "other"}, {"round": 1}, {"word": "word:storm"}], ids=str)
def test_the_code_of_another_game_round_or_word_is_caught_99_times_in_100(other):
    def key(game, id="", round=0, word="word:courage"):
        view = SimpleNamespace(round=round, word=word)
        return invitation.key(SimpleNamespace(id=f"{game}{id}", view=lambda: view))

    rng, accepted = Random(1), 0
    for game in range(20_000):
        seat, marks = rng.randrange(6), set(rng.sample(range(15), rng.randint(1, 10)))
        accepted += bool(codes.read(key(game), seat, codes.make(key(game, **other), seat, marks)))
    assert accepted <= 200


def test_the_longest_texts_still_fit_a_qr_code():
    match = match_of(tuple(Player(f"{n}\n" + "🦊" * 200) for n in range(6)), "text:" + "🦊" * 200)
    link = "https://example.org/slate/#" + invitation.fragment(match, word(match))
    image = Image.open(io.BytesIO(b64decode(invitation.qr_code(link).partition(",")[2])))
    assert zxingcpp.read_barcode(image.convert("L")).text == link
    assert told(match).names[5] == "5 " + "🦊" * 21 + "…"
    assert told(match).word == "🦊" * 79 + "…"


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
