"""Draws the prompt bar: whose move it is, a tip, what has happened, and the buttons."""

from web.app.browser.dom.node import Node
from web.app.nefertiti.board import symbols
from web.app.nefertiti.recap.recap import Recap, RivalLine
from web.app.nefertiti.text import prompts, tips
from web.app.nefertiti.text.sentences import signed
from web.app.nefertiti.turn.turn import Stage, Turn

# With more or longer lines than this, the recap runs on, which leaves room for more of it.
ROWS, LETTERS_A_ROW = 4, 80


def draw(root: Node, turn: Turn, tip: tips.Tip | None) -> None:
    prompt, recap = prompts.prompt(turn, tip), turn.recap
    # During a choice the recap is only hidden, so that cancelling need not build it anew.
    shows_recap = bool(recap and not (turn.choice.picks or turn.asking))
    root.data(seat=turn.view.to_act, recap=shows_recap, tip=bool(tip))
    root.data(undecided=bool(prompt.main and not prompt.main.ready))
    symbols.show(root.part("servant"), f"servant-{turn.seat}")
    root.part("prompt").text(prompt.sentence)
    root.part("detail").text(prompt.detail)
    root.part("warning").text(prompt.warning)
    root.part("tip").show(bool(tip)).part("text").text(tips.sentence(tip) if tip else "")
    root.part("no-tips").show(bool(tip))
    root.part("recap").show(shows_recap).draw(draw_recap, recap, turn.match.names)
    root.part("open-recap").show(shows_recap)
    root.part("more").show(bool(turn.hint and turn.hint.more))
    root.part("thinking").show(bool(turn.asking)).attr(
        value=turn.asking.progress if turn.asking else 0
    )
    root.part("practise").show(turn.watching and turn.stage is not Stage.OVER)
    root.part("hurry").show(prompt.can_hurry)
    root.part("vary").show(len(turn.choice.variants) > 1)
    # Once a move is complete, the keyboard is best off at the button that confirms it.
    root.part("main").data(focus=bool(turn.choice.move) and "first")
    # Two buttons change their roles, so that the keyboard's focus stays on them.
    for node, button in ((root.part("main"), prompt.main), (root.part("aside"), prompt.aside)):
        action, label, is_ready = button or (None, "", False)
        node.show(bool(button)).text(label).data(do=action).aria(disabled=not is_ready)


def draw_recap(root: Node, recap: Recap | None, names: tuple[str, ...]) -> None:
    """In the prompt bar, and in the sheet that has room for all of it."""
    rivals, reasons, news = (recap.rivals, recap.reasons, recap.news) if recap else ((), "", "")
    lines = list(filter(None, (reasons, news, *(line.text for line in rivals))))
    root.data(long=len(lines) > ROWS or any(len(line) > LETTERS_A_ROW for line in lines))
    for row, line in root.part("rivals").repeat(rivals):
        row.draw(_draw_line, line, names[line.seat])
    own = root.part("own").show(bool(reasons))
    shown = recap if reasons else None
    own.data(seat=shown and shown.seat, loss=bool(shown and shown.points < 0))
    own.part("own-name").text(names[shown.seat] if shown else "")
    own.part("points").text(signed(shown.points) if shown else "")
    own.part("reasons").text(reasons)
    root.part("news").text(news).show(bool(news))


def _draw_line(row: Node, line: RivalLine, name: str) -> None:
    """A market's name is a tag in the colour of its cloth."""
    row.data(seat=line.seat).part("name").text(name)
    for node, (text, market) in row.repeat(line.parts):
        node.text(text).data(cloth=market)
