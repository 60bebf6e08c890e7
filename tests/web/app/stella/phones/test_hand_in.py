"""Slates that come from phones, by the number pad and by the camera."""

import asyncio
from types import SimpleNamespace as Object
from urllib.parse import unquote

import js
import pytest
from pyodide.ffi import JsException

from tests.drivers.stella import (
    dealt,
    mark,
    marked,
    open_slate,
    rename,
    reveal,
    stage,
    tile,
    welcome,
)
from tests.web.standin.dom import Element
from web.app.stella.phones import codes, links

CLOSE = "dialog[open] header [data-close]"


class Lens:
    """The browser's side of the camera. A frame is the text that is held up to it."""

    def __init__(self, tablet, monkeypatch):
        self.tablet, self.text, self.error, self.delay = tablet, "", None, 0
        self.wishes, self.streams, self.canvases = [], [], []
        js.navigator.mediaDevices = Object(getUserMedia=self._ask)
        create = js.document.createElement
        js.document.createElement = lambda tag: self._canvas() if tag == "canvas" else create(tag)
        source = property(lambda _: self.shown, lambda _, stream: setattr(self, "shown", stream))
        self.shown = None
        for name, value in {"srcObject": source, "videoWidth": 4, "videoHeight": 3}.items():
            monkeypatch.setattr(Element, name, value, raising=False)

    async def _ask(self, wish):
        self.wishes.append(wish)
        await asyncio.sleep(self.delay)
        if self.error:
            raise type("Error", (JsException,), {"name": self.error})
        self.streams.append(stream := Object(active=True))
        track = Object(enabled=True, muted=False, stop=lambda: setattr(stream, "active", False))
        stream.getTracks = lambda: [track]
        return stream

    def _canvas(self):
        context = Object(drawImage=lambda *_: None, getImageData=lambda *_: self.text)
        self.canvases.append(Object(getContext=lambda *_: context))
        return self.canvases[-1]

    @property
    def held(self):
        return [stream.getTracks()[0] for stream in self.streams if stream.active]

    @property
    def is_on(self):
        return any(track.enabled for track in self.held)

    def see(self, clue, seat, marks):
        self.text = codes.addressed(clue.key, seat, marks)
        return self.tablet.wait(1)


@pytest.fixture
def lens(tablet, monkeypatch):
    return Lens(tablet, monkeypatch)


@pytest.fixture
def clues(tablet):
    """What a phone knows that scanned at the start of a game for four."""
    return scan(tablet.resume(dealt(4)).do("settle").do("use-phones"))


def scan(tablet):
    return links.read(unquote(tablet.part("qr-small").get_attribute("src")).partition("#")[2])


def press(tablet, digits):
    for digit in digits:
        tablet.tap(f'[data-digit="{digit}"]')
    return tablet


def enter(tablet, seat, code):
    return press(tablet.tap(tile(seat)).do("open-pad"), code).do("enter-code")


def drafted(tablet):
    return tablet.router.screen.round.slates.marked


def test_a_table_sees_nothing_of_phones_until_it_wants_them(tablet):
    def on_show():
        parts = ("use-phones", "sign", "qr-small", "open-pad")
        return [part for part in parts if tablet.part(part).count()]

    tablet.resume(dealt(3))
    assert on_show() == []
    tablet.do("settle")
    assert on_show() == ["use-phones"]
    tablet.do("use-phones").resume(dealt(3), "next").reload().do("settle")
    assert on_show() == ["sign", "qr-small", "open-pad"]
    tablet.do("menu").setting("phones").select_option("off")
    assert on_show() == ["use-phones"]


def test_a_code_goes_to_the_slate_and_leaves_no_trace(tablet, clues):
    code = codes.make(clues[0].key, 1, {2, 14})
    tablet.do("menu").tap('[data-language="de"]')
    enter(tablet, 1, code)
    assert "Angekommen, Ben" in tablet.toast
    assert (stage(tablet), marked(tablet)) == ("cover", set())
    assert tablet.all('[data-part="pad-code"]')[0].value == ""
    open_slate(tablet.reload(), 1)
    assert marked(tablet) == {2, 14}


@pytest.mark.parametrize(
    ("clue", "seat", "change", "said"),
    [
        (0, 1, lambda code: code[:6], "A code has 7 digits, not 6."),
        (0, 1, lambda code: code[::-1], "no code of Ben’s"),
        (0, 2, str, "fit Cem, not Ben"),
        (1, 1, str, "fit the other word. Check them, and the sign: {sign}."),
        (4, 1, str, "fit round 3. Check them, and the sign: {sign}."),
    ],
)
def test_the_pad_says_what_was_wrong(tablet, clues, clue, seat, change, said):
    enter(tablet, 1, change(codes.make(clues[clue].key, seat, {5})))
    assert said.format(sign=clues[0].sign) in tablet.part("pad-refusal").inner_text()
    assert not drafted(tablet)
    assert tablet.do("close-pad").do("open-pad").part("pad-code").input_value() == ""


def test_after_a_refusal_digits_begin_anew_and_erasing_corrects(tablet, clues):
    code = codes.make(clues[0].key, 1, {5})
    press(enter(tablet, 1, "1234567"), code[:6] + str(9 - int(code[6]))).do("enter-code")
    assert tablet.part("pad-code").input_value().startswith(codes.spaced(code[:6]))
    press(tablet.do("erase"), code[6]).do("enter-code")
    assert drafted(tablet) == {1: {5}}


def test_a_code_replaces_other_marks_only_after_asking(tablet, clues):
    mark(tablet, 1, [3])
    enter(tablet, 1, codes.make(clues[0].key, 1, {3}))
    assert not tablet.part("replace").count()
    enter(tablet, 1, other := codes.make(clues[0].key, 1, {5}))
    assert "Ben has other marks" in tablet.part("replace").inner_text()
    assert drafted(tablet.tap(CLOSE)) == {1: {3}}
    assert drafted(enter(tablet, 1, other).do("replace")) == {1: {5}}


def test_the_link_can_be_copied_and_shared(tablet, clues):
    async def send(what):
        sent.append(what)

    sent, link = [], tablet.all('[data-part="link"]')[0].value
    js.navigator.share, js.navigator.clipboard = send, Object(writeText=send)
    tablet.tap(tile(1)).tap(".scan").do("share-link").do("copy-link")
    assert (sent, tablet.toast) == ([{"url": link}, link], "The link is copied.")
    assert links.read(link.partition("slate/#")[2])[0].key == clues[0].key


def test_the_camera_is_asked_for_only_when_the_table_chooses_it(tablet, lens, clues):
    assert not lens.see(clues[0], 2, {7}).part("preview").count()
    assert (lens.wishes, drafted(tablet)) == ([], {})
    tablet.do("start-camera").wait(1)
    [wish] = lens.wishes
    assert (wish["audio"], wish["video"]["facingMode"]) == (False, "user")
    assert "Camera on" in tablet.part("stop-camera").inner_text()
    assert lens.shown is lens.streams[0]
    assert (drafted(tablet), marked(tablet)) == ({2: {7}}, set())
    assert {(canvas.width, canvas.height) for canvas in lens.canvases} == {(0, 0)}


def test_the_camera_is_asked_for_once_and_plainly_paused_between_markings(tablet, lens, clues):
    tablet.do("start-camera")
    for seat in (3, 1, 0, 2):
        lens.see(clues[0], seat, {seat, 9})
    tablet.do("announce")
    assert (lens.is_on, lens.shown) == (False, None)
    frames = len(lens.canvases)
    assert tablet.part("camera-paused").inner_text() == "Camera paused"
    reveal(tablet)
    tablet.do("continue").wait(5)
    assert (stage(tablet), len(lens.canvases)) == ("look", frames)
    assert tablet.part("sign").inner_text() == f"Sign {clues[2].sign}"
    tablet.do("settle")
    assert drafted(lens.see(clues[2], 0, {4})) == {0: {4}}
    assert (len(lens.wishes), tablet.part("camera-paused").count()) == (1, 0)


def test_the_camera_is_let_go_with_the_last_marks_of_the_game(tablet, lens, clues):
    tablet.do("start-camera")
    for clue in clues[::2]:
        for seat in range(4):
            lens.see(clue, seat, {9})
        tablet.do("announce")
        assert len(lens.held) == tablet.part("camera-paused").count() == (clue.round < 4)
        reveal(tablet)
        tablet.do("continue").click_if_there('[data-do="settle"]')
    assert len(lens.wishes) == 1


def test_a_camera_that_the_device_has_muted_is_not_said_to_be_on(tablet, lens, clues):
    tablet.do("start-camera").wait(1)
    lens.held[0].muted = True
    assert tablet.wait(1).part("camera-state").inner_text() == "Camera interrupted"
    lens.held[0].muted = False
    assert tablet.wait(1).part("camera-state").inner_text() == "Camera on"


AWAY = {
    "switched off": lambda tablet: tablet.do("stop-camera"),
    "slate": lambda tablet: tablet.do("uncover"),
    "pad": lambda tablet: tablet.do("open-pad"),
    "menu": lambda tablet: tablet.do("menu").wait(0.3),
    "no phones": lambda tablet: tablet.do("menu").setting("phones").select_option("off"),
    "home": lambda tablet: tablet.open(),
}


@pytest.mark.parametrize("delay", [0, 5], ids=["on", "still asking"])
@pytest.mark.parametrize("away", AWAY)
def test_the_camera_is_never_on_without_its_preview(tablet, lens, clues, away, delay):
    lens.delay = delay
    tablet.do("start-camera").wait(1)
    assert lens.is_on == (not delay)
    AWAY[away](tablet)
    assert not lens.is_on
    tablet.wait(9)
    assert (lens.is_on, len(lens.streams)) == (False, 1)
    assert len(lens.held) == (away not in ("switched off", "no phones", "home"))
    assert tablet.part("camera-paused").count() == (away in ("slate", "pad"))


def test_a_hidden_tab_turns_the_camera_off_at_once_until_it_is_back(tablet, lens, clues):
    tablet.do("start-camera").wait(1).hide_tab()
    assert not lens.held
    assert drafted(lens.see(clues[0], 1, {4})) == {1: {4}}


@pytest.mark.parametrize(
    ("error", "said"),
    [("NotAllowedError", "not allow"), ("NotFoundError", "No camera"), ("NotReadableError", "app")],
)
def test_digits_remain_when_the_camera_fails(tablet, lens, clues, error, said):
    lens.error = error
    assert said in tablet.do("start-camera").wait(2).toast
    assert (len(lens.wishes), tablet.part("stop-camera").count()) == (1, 0)
    assert drafted(enter(tablet, 1, codes.make(clues[0].key, 1, {5}))) == {1: {5}}


def test_a_code_that_is_held_up_asks_once_before_it_replaces_marks(tablet, lens, clues):
    mark(tablet.do("start-camera"), 1, [3])
    lens.see(clues[0], 1, {5}).tap(CLOSE).wait(9)
    assert (drafted(tablet), tablet.part("replace").count()) == ({1: {3}}, 0)
    lens.text = "https://example.org/"
    tablet.wait(9)
    assert drafted(lens.see(clues[0], 1, {5}).do("replace")) == {1: {5}}


def test_the_camera_says_whose_code_it_cannot_take_and_why(tablet, lens, clues):
    tablet.do("menu").find('[data-seat="3"] select').select_option("away")
    tablet.tap(CLOSE).do("switch").do("confirm").do("settle").do("start-camera")
    sign = f"Enter the sign {clues[1].sign} on the phone."
    assert lens.see(clues[0], 1, {5}).toast == f"Ben has marked for the other word. {sign}"
    assert lens.see(clues[2], 1, {5}).toast == f"This is Ben’s code of round 2. {sign}"
    assert lens.see(clues[1], 3, {5}).toast == "Dora is sitting this round out."
    assert "another game" in lens.see(Object(key="otherkey"), 1, {5}).toast
    assert "another game" in lens.see(clues[1], 7, {5}).toast
    assert not drafted(tablet)


def test_the_first_scan_outlasts_a_newcomer_and_a_corrected_name(tablet, lens, clues):
    welcome(tablet, "Emil")
    rename(tablet, 1, "Benno")
    later = scan(tablet.do("start-camera"))
    assert later[0].names == ["Ana", "Benno", "Cem", "Dora", "Emil"]
    assert "Got it, Benno" in lens.see(clues[0], 1, {5}).toast
    assert drafted(lens.see(later[0], 4, {6})) == {1: {5}, 4: {6}}
