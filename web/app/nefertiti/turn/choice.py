"""A move being put together from taps. It knows no rules, only the moves that are legal."""

from collections.abc import Iterable
from itertools import combinations

from game_core import Move
from game_core.nefertiti import View
from web.app.nefertiti.turn import targets
from web.app.nefertiti.turn.targets import Target


class Choice:
    def __init__(self, moves: Iterable[Move], view: View) -> None:
        # Of two cards of one character, the stronger is offered first.
        ranked = sorted(moves, key=lambda move: -getattr(move, "strength", 0))
        self._taps = {move: targets.of(move, view) for move in ranked}
        self._moves: dict[frozenset[Target], list[Move]] = {}
        for move, taps in self._taps.items():
            self._moves.setdefault(frozenset(taps), []).append(move)
        self.picks: tuple[Target, ...] = ()
        self._variant = 0

    @property
    def character(self) -> str | None:
        """Who is being hired."""
        return _character_in(self.picks)

    @property
    def variants(self) -> list[Move]:
        """The moves that the picks make up; they differ in a strength, or in a double senet."""
        return self._moves.get(frozenset(self.picks), [])

    @property
    def move(self) -> Move | None:
        variants = self.variants
        return variants[self._variant % len(variants)] if variants else None

    @property
    def offered(self) -> set[Target]:
        """What would bring the choice a step further, or change a complete one."""
        picks = set(self.picks[:1] if self.character else ()) if self.move else set(self.picks)
        found: set[Target] = set()
        for taps in self._taps.values():
            if not picks and _character_in(taps):
                found.add(taps[0])
            elif picks.issubset(taps):
                found.update(taps)
        return found.difference(self.picks)

    def clear(self) -> None:
        self.picks, self._variant = (), 0

    def choose(self, move: Move) -> None:
        self.picks = self._taps[move]
        self._variant = self.variants.index(move)

    def vary(self) -> None:
        self._variant += 1

    def pick(self, target: Target) -> bool:
        """Add or take back `target`, keeping as many picks as go with it. False if none can."""
        if target in self.picks:
            if target[0] == "character":
                self.clear()
            else:
                self.picks = tuple(pick for pick in self.picks if pick != target)
            return True
        fixed = self.picks[:1] if self.character else ()
        loose = self.picks[len(fixed) :]
        if target[0] == "character":
            fixed = loose = ()
        for count in range(len(loose), -1, -1):
            for kept in reversed(list(combinations(loose, count))):
                if self._leads_to_a_move(picks := (*fixed, *kept, target)):
                    self.picks, self._variant = picks, 0
                    return True
        return False

    def _leads_to_a_move(self, picks: tuple[Target, ...]) -> bool:
        return any(
            _character_in(taps) == _character_in(picks) and set(picks).issubset(taps)
            for taps in self._taps.values()
        )


def _character_in(taps: tuple[Target, ...]) -> str | None:
    return str(taps[0][1]) if taps and taps[0][0] == "character" else None
