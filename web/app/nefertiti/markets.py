"""Draws the four markets."""

from game_core.nefertiti.stalls import Space
from game_core.nefertiti.views import MarketView
from web.app.browser.node import Node
from web.app.i18n import _
from web.app.nefertiti import conditions, explanations, sentences, settlement, stall, symbols, terms
from web.app.nefertiti.controls import Controls
from web.app.nefertiti.sitting import Sitting, Stage


def draw(root: Node, sitting: Sitting, controls: Controls) -> None:
    banners, gifts = controls.among("market", "reserve"), controls.among("gift")
    for node, market in root.repeat(sitting.view.markets):
        node.draw(_draw_banner, market, explanations.status(market, sitting.view), banners)
        node.draw(_draw_gifts, market, gifts)
        draw_spaces(node, market, sitting, controls)
        _draw_condition(node, market, sitting, controls)
        _draw_dice(node.part("dice"), market, sitting)
        is_settling = sitting.shows_settlement(market.name)
        node.data(settling=is_settling).part("settlement").show(is_settling)
        if is_settling:
            settlement.draw(node.part("settlement"), sitting.traces[market.name], sitting)
        node.part("akhenaten").show(sitting.traces[market.name].akhenaten and not is_settling)


def draw_spaces(root: Node, market: MarketView, sitting: Sitting, controls: Controls) -> None:
    owners = {servant.space: servant.seat for servant in market.servants}
    last, names = sitting.view.last, sitting.match.names
    for node, space in stall.lay_out(root, market.stall):
        target = ("space", market.name, *space.position)
        owner = owners.get(space)
        is_last = owner is not None and last == (owner, market.name, space)
        node.data(seat=sitting.seat if target in controls.picks else owner, last=is_last)
        name = None if owner is None else names[owner]
        node.draw(_label_space, market.name, market.is_open, space, name)
        controls.offer(node, target)


def _label_space(node: Node, market: str, is_open: bool, space: Space, owner: str | None) -> None:
    if owner is not None:
        state = _("servant of {name}", name=owner)
    else:
        state = _("free") if is_open else _("closed")
    row, column = space.position
    place = _("row {row}, column {column}", row=row + 1, column=column + 1)
    node.aria(label=f"{terms.space(space)}, {state}, {terms.name(market)}, {place}")


def _draw_banner(node: Node, market: MarketView, status: str, controls: Controls) -> None:
    name = terms.name(market.name)
    node.data(market=market.name, shut=not market.is_open).aria(label=name)
    symbols.show(node.part("scene"), market.name)
    node.part("name").text(name)
    node.part("status").text(status).show(not market.is_open)
    controls.mark(node.part("place"), f"{name}, {status}", "market", market.name)
    reserve = _("Reserve of {market}: {n} deben", market=name, n=market.reserve)
    controls.mark(node.part("reserve"), reserve, "reserve", market.name)
    node.part("deben").text(market.reserve)


def _draw_gifts(root: Node, market: MarketView, controls: Controls) -> None:
    for node, (slot, card) in root.part("gifts").repeat(enumerate(market.gifts)):
        is_sealed = market.sealed and slot == 0
        label = terms.name(card) if card else _("Empty slot")
        if is_sealed:
            label = _("{gift} with a seal", gift=label)
        controls.mark(node, label, "gift", market.name, slot).data(card=card, sealed=is_sealed)
        symbols.show(node.part("picture"), card or "ankh")


def _draw_condition(node: Node, market: MarketView, sitting: Sitting, controls: Controls) -> None:
    closed = sitting.traces[market.name].closed
    if closed and sitting.shows_settlement(market.name):
        picture, rule, progress = "ankh", _(sentences.CAUSES[closed.cause]), ""
    else:
        picture = conditions.picture(market.stall.closes)
        rule = conditions.sentence(market.stall.closes)
        progress = conditions.progress(market.progress) if market.is_open else ""
    symbols.show(node.part("rule-picture"), picture)
    node.part("rule").text(rule)
    node.part("progress").text(progress)
    condition = node.part("condition").style(near=conditions.nearness(market.progress))
    controls.mark(condition, f"{rule} {progress}", "condition", market.name)


def _draw_dice(root: Node, market: MarketView, sitting: Sitting) -> None:
    roll, last = sitting.traces[market.name].roll, sitting.view.last
    faces = [f"die-{face}" for face in roll.dice] if roll else []
    if sitting.stage is Stage.ROLL and last and last.market == market.name:
        faces = ["rule-dice"] * market.stall.closes.number
    for die, face in (
        root.show(bool(faces)).data(rolling=roll in sitting.match.latest).repeat(faces)
    ):
        symbols.show(die.part("face"), face)
    root.aria(label=sentences.describe(roll, sitting.match.names) if roll else _("Dice"))
