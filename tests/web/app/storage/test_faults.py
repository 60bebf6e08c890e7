"""People play, import, delete and back up while storage fails at random."""

import json
from random import Random

import pytest

from game_core import nefertiti, replay
from tests.drivers.nefertiti import is_forced, make, recorded
from tests.web.app.device import Device, run
from web.app.browser.storage.database import StorageProblem
from web.app.storage.names import original

ACTIONS = ["play"] * 8 + [
    "bring",
    "delete",
    "back_up",
    "other_tab",
    "wait",
    "reload",
    "weather",
] * 2


def moves_in(database):
    games = database.stores["games"]
    return {id: json.loads(entry["record"])["moves"] for id, entry in games.items()}


class Evening:
    """`promised` has the moves of each game that the page has shown as saved, or as imported."""

    def __init__(self, tablet, rng):
        self.tablet, self.rng = tablet, rng
        self.promised, self.held, self.seen = [], {}, set()
        self.problem = None
        self.bring()

    def weather(self):
        rng, problems = self.rng, [StorageProblem.FULL, StorageProblem.FAILED]
        sometimes = lambda: rng.choice([None] * 6 + problems)  # noqa: E731
        self.problem = self.tablet.database.problem = rng.choice([None, sometimes, *problems])

    def fill_up(self):
        self.problem = self.tablet.database.problem = StorageProblem.FULL

    def _shelf(self):
        return self.tablet.open("credits").open("shelf")

    def close_dialogs(self):
        for dialog in self.tablet.all("dialog[open]"):
            dialog.close()

    def _any_game(self):
        ids = self._shelf().attributes(".shelf-games > li", "data-id")
        return self.rng.choice(ids) if ids else None

    def play(self):
        if not (id := self._any_game()):
            return
        tablet = self.tablet.tap(f'li[data-id="{id}"] [data-do="resume"]')
        for _ in range(3):
            if not tablet.route.startswith("nefertiti-table"):
                return
            record = tablet.router.screen.match.record
            state = replay(record)[-1].state
            tablet.all("#toast")[0].textContent = ""
            if is_forced(state):
                tablet.wait(3)  # The driver would wait until the move is stored.
            else:
                make(tablet, self.rng.choice(nefertiti.legal_moves(state)), state)
            if not tablet.route.startswith("nefertiti-table"):
                return
            moves = list(tablet.router.screen.match.record.moves)
            if tablet.part("unsaved").count():
                self.held[id] = moves
                self.seen.add("held")
            else:
                self.promised.append((id, moves))

    def bring(self):
        id = f"game-{self.rng.randrange(3)}"
        record = recorded("whole-2", self.rng.randrange(9)) | {"id": id}
        said = self._shelf().pick(file=json.dumps(record).encode()).part("lines").inner_text()
        self.seen.add("refused" if "not imported" in said else "imported")
        if "not imported" not in said:
            self.promised.append((id, record["moves"]))

    def delete(self):
        if not (id := self._any_game()):
            return
        tablet = self.tablet.tap(f'li[data-id="{id}"] [data-do="options"]')
        if tablet.find('[data-do="delete"]').count() and tablet.do("delete").part("erase").count():
            gone = {id: moves_in(tablet.database).get(id, [])}
            if id not in moves_in(tablet.do("erase").database):
                self.seen.add("erased")
                self.held.pop(id, None)
                self.promised = [p for p in self.promised if not self._is_within(*p, gone)]
        elif "Moved to" in "".join(tablet.part("lines").all_inner_texts()):
            assert tablet.stored("summaries", id)["deleted"]

    def back_up(self):
        listed = self._shelf().attributes(".shelf-games > li", "data-id")
        is_whole = not self.tablet.part("unread").inner_text()
        self.tablet.window.files.clear()
        if self.tablet.do("back-up").window.files:
            self.seen.add("backed up")
            (other := Device()).bring(self.tablet.window.files[0][1])
            assert not is_whole or set(listed) <= set(other.games)
            for id, moves in moves_in(self.tablet.database).items():
                is_deleted = self.tablet.stored("summaries", id).get("deleted")
                assert is_deleted or id in self.held or moves_in(other.database)[id] == moves

    def other_tab(self):
        other, self.tablet.database.problem = Device(self.tablet.database), None
        run(other.saves.flush())  # It has found the spare copies of what is held here.
        for id in self.rng.sample(sorted(other.games), min(1, len(other.games))):
            (match := other.load(id)).play(self.rng.choice(match.legal_moves()))
            run(other.saves.save(id, match))
            self.promised.append((id, list(match.record.moves)))
        self.tablet.database.problem = self.problem

    def wait(self):
        self.tablet.wait(4)

    def reload(self):
        """Only if the page does not warn. What was held still has to get there in the end."""
        if not self.tablet.warns_before_leaving:
            self.tablet.open().reload()

    def keep_promises(self, promises):
        stored = moves_in(self.tablet.database)
        assert [id for id, moves in promises if not self._is_within(id, moves, stored)] == []

    def _is_within(self, id, moves, games):
        family = (each for key, each in games.items() if original(key) == original(id))
        return any(each[: len(moves)] == moves for each in family)


@pytest.mark.parametrize("seed", range(4))
def test_whatever_was_called_saved_is_there_and_what_was_held_gets_there(new_tablet, seed):
    evening = Evening(new_tablet(seed=seed), rng := Random(seed))
    evening.tablet.database.has_spare_room = seed % 2 == 0
    # Whatever the seed then brings, some moves have had to wait.
    for action in ("fill_up", "play", "weather", *rng.choices(ACTIONS, k=70)):
        getattr(evening, action)()
        evening.close_dialogs()
        evening.keep_promises(evening.promised)
    evening.tablet.database.problem = None
    evening.wait()
    evening.keep_promises(evening.held.items())
    assert {"held", "imported", "backed up"} <= evening.seen
