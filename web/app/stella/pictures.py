"""Draws the 15 pictures, on the board and enlarged."""

from game_core import stella
from game_core.stella.state import fresh_row
from web.app.browser.node import Node
from web.app.i18n import _, all_of
from web.app.stella.deck import Deck, Face
from web.app.stella.sitting import Sitting, Stage


def draw(root: Node, sitting: Sitting, deck: Deck) -> None:
    view, stage, secrets, names = sitting.view, sitting.stage, sitting.secrets, sitting.match.names
    shown = {each.position: each for each in view.shown}
    latest = view.shown[-1] if view.shown and stage is Stage.REVEAL else None
    fresh = fresh_row(view.round) if stage is Stage.LOOK else ()
    # Marking is quick work, and a second tap there only takes the first back.
    grid = root.part("pictures").data(repeat=stage is Stage.SLATE)
    for card, (position, picture) in grid.repeat(enumerate(view.pictures)):
        face, result = deck.face(picture), shown.get(position)
        markers = [seat for seat, each in enumerate(view.lanterns) if position in each.marks]
        _draw_face(card, position, face, marked=position in secrets)
        card.data(
            chosen=position == sitting.chosen,
            fresh=position in fresh,
            result=result and result.result.value,
            latest=result is not None and result is latest,
        )
        card.part("stars").text(f"+{result.stars}" if result and result.stars else "")
        for token, seat in card.part("markers").repeat(markers):
            token.data(seat=seat)
        name = _("Picture {number}", number=position + 1)
        state = _state(result, [names[seat] for seat in markers], fresh=position in fresh)
        if stage is Stage.REVEAL and position in secrets:
            state = _("Your mark.")
        pressed = {Stage.SLATE: position in secrets, Stage.REVEAL: position == sitting.chosen}
        label = f"{name}. {state} {face.description}".strip()
        card.part("face").aria(label=label, pressed=pressed.get(stage))
        card.part("loupe").aria(label=_("Enlarge picture {number}", number=position + 1))


def draw_zoom(root: Node, sitting: Sitting | None, deck: Deck) -> None:
    """Without a sitting the strip is emptied, so that it keeps no mark."""
    if sitting is None:
        root.part("strip").repeat(())
        return
    view, stage, secrets = sitting.view, sitting.stage, sitting.secrets
    root.part("zoom-word").text(deck.word(view.word))
    for slide, (position, picture) in root.part("strip").repeat(enumerate(view.pictures)):
        face, marked = deck.face(picture), position in secrets
        _draw_face(slide, position, face, marked=marked)
        slide.part("place").text(_("Picture {number} of 15", number=position + 1))
        slide.part("description").text(face.description)
        button = slide.part("choose").show(stage is Stage.SLATE)
        button.text(_("Remove mark") if marked else _("Mark"))


def _draw_face(card: Node, position: int, face: Face, *, marked: bool) -> None:
    card.data(position=position, marked=marked).part("image").attr(src=face.address)
    card.part("number").text(position + 1)


def _state(shown: stella.Shown | None, markers: list[str], *, fresh: bool) -> str:
    if not markers:
        return _("New this round.") if fresh else ""
    marked = _("Marked by {names}.", names=all_of(markers))
    return _("Shown.") + " " + marked if shown else marked
