"""What goes wrong in similar products, as far as no other browser test covers it."""

from random import Random

from game_core import Record
from game_core.nefertiti.bots.coach import reshuffled
from tests.drivers.computers import seated
from tests.drivers.nefertiti import recorded, steps

HEAR_QUESTIONS = """() => {
  window.asked = [];
  const texts = (value) =>
    typeof value == "object" ? Object.values(value ?? {}).flatMap(texts) : [value];
  for (const { prototype } of [Worker, MessagePort]) {
    const { postMessage } = prototype;
    prototype.postMessage = function (message, ...rest) {
      if (texts(message).includes("suggest")) asked.push(texts(message));
      return postMessage.call(this, message, ...rest);
    };
  }
}"""


def test_the_worker_is_told_the_same_however_the_unseen_cards_lie(tablet):
    record = seated(recorded("whole-1", 0), 2, level="hard")
    deck = record["setup"]["deck"]
    other = record | {
        "setup": record["setup"] | {"deck": deck[:15] + deck[15:25][::-1] + deck[25:]}
    }
    state, other_state = steps(record)[0].state, steps(other)[0].state
    assert state != other_state
    tablet.open().page.evaluate(HEAR_QUESTIONS)
    for number, each in enumerate((record, other)):
        tablet.resume(each, id=f"game-{number}")
        tablet.page.wait_for_function("(number) => asked.length > number", arg=number)
    told = reshuffled(Record.from_data(record), len(state.deck), Random(0)).to_json()
    for question in tablet.page.evaluate("asked"):
        assert [text for text in question if len(str(text)) > 100] == [told]
