"""The chronicle's handlers."""

from collections import Counter

from game_core import Refusal
from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.browser.storage import photo_store
from web.app.shelf.chronicle import constellation
from web.app.shell.i18n import _, all_of, explain, ngettext
from web.app.shell.screen import Screen
from web.app.table.chronicle import people
from web.app.table.chronicle.people import People
from web.app.table.chronicle.reading import ChronicleReader
from web.app.table.chronicle.tally import Pair, Person, Tally
from web.app.table.games import GAMES, Picture
from web.app.table.seats.players import display_names

GROUPS, FAVOURITES, PAGE = 3, 5, 8
# The most marked may be photos that are gone, or real cards.
CANDIDATES = 60

Group = frozenset[str]


class Chronicle(Screen):
    reading: ChronicleReader | None = None
    tally: Tally | None = None
    unread: Refusal | None = None
    group: Group | None = None
    shown = PAGE

    async def enter(self, argument: str) -> None:
        self.favourites: dict[str, Picture] = {}
        await self._read_on()

    def leave(self) -> None:
        super().leave()
        self._show_favourites({})

    def draw(self) -> None:
        root, reading, tally = self.root, self.reading, self.tally
        root.part("unread").text(explain(self.unread) if self.unread else "")
        root.part("reading").show(not tally and not self.unread)
        if reading:
            root.part("bar").attr(max=reading.total, value=reading.total - len(reading.unread))
        root.part("empty").show(bool(tally and not tally.people))
        root.part("book").show(bool(tally and tally.people))
        if not tally:
            return
        names = {person.id: _name(person) for person in self.everybody.ranked()}
        choices: list[Group | None] = [None, *self.groups] if self.groups else []
        for button, (index, group) in (
            root.part("groups").show(bool(choices)).repeat(enumerate(choices))
        ):
            label = all_of(names[id] for id in names if id in group) if group else _("Everybody")
            button.data(index=index).aria(pressed=group == self.group).text(label)
        root.part("total").text(ngettext("{n} finished game", "{n} finished games", tally.games))
        for card, person in root.part("people").repeat(tally.ranked()[: self.shown]):
            _draw_person(card, person)
        root.part("more").show(len(tally.people) > self.shown)
        skies = {pair: stars for pair, stars in tally.skies.items() if _is_named(pair)}
        best_first = sorted(skies, key=lambda pair: (-max(skies[pair]), -len(skies[pair]), pair))
        for row, pair in root.part("for-two").show(bool(skies)).part("skies").repeat(best_first):
            _draw_pair(row, pair, skies[pair], names)
        constellation.draw(root.part("sky").show(bool(pairs := tally.likenesses())), names, pairs)
        root.part("gallery").show(bool(self.favourites))
        for card, (id, (address, described)) in root.part("favourites").repeat(
            self.favourites.items()
        ):
            card.part("image").attr(src=address, alt=described())
            card.part("marks").text(ngettext("{n} mark", "{n} marks", tally.marks[id]))

    async def on_group(self, button: Node) -> None:
        self.group = [None, *self.groups][int(button["index"])]
        await self._add_up()

    def on_more(self, button: Node) -> None:
        self.shown += 3 * PAGE

    def on_person(self, button: Node) -> None:
        person = self.everybody.people[button["id"]]
        sheet = self.root.part("person").data(id=person.id)
        sheet.part("name").text(_name(person))
        others = [name for spelling, name in person.names.items() if name != person.name]
        for row, name in sheet.part("spellings").show(bool(others)).repeat(others):
            row.data(name=name).part("name").text(display_names([name])[0])
        # Whoever has sat at the same table is somebody else.
        strangers = [each for each in self.everybody.ranked() if each.id not in person.played_with]
        for option, stranger in sheet.part("other").repeat(strangers):
            option.attr(value=stranger.id).text(_name(stranger))
        sheet.part("joining").show(bool(strangers))
        sheet.part("alone").show(not strangers)
        sheet.open()

    async def on_join(self, button: Node) -> None:
        await self._changed(people.join(self.root.part("other").value, button["id"]))

    async def on_separate(self, button: Node) -> None:
        await self._changed(people.separate(button["name"]))

    async def _changed(self, is_stored: bool) -> None:
        if not is_stored:
            page.toast(_("This could not be stored, and lasts only until the page is closed."))
        self.group = None
        await self._add_up()

    async def _read_on(self) -> None:
        try:
            if self.reading:
                await self.reading.read_on()
            self.reading = self.reading or await ChronicleReader.begin(self.visit)
            if self.reading.unread:
                self.later(0, self._read_on)
            else:
                self.games = self.reading.games()
                await self._add_up()
        except Refusal as refusal:
            self.unread = refusal

    async def _add_up(self) -> None:
        known = People()
        tables = [frozenset(game.seats(known).values()) for game in self.games]
        if not self.group:
            self.everybody = Tally(known, self.games)
        frequent = Counter(table for table in reversed(tables) if len(table) > 1)
        self.groups = (
            [group for group, _n in frequent.most_common(GROUPS)] if len({*tables}) > 1 else []
        )
        theirs = (
            game for game, table in zip(self.games, tables, strict=True) if table == self.group
        )
        self.tally = Tally(known, theirs) if self.group else self.everybody
        marks, found = self.tally.marks, dict[str, Picture]()
        ids = sorted(marks, key=lambda id: (-marks[id], id))[:CANDIDATES]
        while ids and (lacking := FAVOURITES - len(found)):
            for game in GAMES.values():
                found |= await game.pictures(self.visit.database, ids[:lacking])
            del ids[:lacking]
        self._show_favourites(found)

    def _show_favourites(self, favourites: dict[str, Picture]) -> None:
        photo_store.release(address for address, _description in self.favourites.values())
        self.favourites = favourites


def _name(person: Person) -> str:
    return display_names([person.name])[0]


def _is_named(pair: Pair) -> bool:
    return any(each.person for each in pair) and all(map(any, pair))


def _draw_pair(row: Node, pair: Pair, skies: list[int], names: dict[str, str]) -> None:
    row.part("who").text(all_of(each.character.title() or names[each.person] for each in pair))
    row.part("games").text(ngettext("{n} game", "{n} games", len(skies)))
    row.style(best=max(skies)).part("best").text(_("best {score}", score=max(skies)))


def _draw_person(card: Node, person: Person) -> None:
    card.data(id=person.id).part("name").text(_name(person))
    card.part("spell").aria(label=_("Other spellings of {name}", name=_name(person)))
    for_two = ngettext("{n} game for two", "{n} games for two", person.partnered)
    card.part("partnered").show(bool(person.partnered)).text(for_two)
    played = [game for game in GAMES.values() if game.name in person.results]
    for row, game in card.part("results").show(bool(played)).repeat(played):
        results = person.results[game.name]
        row.data(game=game.name).part("title").text(game.title)
        row.part("games").text(ngettext("{n} game", "{n} games", results.games))
        row.part("wins").text(ngettext("{n} win", "{n} wins", results.wins)).data(
            none=not results.wins
        )
        row.part("best").text(_("best {score}", score=results.best))
