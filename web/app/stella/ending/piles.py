"""The piles of pictures that an ending lays out."""

from collections.abc import Sequence

from game_core import stella
from web.app.shell.i18n import _
from web.app.stella.ending.spots import Spot
from web.app.stella.material.material import SPOKEN, Material
from web.app.table.ending.story import Picture


class Piles:
    def __init__(self, material: Material) -> None:
        self._material = material
        self.on_top: set[str] = set()

    def title(self, view: stella.View) -> str:
        """For the pile of a round."""
        if view.word == SPOKEN:
            return _("Round {round}", round=view.round + 1)
        return self._material.word(view.word)

    def lay(self, captioned: Sequence[tuple[Spot, str]], sentence: str) -> list[Picture]:
        """On top lies a picture that tops no other pile, or else a lantern."""
        ordered = sorted(captioned, key=lambda each: each[0].picture in self.on_top)
        pile = [self._picture(*each) for each in ordered]
        if not ordered or ordered[0][0].picture in self.on_top:
            return [Picture(sentence, drawing="s-lantern"), *pile]
        self.on_top.add(ordered[0][0].picture)
        return pile

    def _picture(self, spot: Spot, caption: str) -> Picture:
        face = self._material.face(spot.picture)
        if not face.address:
            return Picture(caption, drawing="s-card", number=spot.position + 1)
        return Picture(caption, face.address, face.description)
