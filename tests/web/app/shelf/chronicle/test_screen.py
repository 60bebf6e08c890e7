"""All that the chronicle and an ending's news say is checked against the records themselves."""

import json
import re
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

import pytest

from game_core import Player, load_game, replay, stella
from tests.web.app.device import Device
from tests.web.app.shelf.evenings import evenings, finished
from web.app.browser.storage.database import StorageProblem
from web.app.shelf.chronicle.constellation import ring
from web.app.table.chronicle import people, reading
from web.app.table.chronicle.tally import Likeness

ABC = ("Ana", "Ben", "Cem")


def shelve(tablet, *records):
    device = Device(tablet.database)
    for record in records:
        device.bring(record.to_data())
    return device


def chronicle(tablet):
    tablet.open("credits").open("chronicle")
    tablet.until(lambda: not tablet.part("reading").count(), "the reading")
    return tablet


def listed(tablet):
    """Games, wins and best score, by person and title."""
    return {
        (card.locator("h2").inner_text().lower(), row.get_attribute("data-game")): tuple(
            map(int, re.findall(r"\d+", row.inner_text()))
        )
        for card in tablet.find(".chronicle-people .panel")
        for row in card.locator("li")
    }


def counted(record):
    players = enumerate(record.players)
    return {seat: p.name.lower() for seat, p in players if p.name and "computer" not in p.extras}


def results(records):
    found = defaultdict(list)
    for record in records:
        standing = load_game(record.game).standing(replay(record)[-1].state)
        for seat, name in counted(record).items():
            found[name, record.game].append((standing.scores[seat], seat in standing.winners))
    return found


def expected(records):
    return {
        key: (len(games), sum(won for _, won in games), max(games)[0])
        for key, games in results(records).items()
    }


def slates(records):
    """For each round of Stella, the pictures that each person marked."""
    for record in (each for each in records if each.game == "stella"):
        steps, rounds = replay(record), defaultdict(dict)
        for before, step in pairwise(steps):
            if isinstance(step.move, stella.Mark) and step.move.seat in counted(record):
                marked = {before.state.pictures[position] for position in step.move.positions}
                rounds[before.state.round][counted(record)[step.move.seat]] = marked
        yield from rounds.values()


@pytest.mark.parametrize("seed", range(3))
def test_every_figure_is_that_of_the_games_on_the_shelf(tablet, seed):
    records = list(evenings(Random(seed), 12))
    unfinished = finished("stella", ABC, Random(9), 99)
    shelve(tablet, *records, replace(unfinished, moves=unfinished.moves[:-1]))
    assert listed(chronicle(tablet)) == expected(records)
    assert tablet.part("total").inner_text() == "12 finished games"

    both, either, marks = Counter(), Counter(), Counter()
    for round in slates(records):
        marks.update(picture for slate in round.values() for picture in slate)
        for pair in combinations(sorted(round), 2):
            both[pair] += len(round[pair[0]] & round[pair[1]])
            either[pair] += len(round[pair[0]] | round[pair[1]])
    best = sorted(either, key=lambda pair: (-both[pair] / either[pair], pair))[:3]
    assert [text.lower() for text in tablet.part("pairs").locator("li").all_inner_texts()] == [
        f"{a} and {b} {100 * both[a, b] / either[a, b]:.0f}%" for a, b in best
    ]
    most = sorted(marks, key=lambda picture: (-marks[picture], picture))[:5]
    assert tablet.attributes(".chronicle-gallery li img", "src") == [
        f"cards/{picture.removeprefix('card:')}.webp" for picture in most
    ]
    assert tablet.part("marks").all_inner_texts() == [f"{marks[each]} marks" for each in most]


def test_a_group_has_its_own_page(tablet):
    rng = Random(1)
    theirs = [finished("stella", rng.sample(ABC, 3), rng, number) for number in range(2)]
    shelve(tablet, *theirs, finished("stella", ("Ana", "Dora", "Emil"), rng, 2))
    group = chronicle(tablet).find('[data-do="group"]')[1]
    assert set(re.findall(r"[A-Z]\w+", group.inner_text())) == set(ABC)
    assert listed(tablet.tap(group)) == expected(theirs)


def test_old_games_are_read_once_with_progress_and_a_deleted_one_leaves(tablet, monkeypatch):
    records, replays, shown = list(evenings(Random(4), 9)), [], []
    device, facts = shelve(tablet, *records), reading._facts

    def watched(match):
        replays.append(match.id)
        shown.append(tablet.attributes("progress", "value")[0])
        return facts(match)

    monkeypatch.setattr(reading, "_facts", watched)
    chronicle(tablet)
    assert (len(replays), sorted(set(shown))) == (9, ["0", "4", "8"])
    device.delete("game-0")
    assert listed(chronicle(tablet.reload())) == expected(records[1:]) and len(replays) == 9


def test_a_damaged_game_is_left_out_and_a_corrected_name_is_followed(tablet):
    rng = Random(2)
    sound, torn = (finished("stella", ABC, rng, number) for number in range(2))
    device = shelve(tablet, sound, torn)
    device.games["game-1"]["record"] = "{"
    assert listed(chronicle(tablet)) == expected([sound])
    renamed = replace(sound, players=(Player("Anna"), *sound.players[1:]))
    device.games["game-0"]["record"] = renamed.to_json()
    device.summaries["game-0"]["names"][0] = "Anna"
    assert listed(chronicle(tablet)) == expected([renamed])


def test_a_damaged_game_that_a_backup_has_restored_counts_once(tablet):
    device = shelve(tablet, record := finished("stella", ABC, Random(2)))
    backup = device.back_up()
    chronicle(tablet)
    device.games["game-0"]["record"] = "{"
    assert device.bring(backup) == {"copied": 1}
    assert listed(chronicle(tablet)) == expected([record])


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: "7",
        lambda text: '{"facts": 7, "check": []}',
        lambda text: text.replace("[0, ", "[9, "),
        lambda text: text.replace("[1, ", "[1, 1"),
    ],
)
def test_a_damaged_cache_is_worked_out_again(tablet, damage):
    shelve(tablet, record := finished("stella", ABC, Random(2)))
    sound = chronicle(tablet).stored(reading.STORE, reading.KEY)
    tablet.store(reading.STORE, reading.KEY, damaged := json.loads(damage(json.dumps(sound))))
    assert damaged != sound
    assert listed(chronicle(tablet)) == expected([record])
    assert tablet.stored(reading.STORE, reading.KEY) == sound


def test_two_spellings_are_joined_travel_in_a_backup_and_come_apart_again(tablet, new_tablet):
    rng = Random(3)
    games = [
        finished("stella", (name, "Ben", "Cem"), rng, n) for n, name in enumerate(("Ana", "Anna"))
    ]
    device, as_one = shelve(tablet, *games), [replace(g, players=games[0].players) for g in games]
    chronicle(tablet).tap('[data-id="ana"] [data-do="person"]')
    assert tablet.attributes('[data-part="other"] > option', "value") == ["anna"]
    assert listed(tablet.do("join")) == expected(as_one)

    backup, other = device.back_up(), new_tablet()
    assert listed(chronicle(other.open("shelf").pick(backup=backup))) == expected(as_one)
    assert listed(other.tap('[data-id="ana"] [data-do="person"]').do("separate")) == expected(games)


def test_spellings_that_two_devices_joined_the_other_way_round_are_one_person():
    people.join("ana", "anna"), people.join("anna", "ana"), people.join("ann", "anna")
    assert {people.People().who(name) for name in ("Ana", "ANNA", "Ann")} == {"ana"}


def test_it_says_when_it_is_blank_and_when_it_cannot_read(tablet):
    shelve(tablet, finished("stella", ("", "", ""), Random(1)))
    assert chronicle(tablet).part("empty").count()
    tablet.database.problem = StorageProblem.FAILED
    assert "does not answer" in chronicle(tablet).part("unread").inner_text()
    assert not tablet.part("empty").count()


def test_the_most_alike_stand_side_by_side():
    lines = [Likeness(*pair, 0.5) for pair in ("ad", "bd", "cd", "ce", "ab", "bc")]
    assert "".join(ring("abcde", lines)) in ("adbce", "ecbda")


@pytest.mark.parametrize("seed", range(2))
def test_an_ending_tells_just_what_is_new_by_the_games_before_it(tablet, seed):
    records, told = list(evenings(Random(seed), 16)), Counter()
    shelve(tablet, *records)
    for number, record in enumerate(records):
        before, now = results(records[:number]), results([record])
        has_won = {name for (name, _), games in before.items() if any(won for _, won in games)}
        firsts = [name for (name, _), [(_, won)] in now.items() if won and name not in has_won]
        news = [f"{firsts[0]}’s first win!"] if len(firsts) == 1 else []
        if len(firsts) > 1:
            news = [f"a first win for {', '.join(firsts[:-1])} and {firsts[-1]}!"]
        for (name, title), [(score, won)] in sorted(now.items(), key=lambda each: -each[1][0][0]):
            earlier = before.get((name, title), [])
            streak = len("".join("w" if won else " " for _, won in earlier).split(" ")[-1])
            if won and streak:
                news.append(f"{name} has won {title} {streak + 1} times in a row.")
            if earlier and score > max(earlier)[0]:
                news.append(f"{name}’s best score yet: {score}.")
        tablet.open(f"{record.game}-table/{record.extras['id']}").wait(1)
        assert [
            line.lower() for line in tablet.find('[data-part="news"] li').all_inner_texts()
        ] == news[:3]
        told.update(re.findall("first|row|best", " ".join(news[:3])))
    assert told.keys() == {"first", "row", "best"}


def test_set_up_offers_the_latest_groups_of_people_that_fit(tablet):
    rng, robot = Random(5), Player("Robbie", {"computer": "normal"})
    tables = [
        ABC,
        ("Dora", "", ""),
        ("CEM", "ana", "Ben"),
        ("Ana", robot, "Emil"),
        (*ABC, "D", "E"),
    ]
    shelve(tablet, *(finished("stella", table, rng, n) for n, table in enumerate(tables)))

    def offered(title):
        return list(
            map(json.loads, tablet.open(title).attributes("button[data-group]", "data-group"))
        )

    assert offered("stella") == [[*ABC, "D", "E"], ["Ana", "Emil"], ["CEM", "ana", "Ben"]]
    assert offered("nefertiti") == [["Ana", "Emil"], ["CEM", "ana", "Ben"]]
