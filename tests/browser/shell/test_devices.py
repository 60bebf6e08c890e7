"""What iPads and Android tablets do differently, acted out in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.drivers import stella

# As in Safari, only a tap is granted the lock.
WAKE_LOCK = """window.locks = [];
navigator.wakeLock.request = async () => {
  if (window.event?.type !== "click") throw new DOMException("Not in a tap", "NotAllowedError");
  const lock = { released: false, release: async () => (lock.released = true) };
  return locks.push(lock), lock;
};"""
DEVICE = """([userAgent, standalone, refusal]) => {
  Object.defineProperty(navigator, "userAgent", { value: userAgent, configurable: true });
  navigator.standalone = standalone;
  navigator.canShare = () => true;
  navigator.share = () => Promise.reject(new DOMException("No", refusal));
}"""
ANDROID_SHARE = """
navigator.canShare = ({ files }) => files.every((file) => file.type === "image/jpeg");
navigator.share = async ({ files }) => void (window.shared = files[0].name);"""
# As in Safari, every voice claims to be the default.
APPLE_VOICES = """
const voices = ["Albert en-US", "Daniel en-GB", "Samantha en-US", "Amélie fr-CA", "Thomas fr-FR"]
  .map((voice) => voice.split(" "))
  .map(([name, lang]) => ({ name, lang, default: true, localService: true }));
window.spoken = [];
window.SpeechSynthesisUtterance = class {};
const speak = ({ voice }) => spoken.push([voice?.name ?? "", window.event?.type]);
const synthesis = { pending: false, getVoices: () => voices, cancel() {}, speak };
Object.defineProperty(window, "speechSynthesis", { value: synthesis });"""


def test_the_wake_lock_is_asked_for_within_a_tap_and_again_when_it_is_lost(tablet):
    def expect_held(*held):
        script = "(held) => `${locks.map(({ released }) => !released)}` === `${held}`"
        tablet.page.wait_for_function(script, arg=held)

    def tap():
        tablet.do("log").page.keyboard.press("Escape")

    tablet.page.add_init_script(WAKE_LOCK)
    tablet.resume(stella.dealt(3))
    for _ in range(2):
        tap()
        expect_held(True)
    tablet.page.evaluate("locks[0].released = true")
    tap()
    expect_held(False, True)
    tablet.open()
    expect_held(False, False)


def test_a_file_is_offered_in_the_way_that_works_on_the_device(tablet):
    def offer(*device):
        tablet.open().open("stella-table/test").page.evaluate(DEVICE, device)
        return tablet.do("menu").do("export").find('[data-dialog="file"] .button')

    downloads = []
    tablet.resume(stella.dealt(3)).page.on("download", lambda each: downloads.append(each))
    expect(offer("Linux; Android 14", False, "NotAllowedError")).to_have_text(["Download"])

    expect(offer("Macintosh", True, "AbortError")).to_have_text(["Share", "Download"])
    expect(tablet.find("dialog .primary")).to_have_text("Share")
    tablet.tap(tablet.part("share"))

    # An Android tablet that asks for desktop sites does not give its name.
    expect(offer("X11; Linux", False, "NotAllowedError")).to_have_text(["Download", "Share"])
    with tablet.page.expect_download():
        tablet.tap(tablet.part("share"))
    assert len(downloads) == 1, "Closing the share sheet is no wish for a download."


def test_android_can_share_the_postcard(new_tablet):
    tablet = new_tablet(user_agent="Mozilla/5.0 (Linux; Android 14) Chrome/140.0")
    tablet.page.add_init_script(ANDROID_SHARE)
    tablet.resume(stella.finished()).do("postcard")
    expect(tablet.find('[data-dialog="file"] .button')).to_have_text(["Download", "Share"])
    assert tablet.tap(tablet.part("share")).page.evaluate("shared").endswith(".jpg")


@pytest.mark.parametrize(("locale", "name"), [("en-GB", "Daniel"), ("fr-FR", "Thomas")])
def test_an_ipad_reads_aloud_in_a_plain_voice_of_the_browsers_region(new_tablet, locale, name):
    tablet = new_tablet(locale=locale)
    tablet.page.add_init_script(APPLE_VOICES)
    tablet.open().remember("read-aloud", True)
    tablet.resume(stella.dealt(3)).do("settle")
    tablet.page.wait_for_function("() => spoken.some(([name]) => name)")
    spoken = tablet.page.evaluate("spoken")
    assert {voice for voice, _event in spoken} == {name, ""}
    assert [event for voice, event in spoken if not voice] == ["click"]


def test_enter_stays_with_an_input_method_while_it_composes(tablet):
    first, second = (tablet.open("stella").find(f'[name="name-{seat}"]') for seat in (0, 1))
    first.focus()
    keys = tablet.context.new_cdp_session(tablet.page)
    keys.send("Input.imeSetComposition", {"text": "やまだ", "selectionStart": 3, "selectionEnd": 3})
    enter = {"type": "rawKeyDown", "key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 229}
    keys.send("Input.dispatchKeyEvent", enter)
    keys.send("Input.insertText", {"text": "山田"})
    # Safari's Enter comes when the composition has ended.
    keys.send("Input.dispatchKeyEvent", enter)
    assert [first.input_value(), second.input_value()] == ["山田", ""]
    expect(first).to_be_focused()
    tablet.page.keyboard.press("Enter")
    expect(second).to_be_focused()
