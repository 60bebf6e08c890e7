"""Draws the picture that is being shown, with the lanterns that answer it."""

from web.app.browser.dom import motion
from web.app.browser.dom.node import Node
from web.app.stella.board import pictures
from web.app.stella.computers import moves, remarks
from web.app.stella.material.material import Material
from web.app.stella.round.round import Round
from web.app.stella.round.showing import Beat, Showing
from web.app.stella.text import captions
from web.app.table.seats.faces import face_at


def draw(root: Node, round: Round, material: Material) -> None:
    for stage, showing in root.part("spotlights").repeat(filter(None, [round.showing])):
        stage.style(from_x=f"{showing.origin[0]}px", from_y=f"{showing.origin[1]}px")
        _draw(stage, showing, round, material)


def _draw(stage: Node, showing: Showing, round: Round, material: Material) -> None:
    names = round.match.names
    view, result = showing.before, showing.shown if showing.told else None
    stage.data(beat=showing.beat.value, outcome=result and result.result.value)
    stage.data(means="recall" if showing.can_be_called_back else "on" if result else "result")
    stage.data(perilous=view.lanterns[showing.scout].dark).style(rows=len(showing.asked) // 2 + 1)
    stage.part("spot-word").text(material.word(view.word))
    face = material.face(view.pictures[showing.position])
    stage.part("spot").draw(pictures.draw_face, showing.position, face, False)
    # Fetching and decoding the large file would hold up the tap that shows the picture.
    stage.part("sharp").attr(src=None if showing.beat is Beat.GROW else face.sharp)
    headline, detail = captions.caption(showing, round)
    stage.part("headline").text(headline)
    stage.part("detail").text(detail)
    stage.data(recall=showing.can_be_called_back).part("skip").text(captions.button(showing))
    stage.data(talks=bool(moves.slates(round.match, view)))
    remarks.draw(stage.part("remarks"), showing.heard, names)

    answers = showing.answered | {showing.scout: True}
    for node, seat in stage.part("answers").repeat((showing.scout, *showing.asked)):
        lantern, answer = view.lanterns[seat], answers.get(seat)
        stars = result.stars if result and seat in result.earners else 0
        reply = captions.reply(showing, seat)
        node.data(face=face_at(round.match, seat))
        node.draw(_draw_answer, seat, names[seat], lantern.dark, answer, reply, stars)


def _draw_answer(
    node: Node, seat: int, name: str, dark: bool, answer: bool | None, reply: str, stars: int
) -> None:
    node.data(seat=seat, dark=dark, answer={True: "yes", False: "no", None: None}[answer])
    node.part("name").text(name)
    node.part("reply").text(reply)
    node.part("gain").show(bool(stars)).part("stars").text(f"+{stars}")


def fly_stars(root: Node, showing: Showing) -> None:
    if showing.shown:
        stage, seats = root.part("spotlights").clone(0), [showing.scout, *showing.asked]
        for seat in showing.shown.earners:
            lantern = stage.part("answers").clone(seats.index(seat)).part("glow")
            motion.fly("s-star", stage.part("spot"), lantern, showing.shown.stars)
