"""Draws the four markets."""

from game_core.nefertiti import MARKETS, Closed, GiftValue, MarketView, Placed, Space, gift_value
from web.app.browser.dom.node import Node
from web.app.nefertiti.board import settlement, stall, symbols
from web.app.nefertiti.board.controls import Controls, name_control
from web.app.nefertiti.text import conditions, explanations, labels, sentences, terms
from web.app.nefertiti.turn.aids import Aid
from web.app.nefertiti.turn.market_history import MarketHistory
from web.app.nefertiti.turn.turn import Stage, Turn


def draw(root: Node, turn: Turn, controls: Controls) -> None:
    long = [
        index
        for index, name in enumerate(MARKETS)
        if turn.shows_settlement(name) and settlement.is_long(turn.histories[name])
    ][-1:]
    for node, (index, market) in root.repeat(enumerate(turn.view.markets)):
        # A phone has two columns, and a long settlement takes all of one.
        node.data(long=index in long, covered=(index + 2) % len(MARKETS) in long)
        here, history = controls.at(market.name), turn.histories[market.name]
        is_settling = turn.shows_settlement(market.name)
        node.data(shut=not (market.is_open or is_settling))
        status = explanations.status(market, turn.view)
        node.draw(_draw_banner, market.name, market.is_open, status, here.among("market"))
        node.draw(_draw_reserve, market.name, market.reserve, here.among("reserve"))
        gifts = market.name, market.gifts, market.sealed, _values(market, turn)
        node.draw(_draw_gifts, *gifts, turn.match.names, here.among("gift"))
        draw_spaces(node, market, turn, here)
        node.draw(_draw_condition, market, history.closed if is_settling else None)
        _draw_dice(node.part("dice"), market, turn)
        node.draw(_draw_blinds, is_settling, history.akhenaten and not is_settling)
        settlement.draw(
            node.part("settlement"), history if is_settling else MarketHistory(), turn.match.names
        )


def draw_spaces(root: Node, market: MarketView, turn: Turn, controls: Controls) -> None:
    last, spaces = turn.view.last, controls.among("space")
    root.draw(
        _draw_spaces,
        market,
        last if last and last.market == market.name else None,
        turn.seat if spaces.picks else None,
        turn.match.names,
        spaces,
    )


def _draw_spaces(
    root: Node,
    market: MarketView,
    last: Placed | None,
    chooser: int | None,
    names: tuple[str, ...],
    controls: Controls,
) -> None:
    owners = {servant.space: servant.seat for servant in market.servants}
    for node, space in stall.lay_out(root, market.stall):
        target, owner = ("space", market.name, *space.position), owners.get(space)
        stall.draw_space(node, space, chooser if target in controls.picks else owner)
        name = None if owner is None else names[owner]
        node.draw(_label_space, market.name, market.is_open, space, name)
        controls.offer(node.data(last=last == (owner, market.name, space)), target)


def _label_space(node: Node, market: str, is_open: bool, space: Space, owner: str | None) -> None:
    node.aria(label=labels.space(market, is_open, space, owner))


def _draw_banner(node: Node, market: str, is_open: bool, status: str, controls: Controls) -> None:
    name = terms.name(market)
    node.data(market=market).aria(label=name)
    symbols.show(node.part("scene"), market)
    node.part("name").text(name)
    node.part("status").text(status).show(not is_open)
    controls.mark(node.part("place"), f"{name}, {status}", "market", market)


def _draw_reserve(node: Node, market: str, deben: int, controls: Controls) -> None:
    controls.mark(node.part("reserve"), labels.reserve(market, deben), "reserve", market)
    node.part("deben").text(deben)


def _values(market: MarketView, turn: Turn) -> tuple[GiftValue | None, ...]:
    view = turn.view
    is_on_offer = market.is_open or (view.closing and view.closing.market == market.name)
    is_shown = is_on_offer and Aid.GIFT_VALUES in turn.aids
    return tuple(
        gift_value(view, card, turn.onlooker) if card and is_shown else None
        for card in market.gifts
    )


def _draw_gifts(
    root: Node,
    market: str,
    gifts: tuple[str | None, ...],
    sealed: bool,
    values: tuple[GiftValue | None, ...],
    names: tuple[str, ...],
    controls: Controls,
) -> None:
    for node, (slot, card) in root.part("gifts").repeat(enumerate(gifts)):
        is_sealed = sealed and slot == 0
        label = labels.gift(card, is_sealed, value := values[slot], names)
        target = ("gift", market, slot)
        controls.mark(node, label, *target).data(card=card, sealed=is_sealed)
        node.data(passed_over=bool(card and controls.picks) and target not in controls.picks)
        symbols.show(node.part("picture"), card)
        node.draw(_draw_value, value)


def _draw_value(card: Node, value: GiftValue | None) -> None:
    card.data(valued=bool(value))
    card.part("gain").text(sentences.signed(value.gain) if value else "")
    for node, (seat, points) in card.part("losses").repeat(value.others if value else ()):
        node.data(seat=seat, change=sentences.signed(points))


def _draw_condition(node: Node, market: MarketView, closed: Closed | None) -> None:
    if closed:
        picture, rule, progress = "ankh", sentences.cause(closed.cause), ""
    else:
        picture = conditions.picture(market.stall.closes)
        rule = conditions.sentence(market.stall.closes)
        progress = conditions.progress(market.progress) if market.is_open else ""
    symbols.show(node.part("rule-picture"), picture)
    node.part("rule").text(rule)
    node.part("progress").text(progress)
    condition = node.part("condition").style(near=conditions.nearness(market.progress))
    name_control(condition, f"{rule} {progress}", "condition", market.name)


def _draw_blinds(node: Node, settling: bool, akhenaten: bool) -> None:
    """What can come down over a stall."""
    node.data(settling=settling, akhenaten=akhenaten)
    node.part("settlement").show(settling)
    node.part("akhenaten").show(akhenaten)


def _draw_dice(root: Node, market: MarketView, turn: Turn) -> None:
    roll, last = turn.histories[market.name].roll, turn.view.last
    faces = tuple(f"die-{face}" for face in roll.dice) if roll else ()
    if turn.stage is Stage.ROLL and last and last.market == market.name:
        faces = ("rule-dice",) * market.stall.closes.number
    label = labels.dice(roll, turn.match.names)
    root.draw(_draw_faces, faces, bool(roll) and roll in turn.match.latest, label)


def _draw_faces(root: Node, faces: tuple[str, ...], rolling: bool, label: str) -> None:
    root.show(bool(faces)).data(rolling=rolling).aria(label=label)
    for die, face in root.repeat(faces):
        symbols.show(die, face)
