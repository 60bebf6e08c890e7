"""What a test can do with any tablet, be it a browser or the stand-in for one."""

import json

from game_core import Record, load_game, replay


class Driver:
    def part(self, name):
        return self.find(f'[data-part="{name}"]')

    def setting(self, name):
        return self.find(f'[data-setting="{name}"] select')

    def do(self, action):
        return self.tap(f'[data-do="{action}"]')

    def set_up(self, game, names, levels=(), **choices):
        """Fill in a game's form and start."""
        self.open(game)
        self.tap(f'[name="people"][value="{len(names)}"]')
        for seat, name in enumerate(names):
            self.find(f'[name="name-{seat}"]').fill(name)
        for field, value in (
            {f"level-{n}": level for n, level in enumerate(levels)} | choices
        ).items():
            self.find(f'[name="{field}"]').select_option(value)
        return self.do("start").settle(f"{game}-table")

    def resume(self, record, id="test"):
        """Save a record as the page would, and go to its table."""
        self.open()
        text = json.dumps(record | {"id": id})
        self.store("games", id, {"format": 1, "record": text, "notes": "{}", "revision": 1})
        return self.open(f"{record['game']}-table/{id}")

    def record(self):
        """The saved record of the game at whose table we are."""
        return Record.from_json(self.stored("games", self.route.split("/")[1])["record"])

    def state(self):
        return replay(self.record())[-1].state

    def standing(self):
        return load_game(self.record().game).standing(self.state())

    def final_scores(self):
        """What the final screen says, by name."""
        names = self.part("ranking").locator('[data-part="name"]').all_inner_texts()
        totals = self.part("ranking").locator('[data-part="total"]').all_inner_texts()
        return dict(zip(names, map(int, totals), strict=True))
