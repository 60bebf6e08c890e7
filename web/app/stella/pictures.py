"""Draws the 15 pictures, on the board and enlarged."""

from game_core.stella.state import fresh_row
from web.app.browser.node import Node
from web.app.i18n import _
from web.app.stella import sentences
from web.app.stella.deck import Deck, Face
from web.app.stella.sitting import Sitting, Stage


def draw(root: Node, sitting: Sitting, deck: Deck) -> None:
    view, stage, secrets, said = sitting.view, sitting.stage, sitting.secrets, states(sitting)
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
        pressed = {Stage.SLATE: position in secrets, Stage.REVEAL: position == sitting.chosen}
        label = " ".join(filter(None, (f"{name}.", said[position], face.description)))
        button = card.part("face").aria(label=label, pressed=None if result else pressed.get(stage))
        button.data(focus=stage in pressed and not result)
        card.part("loupe").aria(label=_("Enlarge picture {number}", number=position + 1))


def draw_zoom(root: Node, sitting: Sitting | None, deck: Deck) -> None:
    """Without a sitting the strip is emptied, so that it keeps no mark."""
    if sitting is None:
        root.part("strip").repeat(())
        return
    view, stage, secrets, said = sitting.view, sitting.stage, sitting.secrets, states(sitting)
    root.part("zoom-word").text(deck.word(view.word))
    for slide, (position, picture) in root.part("strip").repeat(enumerate(view.pictures)):
        face, marked = deck.face(picture), position in secrets
        _draw_face(slide, position, face, marked=marked)
        slide.part("place").text(_("Picture {number} of 15", number=position + 1))
        slide.part("description").text(face.description)
        slide.part("state").text(said[position])
        button = slide.part("choose").show(stage is Stage.SLATE)
        button.text(_("Remove mark") if marked else _("Mark"))


def _draw_face(card: Node, position: int, face: Face, *, marked: bool) -> None:
    card.data(position=position, marked=marked).part("image").attr(src=face.address)
    card.part("number").text(position + 1)


def states(sitting: Sitting) -> list[str]:
    """For each picture, what the symbols on it say."""
    view, stage, names = sitting.view, sitting.stage, sitting.match.names
    said = [sentences.fate(view, position, names) for position in range(len(view.pictures))]
    for position in fresh_row(view.round) if stage is Stage.LOOK else ():
        said[position] = _("New this round.")
    for position in sitting.secrets if stage is Stage.REVEAL else ():
        said[position] = _("Your mark.")
    return said
