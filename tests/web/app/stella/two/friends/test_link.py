import json
import re
import zlib
from base64 import b32encode
from random import Random
from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game_core import Refusal
from game_core.stella import MARKS_FOR_TWO
from tests.drivers.friends import ANA, BEN, SAMPLES
from web.app.stella.material.material import built_in
from web.app.stella.two.friends import games, link
from web.app.stella.two.friends.link import Deal, Link, LinkProblem
from web.app.stella.two.friends.partner import Partner

SITE = "https://example.org/games/#"


def at_random(rng, names=("Ana", "Ben"), words=None):
    pictures = tuple(f"card:{each}" for each in rng.sample(built_in()["pictures"], 30))
    words = words or tuple(f"word:{each}" for each in rng.sample(sorted(built_in()["words"]), 4))
    partners = (
        Partner(name, tuple(tuple(rng.sample(range(15), n)) for n in MARKS_FOR_TWO))
        for name in names
    )
    return Link(Deal(rng.randrange(2), pictures, words), tuple(partners))


def code_of(sent):
    return sent.address.partition("/")[2]


def packed(content):
    return b32encode(zlib.compress(content)).decode().rstrip("=").lower()


def forged(**changes):
    data = {"format": 1, **at_random(Random(1)).deal.to_data()}
    return packed(
        json.dumps(data | {"players": [{"name": "Ana", "slates": ANA}]} | changes).encode()
    )


def outcome(read, text):
    try:
        return read(text)
    except Refusal as refusal:
        return refusal.reason


def test_the_samples_of_format_1_open_the_same_games_for_ever():
    invitation, reply = (link.find(SAMPLES[kind]["link"]) for kind in ("invitation", "reply"))
    assert reply.partners == (("Ana", ANA), ("Bén 🦊", BEN)) and reply.invitation == invitation
    assert reply.deal.setup == SAMPLES["setup"]
    assert (invitation.id, reply.id) == (SAMPLES["invitation"]["id"], SAMPLES["reply"]["id"])
    assert games.played(reply).standing().scores == (9, 9)


def test_no_two_pictures_have_the_same_tag():
    pictures = built_in()["descriptions"]
    assert len({link.tag(f"card:{name}") for name in pictures}) == len(pictures)


@pytest.mark.parametrize("seed", range(20))
def test_a_link_is_short_and_of_letters_and_digits_even_with_the_longest_names(seed):
    rng = Random(seed)
    names = ["".join(chr(rng.randrange(0x20000, 0x2A000)) for _ in range(24)) for _ in "ab"]
    sent = at_random(rng, names)
    assert re.fullmatch("friend/[a-z2-7]{200,980}", sent.address)
    assert link.read(code_of(sent)) == sent


def test_the_longest_own_words_travel_as_they_are():
    rng = Random(0)
    words = ["".join(chr(rng.randrange(0x20000, 0x2A000)) for _ in range(60)) for _ in range(3)]
    sent = at_random(rng, words=tuple(f"text:{each}" for each in (*words, '<b>"{x}": \\n')))
    assert link.read(code_of(sent)) == sent


def test_a_link_that_is_cut_or_changed_anywhere_never_opens_another_game():
    code, rng = code_of(sent := at_random(Random(2))), Random(0)
    for place in range(len(code)):
        start, rest, letter = code[:place], code[place + 1 :], rng.choice("abcxyz234")
        for bad in (start, start + rest, start + letter + rest, start + letter + code[place:]):
            assert outcome(link.read, bad) in (sent, LinkProblem.DAMAGED)
    assert outcome(link.read, code[:-3]) is LinkProblem.DAMAGED


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"format": 2, "players": "of another kind"}, LinkProblem.NEWER),
        ({"words": ["word:of-a-later-release"] * 4}, LinkProblem.NEWER),
        ({"pictures": "".join(f"{n:06}" for n in range(30))}, LinkProblem.NEWER),
        ({"format": 0}, LinkProblem.DAMAGED),
        ({"first": 2}, LinkProblem.DAMAGED),
        ({"pictures": link.tag("card:all-eyes") * 30}, LinkProblem.DAMAGED),
        ({"words": ["text: "] * 4}, LinkProblem.DAMAGED),
        ({"words": ["text:" + "x" * 61] * 4}, LinkProblem.DAMAGED),
        ({"words": ["spoken:"] * 4}, LinkProblem.DAMAGED),
        ({"players": []}, LinkProblem.DAMAGED),
        ({"players": [{"name": "A", "slates": ANA}] * 3}, LinkProblem.DAMAGED),
        ({"players": [{"name": "A", "slates": [[1, 1, 2], *ANA[1:]]}]}, LinkProblem.DAMAGED),
        ({"players": [{"name": "A", "slates": [[1, 2, 15], *ANA[1:]]}]}, LinkProblem.DAMAGED),
        ({"padding": " " * 1_000_000}, LinkProblem.TOO_LARGE),
        ({"padding": Random(0).randbytes(3_000).hex()}, LinkProblem.TOO_LARGE),
    ],
)
def test_what_is_wrong_with_a_link_is_named(changes, problem):
    assert outcome(link.read, forged(**changes)) is problem


def test_a_name_from_a_link_is_tidied_like_any_other():
    sent = link.read(forged(players=[{"name": "\u202eA\n\ud83d" + "n" * 99, "slates": ANA}]))
    assert sent.partners[0].name == "A " + "n" * 21 + "…"


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 16) | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["name", "slates"]), inner)
    ),
    max_leaves=12,
)


@settings(deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(st.sampled_from(["format", "first", "pictures", "words", "players"]), ANYTHING, st.text())
def test_any_content_gives_a_game_or_a_message(field, value, text):
    for code in (forged(**{field: value}), packed(text.encode()), text):
        if isinstance(result := outcome(link.read, code), Link):
            assert games.begun(result, "Ben").view().together
        else:
            assert isinstance(result, LinkProblem)


@pytest.mark.parametrize(
    "written",
    [
        lambda url: f"[12:03] Ana: Play with me! {url}. See you",
        lambda url: f"({url})",
        lambda url: f"{url} and tell me\n{url}",
        lambda url: url.upper(),
        lambda url: "".join(f"> {url[n : n + 72]}\r\n" for n in range(0, len(url), 72)),
        lambda url: f"https://example.com/out?to={quote(url, safe='')}&from=mail",
    ],
)
def test_a_link_is_found_in_a_message_as_it_arrives(written):
    sent = at_random(Random(3))
    assert link.find(written(SITE + sent.address)) == sent


def test_a_message_with_no_link_or_with_two_is_told_so():
    one, other = (SITE + at_random(Random(seed)).address for seed in (1, 2))
    assert outcome(link.find, f"Hello {SITE}shelf") is None
    assert outcome(link.find, f"{one} {other}") is LinkProblem.SEVERAL
    assert outcome(link.find, f"{one[:90]}…") is LinkProblem.DAMAGED
