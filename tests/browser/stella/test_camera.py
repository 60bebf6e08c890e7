"""A whole game with phones that scan once, and are read through Chromium's fake camera."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from game_core import replay, stella
from tests.browser.conftest import launch
from tests.browser.hosts.hosting import HOST
from tests.browser.tablet import PHONE, Tablet
from tests.drivers.phones import code_for, film, follow, images, pick, press, scan, sign_on, turn_to
from tests.drivers.stella import NAMES, dealt, marked, reveal

SECURE = f"https://{HOST}/games/"
FAKE_CAMERA = ("--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream")
WATCH_CAMERA = """
window.tracks = [];
const ask = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = async (wish) => {
  const stream = await ask(wish);
  tracks.push(...stream.getTracks());
  return stream;
};
"""


@pytest.fixture
def video(tmp_path):
    """Chromium plays it in a loop, and sees what is written over it."""
    return tmp_path / "camera.y4m"


@pytest.fixture
def tablet(browser, site, video):
    film(video, [])
    flags = (*FAKE_CAMERA, f"--use-file-for-fake-video-capture={video}")
    with closing(launch(browser.browser_type, *flags)) as with_camera:
        tablet = over_https(Tablet(with_camera, SECURE), site)
        tablet.context.add_init_script(WATCH_CAMERA)
        yield tablet
        assert tablet.problems == []


def over_https(device, site):
    """A camera needs HTTPS or loopback, and on loopback no phone is invited."""

    def relay(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace(SECURE, site)))

    device.context.route(f"{SECURE}**", relay)
    return device


def tracks(tablet):
    return tablet.page.evaluate("tracks.map((track) => `${track.readyState} ${track.enabled}`)")


def test_three_phones_scan_once_and_are_read_by_the_camera(tablet, new_tablet, site, video):
    phones = [over_https(new_tablet(SECURE, size=PHONE), site) for _ in range(3)]
    link = scan(tablet.resume(dealt(3)).do("settle").do("use-phones"))
    slates = []
    for round in range(4):
        if round == 2:
            tablet.do("switch").do("confirm")
        slates += [[round, 14] if seat == round else [round] for seat in range(3)]
        for seat, phone in enumerate(phones):
            if round == 0:
                pick(follow(phone, link), seat)
            else:
                press(turn_to(phone, "sign"), sign_on(tablet))
            assert phone.part("owner-name").inner_text() == NAMES[seat]
            assert phone.part("word").inner_text() == tablet.part("word").inner_text()
            assert images(phone) == images(tablet)
            assert marked(phone) == set()
            code_for(phone, slates[3 * round + seat])
            assert not phone.find(".picture").count()
        film(video, phones)
        assert tracks(tablet) == (["live false"] if round else [])

        tablet.do("start-camera" if round == 0 else "settle")
        expect(tablet.part("do-announce")).to_be_visible()
        expect(tablet.part("preview")).to_be_in_viewport()
        assert tracks(tablet) == ["live true"]
        tablet.do("announce")
        assert tracks(tablet) == ["live false" if round < 3 else "ended false"]
        assert tablet.page.evaluate("document.querySelector('video').srcObject") is None

        if round == 1:
            assert marked(turn_to(phones[2].reload(), "slate")) == set(slates[-1])
        reveal(tablet)
        tablet.do("continue")

    moves = [step.move for step in replay(tablet.record()) if isinstance(step.move, stella.Mark)]
    assert [list(move.positions) for move in moves] == slates
    assert tablet.final_scores() == dict(zip(NAMES, tablet.standing().scores, strict=False))
