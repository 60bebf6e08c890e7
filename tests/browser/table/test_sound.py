from playwright.sync_api import expect

from tests.drivers import nefertiti, stella
from tests.drivers.nefertiti import recorded, steps

# The tones are really played; their pitches are noted on the way.
EAR = """
  window.pitches = [];
  const { createOscillator } = AudioContext.prototype;
  AudioContext.prototype.createOscillator = function () {
    const oscillator = createOscillator.call(this), { frequency } = oscillator;
    const set = frequency.setValueAtTime.bind(frequency);
    frequency.setValueAtTime = (hertz, time) => pitches.push(hertz) && set(hertz, time);
    return oscillator;
  };
  const Context = AudioContext;
  window.AudioContext = function () { return (window.speaker = new Context()); };
"""


def sounded(tablet):
    return tuple(tablet.settle().page.evaluate("pitches.splice(0)"))


def test_each_main_event_has_its_sound_until_the_mute_which_is_remembered(tablet):
    tablet.context.add_init_script(EAR)
    tablet.resume(stella.dealt(3)).do("settle")
    tablet.page.wait_for_function("() => speaker.state === 'running'")
    for seat, positions in enumerate([[0, 1, 5, 6], [0, 1, 7, 8], [0, 2, 9, 10]]):
        stella.mark(tablet, seat, positions)
    assert sounded(tablet) == ()  # The others could count along.

    tablet.remember("pace", "instant")  # Only the result sounds, and no step before it.
    sounds = {"lanterns": sounded(tablet.do("announce"))}
    for position, event in enumerate(("spark", "super-spark", "fall")):
        stella.show(tablet, position)
        sounds[event] = sounded(tablet)
    game = steps(recorded("whole-2"))
    closing = next(n for n, step in enumerate(game) if step.state.closing)
    for event, index in (("servant", 0), ("closing", closing - 1), ("gift", closing)):
        nefertiti.make(tablet.resume(recorded("whole-2", index)), game[index + 1].move)
        sounds[event] = sounded(tablet)
    assert all(sounds.values()) and len(set(sounds.values())) == len(sounds), sounds

    tablet.do("menu").setting("muted").select_option("off")
    tablet.settle().reload().resume(recorded("whole-2", 0))
    assert sounded(nefertiti.make(tablet, game[1].move)) == ()
    expect(tablet.do("menu").setting("muted")).to_have_value("off")
