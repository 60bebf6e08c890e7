"""Stella's table. It holds the marking, the phones, the reveal and the guests."""

from collections.abc import Awaitable, Sequence

from game_core import Move, stella
from web.app.browser.dom import focus, page
from web.app.browser.dom.node import Node
from web.app.shell.i18n import _
from web.app.shell.screen import harmless
from web.app.stella.board import board, pictures, score_sheet
from web.app.stella.computers import lines, moves
from web.app.stella.material import dealing
from web.app.stella.material.material import Material
from web.app.stella.phones.handlers import Phones
from web.app.stella.round import ways
from web.app.stella.round.guests import Guests
from web.app.stella.round.marking import Marking
from web.app.stella.round.reveal import Reveal
from web.app.stella.round.round import Round, Stage
from web.app.stella.round.secrets import Secrets
from web.app.stella.round.slates import Slates
from web.app.stella.text import prompts
from web.app.stella.two.friends import partner
from web.app.stella.two.partners import tries
from web.app.table.ending import results
from web.app.table.menu import AWAY
from web.app.table.preferences.sound import Cue
from web.app.table.seats.faces import dressed
from web.app.table.table import Table


class StellaTable(Table[stella.Event, stella.View]):
    game = "stella"

    async def prepare(self) -> None:
        self.material = await Material.load(self.visit, self.match.record)
        self.secrets = Secrets()
        self.phones = Phones(self, self.material.word, self._drafted, self._hand_in)
        if self.material.note:
            page.toast(self.material.note)

    async def prepare_computers(self, match: dealing.StellaMatch) -> None:
        if moves.has_characters(match):
            await lines.fetch()

    def reset(self) -> None:
        if self.match.notes.get(partner.UNWATCHED) and not self.replay:
            self.rewind()
        self.round = Round(self.match, ways.of(self.match.view()), watching=bool(self.replay))
        self.marking = Marking(self, self.round, self.suggestion)
        self.reveal = Reveal(self, self.round, self.suggestion)
        self.guests = Guests(self, self.round, self.material)

    def parts(self) -> Sequence[object]:
        return *super().parts(), self.marking, *self.phones.parts(), self.reveal, self.guests

    def _drafted(self, seat: int) -> frozenset[int]:
        return self.round.slates.marks(seat)

    def _hand_in(self, seat: int, marks: set[int]) -> None:
        self.marking.hand_in(seat, marks)

    def conceal(self) -> None:
        self.phones.conceal()
        self.round.cover()

    def leave(self) -> None:
        super().leave()
        self.secrets.show_to(None, self.root)
        self.phones.leave()
        self.material.release()

    def draw(self) -> None:
        self.root.data(way=self.round.way.name)
        day = tries.day_of(self.match.id)
        self.root.part("day-result").show(bool(day)).attr(href=f"#today/{day or ''}")
        super().draw()
        if self.ending and self.round.view.together:
            from web.app.stella.two.friends import ending  # Not before a game has ended

            ending.draw(self.root, self.match)

    def draw_board(self) -> None:
        stage, is_shared = self.round.stage, self.round.alone is None and not self.replay
        self.phones.draw(
            signing=is_shared and stage in (Stage.LOOK, Stage.COVER, Stage.SLATE, Stage.READY),
            inviting=is_shared and stage in (Stage.COVER, Stage.READY),
            covered=self.round.owner if stage is Stage.COVER else None,
        )
        self.secrets.show_to(self.round.viewer, self.root)
        pictures.draw_zoom(self.root, self.round, self.material)
        board.draw(self.root, self.round, self.material)

    def situation(self) -> str | None:
        return None if self.round.showing else prompts.spoken(self.round, self.material)

    def public_situation(self) -> str:
        return prompts.aloud(self.round, self.material)

    def resumes_as(self) -> str | None:
        round, stage = self.round, self.round.stage
        if stage in (Stage.SLATE, Stage.SUSPENSE, Stage.END) or round.secrets or round.question:
            return None
        if stage is not Stage.COVER:
            return stage
        return f"{stage} {round.owner}" if round.owner == round.next_owner else None

    def is_news(self, event: stella.Event) -> bool:
        # The table gets to these only when it has seen the round's score.
        return not isinstance(event, (stella.RoundBegan, stella.Ended))

    def past(self) -> Sequence[stella.Event]:
        return self.round.seen()

    def describe(self, event: stella.Event) -> str | None:
        return self.round.way.describe(event, self.match.names, self.material)

    def final_score(self) -> results.Score | None:
        if self.round.stage is not Stage.END:
            return None
        return self.round.way.final_score(self.round.scored(), self.material)

    def import_ending(self) -> None:
        super().import_ending()
        import web.app.stella.ending.story  # noqa: F401

    async def on_rematch(self, button: Node) -> None:
        if self.round.ahead:
            page.go("invite")
        else:
            await super().on_rematch(button)

    async def rematch(self) -> dealing.StellaMatch:
        sources = dealing.sources_of(self.match)
        players = map(partner.in_person, self.match.record.players)
        seats = zip(players, self.match.view().lanterns, strict=True)
        present = tuple(dressed(player, young=each.young) for player, each in seats if each.present)
        return await dealing.begin(self.visit, present, sources)

    def save(self) -> None:
        self.match.notes |= self.round.slates.to_notes()
        super().save()

    def handle(self, action: str, node: Node) -> Awaitable[None] | None:
        # A mark that is being shown never stands in the way of a tap.
        is_skip = self.round.showing and action in ("picture", "player")
        return super().handle("skip" if is_skip else action, node)

    @harmless
    def on_picture(self, card: Node) -> None:
        if self.round.stage is Stage.SLATE:
            self.marking.on_choose(card)
        elif self.reveal.may_choose(position := int(card["position"])):
            self.reveal.choose(position)
        elif self.material.face(self.round.view.pictures[position]).address:
            self.on_zoom(card)
        else:
            state = list(pictures.cards(self.round, self.material))[position].state
            card_name = _("This stands for card {number} on your table.", number=position + 1)
            page.toast(state or self.material.note or card_name)

    @harmless
    def on_zoom(self, card: Node) -> None:
        self.root.part("zoom").open()
        pictures.draw_zoom(self.root, self.round, self.material)
        self.root.part("strip").scroll_to_page(int(card["position"]))

    @harmless
    def on_turn(self, button: Node) -> None:
        self.root.part("strip").turn_page(int(button["by"]))

    @harmless
    def on_player(self, tile: Node) -> None:
        seat = int(tile["seat"])
        if (objection := prompts.objection(self.round, seat)) is None:
            self.marking.ask_for(seat)
            focus.lead_to(self.root.part("talk"))
        else:
            score_sheet.draw(
                self.root.part("score-sheet"), self.round, self.material, seat, objection
            )
            self.root.part("score-sheet").open()

    def on_continue(self, button: Node) -> None:
        self.round.slates = Slates(self.round.rounds_scored)
        if self.round.stage is Stage.END:
            self.chime(Cue.FANFARE)
        self.save()
        self.marking.proceed()

    def allows_guests(self) -> bool:
        return not self.match.view().together

    def absent(self) -> Sequence[int]:
        return [seat for seat, each in enumerate(self.match.view().lanterns) if not each.present]

    async def reseat(self, seat: int, kind: str) -> None:
        if kind not in ("", AWAY):
            await lines.fetch()
        self.guests.seat(seat, kind)

    def rename(self, seat: int, typed: str) -> None:
        self.guests.rename(seat, typed)

    def proceed(self) -> None:
        self.reveal.proceed()
        self.marking.proceed()

    def suggestion(self, seat: int) -> Move:
        if orders := self.round.ahead.get(seat):
            return partner.move(self.match.view(seat), orders)
        return moves.move(self.match, seat, self.visit.rng)
