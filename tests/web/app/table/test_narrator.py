from types import SimpleNamespace as Object

import js
import pytest

from game_core.stella import Show, deck
from tests.drivers import nefertiti, stella
from tests.drivers.computers import judgeable, seated
from web.app.browser.media import voice as speech
from web.app.stella.computers import lines, talk
from web.app.table.match import Match


def voice_of(name, lang, uri="", is_local=True):
    return Object(name=name, lang=lang, voiceURI=uri or name, localService=is_local, default=True)


REMOTE = voice_of("Google US English", "en-US", is_local=False)
ENGLISH, GERMAN = voice_of("English", "en_GB"), voice_of("German", "de-DE")
APPLE = [
    voice_of("Albert", "en-US"),
    voice_of("Schlechte Neuigkeiten", "en-US", "com.apple.speech.synthesis.voice.BadNews"),
    voice_of("Oma", "de-DE", "com.apple.eloquence.de-DE.Grandma"),
    voice_of("Daniel", "en-GB"),
    voice_of("Samantha", "en-US"),
    voice_of("Amélie", "fr-CA"),
    voice_of("Thomas", "fr-FR"),
    voice_of("Anna", "de-DE"),
]
ANDROID = [voice_of(code, code) for code in ("", "fry-NLD", "eng-USA", "eng-GBR-f00", "fra_FRA")]


@pytest.fixture
def room(monkeypatch):
    """What is said in it, and by which voice."""
    room = Object(voices=[REMOTE, GERMAN, ENGLISH], heard=[], wakings=0)

    def speak(utterance):
        if utterance.text:
            room.heard.append((utterance.voice, utterance.text))
        else:
            room.wakings += 1

    synthesis = Object(getVoices=lambda: room.voices, speak=speak, cancel=list, pending=False)
    monkeypatch.setitem(vars(js), "speechSynthesis", synthesis)
    monkeypatch.setitem(vars(js), "SpeechSynthesisUtterance", Object(new=lambda t: Object(text=t)))
    monkeypatch.setattr(speech, "_is_awake", False)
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


@pytest.mark.parametrize(("language", "marks"), [("en", [0, 4, 9]), ("de", range(7))])
def test_the_characters_lines_are_spoken_and_none_is_of_an_unshown_picture(
    new_tablet, room, language, marks
):
    tablet, script = new_tablet(language=language), {}
    tablet.remember("read-aloud", True)
    tablet.resume(seated(judgeable(), 1, 2)).do("settle")
    for position in marks:
        tablet.tap(stella.picture(position))
    tablet.do("finish").do("announce")

    def is_scored():
        match = Match(tablet.record())
        shown = {move.position for move, _ in match.history() if isinstance(move, Show)}
        for position, picture in enumerate(match.until(0).view().pictures):
            heard = [lines.translated(each.says) in said(room) for each in deck.readings(picture)]
            assert position in shown or not any(heard)
        if shown:
            script[len(shown)] = talk.on_shown(match)
        tablet.click_if_there('[data-do="any"]')
        return tablet.find('[data-do="continue"]').count()

    tablet.until(is_scored, "the round's score")
    remarks = [remark for each in script.values() for remark in each]
    assert {remark.position is None for remark in remarks} == {True, False}
    assert [said(room).count(lines.translated(each.says)) for each in remarks] == [1] * len(remarks)


def test_the_winners_are_named_once(tablet, room):
    tablet.remember("read-aloud", True)
    verdict = tablet.resume(stella.finished()).wait(5).part("verdict").inner_text()
    assert said(room) == verdict


def test_without_a_voice_of_its_own_the_device_says_so_and_stays_silent(tablet, room):
    room.voices = [REMOTE, GERMAN]
    assert "no voice of its own" in switch_on(tablet.resume(stella.dealt(3))).toast
    assert tablet.setting("read-aloud").input_value() == "on"
    assert "no voice of its own" in tablet.reload().toast and room.heard == []


@pytest.mark.parametrize(
    ("voices", "language", "preferred", "name"),
    [
        (APPLE, "en", ["en-GB"], "Daniel"),
        (APPLE, "en", ["en-US"], "Samantha"),
        (APPLE, "en", ["de-DE", "en"], "Samantha"),
        (APPLE, "fr", ["en-CA"], "Thomas"),
        (APPLE, "fr", ["fr-CA", "fr-FR"], "Amélie"),
        (APPLE, "de", ["de-AT"], "Anna"),
        (ANDROID, "en", ["en-GB"], "eng-GBR-f00"),
        (ANDROID, "fr", ["fr"], "fra_FRA"),
    ],
)
def test_the_voice_is_a_plain_one_of_the_browsers_region(
    new_tablet, room, voices, language, preferred, name
):
    tablet = new_tablet(language=language).resume(stella.dealt(3))
    room.voices, js.navigator.languages = voices, preferred
    switch_on(tablet)
    assert {voice.name for voice, _text in room.heard} == {name}


def test_only_a_real_tap_counts_as_having_unlocked_speech(tablet, room):
    tablet.remember("read-aloud", True)
    tablet.resume(stella.announced([0, 1], [0], [1])).hold("[data-hold]").lift()
    js.navigator.userActivation.isActive = False
    tablet.do("cancel")
    assert room.wakings == 0
    js.navigator.userActivation.isActive = True
    tablet.do("peek").do("cancel")
    assert room.wakings == 1
