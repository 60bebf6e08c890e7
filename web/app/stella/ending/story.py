"""The story of a game of Stella, from its rounds as they were scored.

No picture lies on top of two piles, so a sentence claims no record for the picture above it.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations

from game_core import stella
from game_core.stella import STARS
from web.app.shell.i18n import _, all_of, ngettext
from web.app.stella.ending import postcard
from web.app.stella.ending.mentions import mentions
from web.app.stella.ending.piles import Piles
from web.app.stella.ending.spots import Spot, spots_of
from web.app.stella.material.material import SPOKEN, Material
from web.app.table.ending.story import LONGEST_LIST, Moment, Story, foremost, who

# In letters. Within a sentence, the table's own words can be whole phrases.
LONGEST_WORD = 24
ROOM_UNDER_A_PILE = 24


def tell(rounds: Sequence[stella.View], material: Material, names: Sequence[str]) -> Story:
    teller = _Teller(rounds, material, names)
    # Whatever has the fewest pictures to choose from chooses first.
    choosy = sorted(rounds, key=lambda view: len(_favourites(spots_of(view))))
    words = {view.round: teller.agreement(view) for view in choosy}
    brave, unique, alike = teller.brave_try(), teller.one_of_a_kind(), teller.most_alike()
    return Story(
        [words[view.round] for view in rounds],
        [moment for moment in (alike, unique, brave) if moment],
        mentions(rounds, names, teller.occasion),
        postcard.scene,
    )


def _favourites(spots: Iterable[Spot]) -> list[Spot]:
    return foremost(spots, lambda spot: len(spot.seats) - 1)


def _marks_of_others(lone: Spot) -> int:
    lanterns = lone.view.lanterns
    return sum(len(each.marks) for each in lanterns) - len(lanterns[lone.seats[0]].marks)


def _cost(fall: Spot) -> int:
    """What the scout's shared marks would have earned without a fall, less what they scored."""
    (scout,) = fall.seats
    shared = [spot for spot in spots_of(fall.view) if scout in spot.seats and len(spot.seats) > 1]
    results = (
        stella.Result.SUPER_SPARK if len(spot.seats) == 2 else stella.Result.SPARK
        for spot in shared
    )
    return sum(STARS[result] for result in results) - fall.view.lanterns[scout].points


class _Teller:
    def __init__(
        self, rounds: Sequence[stella.View], material: Material, names: Sequence[str]
    ) -> None:
        self.material, self.names = material, names
        self.spots = [spot for view in rounds for spot in spots_of(view)]
        self.piles = Piles(material)

    def agreement(self, view: stella.View) -> Moment:
        spots = spots_of(view)
        if best := _favourites(self._fresh(spots)):
            sentence = self._who_chose(best)
        elif best := _favourites(spots):
            sentence = _("An old favourite again")
        else:
            sentence = _("Everybody saw it differently")
        pile = self.piles.lay([(spot, self._named(spot.seats)) for spot in best], sentence)
        return Moment(self.piles.title(view), sentence, pile)

    def _who_chose(self, spots: Sequence[Spot]) -> str:
        """As many have marked each of these pictures."""
        count, seats = len(spots), spots[0].seats
        agreed, present = len(seats), sum(each.present for each in spots[0].view.lanterns)
        if agreed == present:
            return ngettext("Everybody chose this", "Everybody chose these", count)
        names = self._named(seats)
        if len(names) <= ROOM_UNDER_A_PILE and all(spot.seats == seats for spot in spots):
            return ngettext("{names} chose this", "{names} chose these", count, names=names)
        if 2 * agreed > present:
            return ngettext("Most of you chose this", "Most of you chose these", count)
        if 2 * agreed == present:
            return ngettext("Half of you chose this", "Half of you chose these", count)
        return ngettext("A few of you chose this", "A few of you chose these", count)

    def most_alike(self) -> Moment | None:
        """By the share of what either marked that both did, so that marking much is no merit."""
        either = {pair: self._marked_by(pair) for pair in combinations(range(len(self.names)), 2)}
        shared = {pair: [s for s in either[pair] if set(pair) <= set(s.seats)] for pair in either}
        if not (pairs := foremost(shared, lambda p: len(shared[p]) / max(1, len(either[p])))):
            return None
        named = {pair: " & ".join(self.names[seat] for seat in pair) for pair in pairs}
        if len(pairs) == 1:
            sentence = _("No two thought more alike than {names}.", names=self._named(pairs[0]))
        elif len(listed := all_of(named.values())) <= LONGEST_LIST:
            sentence = _("{pairs} were on the same wavelength.", pairs=listed)
        else:
            sentence = _("Many of you were on the same wavelength.")
        captioned = []
        # What few others saw says the most about them.
        for spot in sorted(self.spots, key=lambda spot: len(spot.seats)):
            if agreed := [named[pair] for pair in pairs if spot in shared[pair]]:
                captioned.append((spot, f"{', '.join(agreed)} {self.occasion(spot.view)}"))
        seats = sorted({seat for pair in pairs for seat in pair})
        return Moment(_("Most alike"), sentence, self.piles.lay(captioned, sentence), seats)

    def one_of_a_kind(self) -> Moment | None:
        """Of the marks that nobody shared, the one that the most other marks passed by."""
        if not (lone := foremost(self._lone(), _marks_of_others)):
            return None
        captions = [
            _(
                "Only {name} thought of this {occasion}.",
                name=self._named(spot.seats),
                occasion=self.occasion(spot.view),
            )
            for spot in lone
        ]
        seats = {spot.seats[0] for spot in lone}
        summary = ngettext(
            "{names} saw something in these that nobody else did.",
            "{names} each saw something that nobody else did.",
            len(seats),
            names=who(seats, self.names),
        )
        return self._highlight(_("One of a kind"), lone, captions, summary)

    def brave_try(self) -> Moment | None:
        """The fall that cost the most."""
        falls = (s for s in self._lone() if any(s.position == it.position for it in s.view.shown))
        if not (worst := foremost(falls, _cost)):
            return None
        captions = [
            ngettext(
                "{name} risked this {occasion}, and it cost a star.",
                "{name} risked this {occasion}, and it cost {n} stars.",
                _cost(fall),
                name=self._named(fall.seats),
                occasion=self.occasion(fall.view),
            )
            for fall in worst
        ]
        seats = {fall.seats[0] for fall in worst}
        summary = ngettext(
            "{names} risked these, and fell.",
            "{names} each took a risk, and fell.",
            len(seats),
            names=who(seats, self.names),
        )
        return self._highlight(_("A brave try"), worst, captions, summary)

    def occasion(self, view: stella.View) -> str:
        if view.word == SPOKEN:
            return _("in round {round}", round=view.round + 1)
        if len(word := self.material.word(view.word)) > LONGEST_WORD:
            word = f"{word[: LONGEST_WORD - 1]}…"
        return _("for “{word}”", word=word)

    def _lone(self) -> list[Spot]:
        """The marks that nobody shared. Those of a young player are not held up to the table."""
        lone = (spot for spot in self._fresh(self.spots) if len(spot.seats) == 1)
        return [spot for spot in lone if not spot.view.lanterns[spot.seats[0]].young]

    def _fresh(self, spots: Iterable[Spot]) -> list[Spot]:
        return [spot for spot in spots if spot.picture not in self.piles.on_top]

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
        sentence = captions[0] if len(spots) == 1 else summary
        pile = self.piles.lay(list(zip(spots, captions, strict=True)), sentence)
        return Moment(title, sentence, pile, sorted({spot.seats[0] for spot in spots}))

    def _named(self, seats: Sequence[int]) -> str:
        return all_of(self.names[seat] for seat in seats)
