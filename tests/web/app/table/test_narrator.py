from types import SimpleNamespace as Object

import js
import pytest

from tests.drivers import nefertiti, stella

REMOTE = Object(lang="en-US", localService=False, default=True)
ENGLISH = Object(lang="en_GB", localService=True, default=False)
GERMAN = Object(lang="de-DE", localService=True, default=False)


@pytest.fixture
def room(monkeypatch):
    """What is said in it, and by which voice."""
    room = Object(voices=[REMOTE, GERMAN, ENGLISH], heard=[])

    def speak(utterance):
        if utterance.text:
            room.heard.append((utterance.voice, utterance.text))

    synthesis = Object(getVoices=lambda: room.voices, speak=speak, cancel=list, pending=False)
    monkeypatch.setitem(vars(js), "speechSynthesis", synthesis)
    monkeypatch.setitem(vars(js), "SpeechSynthesisUtterance", Object(new=lambda t: Object(text=t)))
    return room


def switch_on(tablet):
    tablet.do("menu").setting("read-aloud").select_option("on")
    return tablet.wait(2)


def said(room):
    return " ".join(text for _voice, text in room.heard)


def test_nothing_is_spoken_until_it_is_asked_for(tablet, room):
    stella.mark_all(tablet.resume(stella.dealt(3)), [[0], [0], [1]])
    assert room.heard == []


@pytest.mark.parametrize(("language", "voice"), [("en", ENGLISH), ("de", GERMAN)])
def test_the_word_the_turn_and_the_events_come_in_a_voice_of_the_device(
    new_tablet, room, language, voice
):
    tablet = switch_on(new_tablet(language=language).resume(stella.dealt(3))).reload()
    assert "Upper 0" in said(room)
    record = nefertiti.recorded("whole-2", 1)
    before, after = nefertiti.steps(record)
    tablet.resume(record | {"moves": []}, "other")
    nefertiti.make(tablet, after.move, before.state)
    first = record["players"][after.move.seat]["name"]
    assert room.heard[-1][1].startswith(first)
    assert room.heard[-1][1].endswith(tablet.part("prompt").inner_text())
    assert all(each is voice for each, _text in room.heard)


def test_whatever_is_marked_or_peeked_at_the_same_is_spoken(new_tablet, room):
    def heard(step):
        tablet = new_tablet()
        tablet.remember("read-aloud", True)
        room.heard.clear()
        step(tablet)
        return said(room)

    def marking(slates):
        def step(tablet):
            tablet.resume(stella.dealt(3)).do("settle")
            for seat, slate in enumerate(slates):
                stella.mark(tablet, seat, slate)

        return step

    def peeking(slate):
        def step(tablet):
            tablet.resume(stella.announced(slate, [0], [1])).do("peek").do("confirm")
            assert stella.marked(tablet) == set(slate)

        return step

    assert heard(marking([[0], [1], [2]])) == heard(marking([[3, 4, 5], [6, 7], [8]])) != ""
    assert heard(peeking([4, 5])) == heard(peeking([8, 9])) != ""


def test_the_winners_are_named_once(tablet, room):
    tablet.remember("read-aloud", True)
    verdict = tablet.resume(stella.finished()).wait(5).part("verdict").inner_text()
    assert said(room) == verdict


def test_without_a_voice_of_its_own_the_device_says_so_and_stays_silent(tablet, room):
    room.voices = [REMOTE, GERMAN]
    assert "no voice of its own" in switch_on(tablet.resume(stella.dealt(3))).toast
    assert tablet.setting("read-aloud").input_value() == "on"
    assert "no voice of its own" in tablet.reload().toast and room.heard == []
