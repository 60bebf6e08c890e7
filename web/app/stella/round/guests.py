"""Who sits in Stella's seats: people come and go between rounds, and names get corrected."""

from dataclasses import dataclass, replace

from game_core import MoveProblem, Reason, Refusal, phrase, stella
from web.app.browser.dom import page
from web.app.browser.dom.node import Node
from web.app.stella.material.dealing import DealProblem, StellaMatch
from web.app.stella.material.material import Material
from web.app.stella.round.round import Round
from web.app.stella.text import sentences
from web.app.table.menu import AWAY
from web.app.table.seats import faces, players
from web.app.table.seats.players import looks
from web.app.table.table import Table


class GuestProblem(Reason):
    MID_ROUND = phrase(
        "Players come and go between rounds, and somebody has marked already. "
        "If a player must go now, hand their seat to the computer."
    )
    MID_ROUND_WITHOUT_COMPUTERS = phrase(
        "Players come and go between rounds, and somebody has marked already."
    )
    NAMELESS = phrase("Somebody has just joined. For one more, type a name first.")
    FOR_TWO = phrase("In a game for two, nobody joins or leaves.")
    FROM_A_LINK = phrase("In a game from a link, everybody keeps their seat.")
    FULL = phrase("All 8 seats are taken.")
    MAKERS_NAME = phrase("Somebody else has marked as {name}. The name is free after this round.")


@dataclass
class Guests:
    table: Table[stella.Event, stella.View]
    round: Round
    material: Material

    def seat(self, seat: int, kind: str) -> None:
        """Let a person or a computer take this seat, or nobody. Raises a `Refusal`."""
        match, is_present = self.table.match, self.table.match.view().lanterns[seat].present
        if self.round.ahead:
            raise Refusal(GuestProblem.FROM_A_LINK)
        if kind and self.round.people == [seat]:
            raise Refusal(players.SeatingProblem.NO_PERSON)
        if kind not in ("", AWAY) and not self.material.suits_computers:
            raise Refusal(DealProblem.COMPUTER_CANNOT_JUDGE)
        if is_present == (kind == AWAY):
            self._require_break()
            self._play(stella.Leave(seat) if is_present else stella.Join(seat))
        if kind != AWAY:
            match.hand_over(seat, kind or None)
        self.round.slates.reseated |= self.round.has_marks

    def rename(self, seat: int, typed: str) -> None:
        """Marks stay with the name under which they were made. Raises a `Refusal`."""
        match, slates = self.table.match, self.round.slates
        before, name = match.record.players[seat].name, players.clean(typed)
        others = (maker for other, maker in slates.makers.items() if other != seat)
        if name and self.round.has_marks and looks(name) in map(looks, others):
            raise Refusal(GuestProblem.MAKERS_NAME, name=name)
        match.rename(seat, name)
        has_marked = slates.marks(seat) or match.view().lanterns[seat].has_marked
        if has_marked and slates.makers.setdefault(seat, before) == name:
            del slates.makers[seat]

    def on_welcome(self, button: Node) -> None:
        """A newcomer takes the next seat, and somebody who is sitting out their own."""
        field, match = self.table.root.part("newcomer"), self.table.match
        name = players.clean(field.value)
        self._require_break()
        # The field is empty again after joining, so this may be a second Enter or tap.
        if not name and any(isinstance(event, stella.Joined) for event in match.latest):
            raise Refusal(GuestProblem.NAMELESS)
        absent = {looks(match.record.players[seat].name): seat for seat in self.table.absent()}
        if name and looks(name) in absent:
            self.seat(absent[looks(name)], "")
        else:
            self.table.match = _with_seat(match, name)
            self._play(stella.Join(len(match.names)))
        field.value = ""
        self.table.restart()

    def _require_break(self) -> None:
        if self.table.match.standing().finished:
            raise Refusal(MoveProblem.GAME_OVER)
        if self.round.view.together:
            raise Refusal(GuestProblem.FOR_TWO)
        if self.round.has_marks and self.material.suits_computers:
            raise Refusal(GuestProblem.MID_ROUND)
        if self.round.has_marks:
            raise Refusal(GuestProblem.MID_ROUND_WITHOUT_COMPUTERS)

    def _play(self, move: stella.Join | stella.Leave) -> None:
        self.table.play(move)
        match = self.table.match
        page.toast(sentences.describe(match.latest[0], match.names, self.material) or "")


def _with_seat(match: StellaMatch, name: str) -> StellaMatch:
    """The same game with one more player, who has been absent so far. Raises a `Refusal`."""
    record, seats = match.record, len(match.record.players)
    if seats == stella.SEATS[-1]:
        raise Refusal(GuestProblem.FULL)
    newcomer = faces.recalled(name)
    grown = players.renamed((*record.players, newcomer), seats, name, match.characters)
    setup = {"seated": seats} | record.setup
    if faces.is_young(newcomer):
        young = (seat for seat, lantern in enumerate(match.view().lanterns) if lantern.young)
        setup["young"] = [*young, seats]
    return StellaMatch(replace(record, players=grown, setup=setup), match.notes)
