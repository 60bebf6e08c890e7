import asyncio
from collections import Counter

import pytest

from game_core import Player, Refusal
from tests.web.app.stella.packs.photos import hashes, keep
from web.app.stella.material import dealing
from web.app.stella.material.dealing import DealProblem, Sources
from web.app.stella.material.material import Material, built_in
from web.app.stella.packs.kind import PACKS
from web.app.stella.packs.pack import Pack

PEOPLE = tuple(map(Player, ("Ana", "Ben", "Cem")))
WITH_COMPUTER = (*PEOPLE, Player("", {"computer": "normal"}))


@pytest.fixture
def deal(device, settings):
    def deal(players=PEOPLE, **sources):
        return asyncio.run(dealing.begin(device.visit, players, Sources(**sources)))

    return deal


def own_photos(device, count):
    return "pack:" + keep(device, Pack("a" * 24, "photos", "Ours", hashes(range(count)))).id


def own_words(device, count):
    words = tuple(f"word: {number}" for number in range(count))
    return "pack:" + keep(device, Pack("b" * 24, "words", "Ours", words)).id


def pictures(*games):
    return [picture for game in games for picture in game.record.setup["pictures"]]


def words(*games):
    """Those that are played, unless the table switches."""
    return [upper for game in games for upper, _lower in game.record.setup["words"]]


def test_no_game_has_two_close_words(deal):
    for game in (deal(words="young") for _ in range(45)):
        dealt = {word for card in game.record.setup["words"] for word in card}
        assert len(dealt) == 8
        assert all(len(dealt & set(group)) <= 1 for group in built_in()["close"])


def test_no_built_in_picture_or_word_repeats_until_all_have_been_dealt(deal):
    """But for the last few words, which may be too close to share a game."""
    known = built_in()
    games = [deal() for _ in range(len(known["young"] + known["older"]) // 4 - 1)]
    assert max(Counter(words(*games)).values()) == 1
    assert max(Counter(pictures(*games[: len(known["pictures"]) // 30])).values()) == 1


@pytest.mark.parametrize("size", [30, 31, 45, 60, 100])
def test_no_photo_is_dealt_again_before_all_the_others(deal, device, size):
    source = own_photos(device, size)
    times = Counter({f"photo:{photo}": 0 for photo in hashes(range(size))})
    for _ in range(12):
        times.update(pictures(deal(pictures=source)))
        assert len(times) == size
        assert max(times.values()) - min(times.values()) <= 1


def test_a_pack_that_starts_over_avoids_the_last_game(deal, device):
    source = own_photos(device, 90)
    *_, last, first_again = (deal(pictures=source) for _ in range(4))
    assert not set(pictures(last)) & set(pictures(first_again))


def test_using_up_one_pack_does_not_start_another_over(deal, device):
    before, source = deal(), own_words(device, 8)
    for _ in range(3):
        deal(pictures="real", words=source)
    after = [deal() for _ in range(len(built_in()["young"] + built_in()["older"]) // 4 - 1)]
    assert not set(words(before)) & set(words(*after))


@pytest.mark.parametrize("size", [0, 1, 29])
def test_the_built_in_deck_fills_up_a_small_pack(deal, device, size):
    dealt = pictures(deal(pictures=own_photos(device, size)))
    assert Counter(id.partition(":")[0] for id in dealt) == Counter(photo=size, card=30 - size)


def test_own_words_are_stored_as_text_and_do_not_repeat(deal, device):
    source = own_words(device, 24)
    games = [deal(words=source) for _ in range(6)]
    shown = sorted(map(Material(games[0].record).word, words(*games)))
    assert shown == sorted(device.usable(PACKS)[source[5:]].items)
    assert all(word.startswith("text:") for word in words(*games))


@pytest.mark.parametrize("size", [8, 9, 24])
def test_a_lower_word_is_one_of_the_unused_and_no_word_is_in_a_game_twice(deal, device, size):
    source, played = own_words(device, size), set()
    for _ in range(10):
        upper, lower = map(set, zip(*deal(words=source).record.setup["words"], strict=True))
        played |= upper
        assert len(upper | lower) == 8
        assert len(played) > size - 4 or not lower & played


def test_young_children_get_only_their_words_and_all_of_them(deal):
    young = [f"word:{name}" for name in built_in()["young"]]
    games = [deal(WITH_COMPUTER, words="young") for _ in range(-(-len(young) // 4))]
    assert set(words(*games)) == set(young)


def test_real_cards_and_read_out_words_use_nothing_up(deal, settings):
    game = deal(pictures="real", words="spoken")
    material = Material(game.record)
    assert material.has_real_cards and not material.note and not material.suits_computers
    assert not any(material.face(picture).address for picture in pictures(game))
    assert set(map(material.word, words(game))) == {"Your word card"}
    assert settings == {}


def test_a_computer_cannot_join_what_it_cannot_judge_and_nothing_is_used_up(deal, device, settings):
    for sources in (
        {"pictures": "real"},
        {"words": "spoken"},
        {"pictures": own_photos(device, 5)},
        {"words": own_words(device, 8)},
    ):
        with pytest.raises(Refusal) as refusal:
            deal(WITH_COMPUTER, **sources)
        assert refusal.value.reason is DealProblem.COMPUTER_CANNOT_JUDGE
    assert settings == {}


def test_a_rematch_whose_pack_is_gone_says_so_and_uses_nothing_up(deal, device, settings):
    game = deal(words=own_words(device, 8))
    asyncio.run(device.packs.set_deleted("b" * 24, True))
    settings.clear()
    with pytest.raises(Refusal, match="pack is not on this device"):
        deal(**dealing.sources_of(game)._asdict())
    assert settings == {}


def test_a_damaged_memory_of_used_cards_does_not_stop_a_game(deal, settings):
    settings["used-pictures"] = [
        ["nested"],
        7,
        *[f"card:{id}" for id in built_in()["pictures"]] * 2,
    ]
    assert len(set(pictures(deal()))) == 30
