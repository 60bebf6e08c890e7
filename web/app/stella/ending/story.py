"""The story of a game of Stella, from its rounds as they were scored."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from game_core import stella
from game_core.stella import POSITIONS, STARS
from web.app.shell.i18n import _, all_of, ngettext
from web.app.stella.ending import postcard
from web.app.stella.material import SPOKEN, Material
from web.app.table.ending.story import LONGEST_LIST, Moment, Picture, Story, foremost, who

# Within a sentence. The table's own words can be whole phrases.
LONGEST_WORD = 24


class Spot(NamedTuple):
    """One picture in one round, and who marked it."""

    view: stella.View
    position: int
    seats: tuple[int, ...]


def tell(rounds: Sequence[stella.View], material: Material, names: Sequence[str]) -> Story:
    teller = _Teller(rounds, material, names)
    highlights = (teller.most_alike(), teller.loneliest_mark(), teller.costliest_fall())
    return Story(
        [teller.agreement(view) for view in rounds],
        [moment for moment in highlights if moment],
        [teller.mention(seat) for seat in range(len(names))],
        postcard.scene,
    )


def _spots(view: stella.View) -> list[Spot]:
    slates = list(enumerate(lantern.marks for lantern in view.lanterns))
    return [
        Spot(view, position, tuple(seat for seat, marks in slates if position in marks))
        for position in POSITIONS
    ]


def _marks_of_others(lone: Spot) -> int:
    lanterns = lone.view.lanterns
    return sum(len(each.marks) for each in lanterns) - len(lanterns[lone.seats[0]].marks)


def _cost(fall: Spot) -> int:
    """What the scout's shared marks would have earned without a fall, less what they scored."""
    (scout,) = fall.seats
    shared = [spot for spot in _spots(fall.view) if scout in spot.seats and len(spot.seats) > 1]
    results = (
        stella.Result.SUPER_SPARK if len(spot.seats) == 2 else stella.Result.SPARK
        for spot in shared
    )
    return sum(STARS[result] for result in results) - fall.view.lanterns[scout].points


class _Teller:
    def __init__(
        self, rounds: Sequence[stella.View], material: Material, names: Sequence[str]
    ) -> None:
        self.rounds, self.material, self.names = rounds, material, names
        self.spots = [spot for view in rounds for spot in _spots(view)]

    def agreement(self, view: stella.View) -> Moment:
        is_spoken = view.word == SPOKEN
        title = (
            _("Round {round}", round=view.round + 1) if is_spoken else self.material.word(view.word)
        )
        if not (best := foremost(_spots(view), lambda spot: len(spot.seats) - 1)):
            nothing = _("No two agreed")
            return Moment(title, nothing, [Picture(nothing, drawing="s-lantern-dark")])
        agreed, present = len(best[0].seats), sum(each.present for each in view.lanterns)
        sentence = ngettext(
            "{share} agreed",
            "{share} agreed on each of {n} pictures",
            len(best),
            share=_("{agreed} of {present}", agreed=agreed, present=present)
            if agreed < present
            else _("All {present}", present=present),
        )
        return Moment(title, sentence, [self._picture(s, self._named(s.seats)) for s in best])

    def most_alike(self) -> Moment | None:
        """By the share of what either marked that both did, so that marking much is no merit."""
        either = {pair: self._marked_by(pair) for pair in combinations(range(len(self.names)), 2)}
        shared = {pair: [s for s in either[pair] if set(pair) <= set(s.seats)] for pair in either}
        if not (pairs := foremost(shared, lambda p: len(shared[p]) / max(1, len(either[p])))):
            return None
        named = {pair: " & ".join(self.names[seat] for seat in pair) for pair in pairs}
        both, marked = len(shared[pairs[0]]), len(either[pairs[0]])
        if len(pairs) == 1:
            sentence = ngettext(
                "{names} agreed on their only picture.",
                "{names} agreed on {both} of their {n} pictures.",
                marked,
                names=self._named(pairs[0]),
                both=both,
            )
        else:
            if len(listed := all_of(named.values())) > LONGEST_LIST:
                listed = ngettext("{n} pair", "{n} pairs", len(pairs))
            sentence = _(
                "{pairs} each agreed on {share} per cent of their pictures.",
                pairs=listed,
                share=round(100 * both / marked),
            )
        pictures = []
        # What few others saw says the most about them.
        for spot in sorted(self.spots, key=lambda spot: len(spot.seats)):
            if agreed := [named[pair] for pair in pairs if spot in shared[pair]]:
                caption = f"{', '.join(agreed)} {self._occasion(spot.view)}"
                pictures.append(self._picture(spot, caption))
        seats = sorted({seat for pair in pairs for seat in pair})
        return Moment(_("Most alike"), sentence, pictures, seats)

    def loneliest_mark(self) -> Moment | None:
        """Of the marks that nobody shared, the one that the most other marks passed by."""
        lone = foremost((spot for spot in self.spots if len(spot.seats) == 1), _marks_of_others)
        if not lone:
            return None
        marks = _marks_of_others(lone[0])
        captions = [
            _(
                "Only {name} marked this {occasion}. The others’ {marks} marks all missed it.",
                name=self._named(spot.seats),
                occasion=self._occasion(spot.view),
                marks=marks,
            )
            for spot in lone
        ]
        summary = _(
            "{names}: {count} marks that nobody shared.",
            names=who((spot.seats[0] for spot in lone), self.names),
            count=len(lone),
        )
        return self._highlight(_("The loneliest mark"), lone, captions, summary)

    def costliest_fall(self) -> Moment | None:
        falls = [
            Spot(view, shown.position, (shown.scout,))
            for view in self.rounds
            for shown in view.shown
            if shown.result is stella.Result.FALL
        ]
        if not (worst := foremost(falls, _cost)):
            return None
        cost = _cost(worst[0])
        points = ngettext("{n} point", "{n} points", cost)
        captions = [
            _(
                "{name} fell on this {occasion}. It cost {points}.",
                name=self._named(fall.seats),
                occasion=self._occasion(fall.view),
                points=points,
            )
            for fall in worst
        ]
        summary = _(
            "{names}: {count} falls that cost {points} each.",
            names=who((fall.seats[0] for fall in worst), self.names),
            count=len(worst),
            points=points,
        )
        return self._highlight(_("The costliest fall"), worst, captions, summary)

    def mention(self, seat: int) -> str:
        """Their best round."""
        if best := foremost(self.rounds, lambda view: view.lanterns[seat].points):
            occasion = ngettext("in {n} round", "in each of {n} rounds", len(best))
            return ngettext(
                "Shone with {n} point {occasion}",
                "Shone with {n} points {occasion}",
                best[0].lanterns[seat].points,
                occasion=self._occasion(best[0]) if len(best) == 1 else occasion,
            )
        if marks := sum(seat in spot.seats for spot in self.spots):
            return ngettext("Made {n} mark, and no star", "Made {n} marks, and no star", marks)
        return _("Watched the others")

    def _marked_by(self, pair: Sequence[int]) -> list[Spot]:
        """What either marked, in the rounds that both played."""
        return [
            spot
            for spot in self.spots
            if any(seat in spot.seats for seat in pair)
            and all(spot.view.lanterns[seat].present for seat in pair)
        ]

    def _highlight(
        self, title: str, spots: Sequence[Spot], captions: Sequence[str], summary: str
    ) -> Moment:
        pictures = list(map(self._picture, spots, captions))
        seats = sorted({spot.seats[0] for spot in spots})
        return Moment(title, captions[0] if len(spots) == 1 else summary, pictures, seats)

    def _picture(self, spot: Spot, caption: str) -> Picture:
        face = self.material.face(spot.view.pictures[spot.position])
        if not face.address:
            return Picture(caption, drawing="s-card", number=spot.position + 1)
        return Picture(caption, face.address, face.description)

    def _occasion(self, view: stella.View) -> str:
        if view.word == SPOKEN:
            return _("in round {round}", round=view.round + 1)
        if len(word := self.material.word(view.word)) > LONGEST_WORD:
            word = f"{word[: LONGEST_WORD - 1]}…"
        return _("for “{word}”", word=word)

    def _named(self, seats: Sequence[int]) -> str:
        return all_of(self.names[seat] for seat in seats)
