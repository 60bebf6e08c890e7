"""Draws the blue band: whose move it is, what has happened, the buttons, and a tip."""

from web.app.browser.dom.node import Node
from web.app.nefertiti.board import symbols
from web.app.nefertiti.recap.recap import Line, Recap
from web.app.nefertiti.recap.rival_moves import Deed
from web.app.nefertiti.text import prompts, terms, tips
from web.app.nefertiti.text.sentences import signed
from web.app.nefertiti.turn.turn import Turn
from web.app.shell.i18n import _

# More than so many are set smaller, so that the band keeps its height.
ROOM_FOR_LETTERS = 200
# The recap's room on a tablet that lies
ROWS, LETTERS_A_ROW = 4, 110


def draw(root: Node, turn: Turn) -> None:
    prompt, recap = prompts.prompt(turn), turn.recap
    letters = len(prompt.sentence + prompt.detail + prompt.warning)
    root.data(seat=turn.view.to_act, wordy=letters > ROOM_FOR_LETTERS, recap=bool(recap))
    root.data(undecided=bool(prompt.main and not prompt.main.ready))
    symbols.show(root.part("servant"), f"servant-{turn.seat}")
    root.part("prompt").text(prompt.sentence)
    root.part("detail").text(prompt.detail)
    root.part("warning").text(prompt.warning)
    # A long prompt, which is set larger, takes one of the recap's rows.
    rows = ROWS - (len(prompt.sentence) * 1.3 + len(prompt.detail) > LETTERS_A_ROW)
    is_long = bool(recap and _is_long(recap, rows))
    root.part("recap").show(bool(recap)).data(long=is_long).style(rows=rows)
    root.part("recap").draw(draw_recap, recap, turn.match.names)
    root.part("hurry").show(prompt.can_hurry)
    root.part("vary").show(len(turn.choice.variants) > 1)
    # Once a move is complete, the keyboard is best off at the button that confirms it.
    root.part("main").data(focus=bool(turn.choice.move) and "first")
    # Two buttons change their roles, so that the keyboard's focus stays on them.
    for node, button in ((root.part("main"), prompt.main), (root.part("aside"), prompt.aside)):
        action, label, is_ready = button or (None, "", False)
        node.show(bool(button)).text(label).data(do=action).aria(disabled=not is_ready)


def draw_tip(root: Node, tip: tips.Tip | None) -> None:
    root.show(bool(tip)).part("text").text(_(tip.value) if tip else "")
    symbols.show(root.part("picture"), tips.PICTURES[tip] if tip else None)


def draw_recap(root: Node, recap: Recap | None, names: tuple[str, ...]) -> None:
    """In the band, and in the sheet that has room for all of it."""
    for row, line in root.part("rivals").repeat(recap.rivals if recap else ()):
        row.draw(_draw_line, line, names[line.seat])
    own = root.part("own").show(bool(recap and recap.changes))
    own.data(seat=recap and recap.seat, loss=bool(recap and recap.points < 0))
    own.part("own-name").text(names[recap.seat] if recap else "")
    own.part("points").text(signed(recap.points) if recap else "")
    for node, cause in own.part("causes").repeat(recap.causes if recap else ()):
        node.text(f"{cause} ")


def _is_long(recap: Recap, rows: int) -> bool:
    lines = (recap.causes, *([deed.text for deed in line.deeds] for line in recap.rivals))
    lengths = [len(", ".join(line)) for line in lines if line]
    return len(lengths) > rows or max(lengths, default=0) > LETTERS_A_ROW


def _draw_line(row: Node, line: Line, name: str) -> None:
    row.data(seat=line.seat).part("name").text(name)
    for node, (number, deed) in row.part("deeds").repeat(enumerate(line.deeds, 1)):
        _draw_deed(node, deed, "." if number == len(line.deeds) else ",")


def _draw_deed(node: Node, deed: Deed, stop: str) -> None:
    """The market's name is a tag in the colour of its cloth."""
    place = terms.name(deed.market) if deed.market else ""
    before, _place, after = deed.text.rpartition(place) if place else (deed.text, "", "")
    node.part("before").text(f" {before}")
    node.part("where").text(place).data(cloth=deed.market)
    node.part("after").text(f"{after}{stop}")
