"""What each thing on the board means, for whoever taps it."""

from collections import Counter
from collections.abc import Container, Sequence
from typing import NamedTuple

from game_core import nefertiti as rules
from game_core import phrase
from game_core.nefertiti import DEBEN_A_POINT, IDLE_LIMIT, KIND_OF, KINDS, POINTS_A_SEAL, MarketView
from web.app.nefertiti.text import conditions, forecasts, score_items, terms
from web.app.nefertiti.turn.aids import Aid
from web.app.nefertiti.turn.targets import Target
from web.app.shell.i18n import _, all_of, any_of, ngettext

EFFECTS = {
    "scribe": phrase(
        "Scores all your gifts of one kind now, each at its rate plus {strength}. "
        "Then you discard them."
    ),
    "vizier": phrase("Scores {strength} for each kind of gift that you hold."),
    "treasurer": phrase("Takes half of one market’s reserve for you, rounded up."),
    "foreman": phrase("Lets you place two servants this turn, unless the first closes a market."),
    "thief": phrase("Takes one unsealed gift from an open market for you."),
    "merchant": phrase("Swaps one of your gift cards for another player’s card of another kind."),
    "royal_servant": phrase("Makes every other player discard one card of a kind that you name."),
}
CONDITIONS = {
    rules.Cause.CROWD: phrase("Every servant here counts. Each player is one colour."),
    rules.Cause.TOTAL: phrase("Add up the numbers of all spaces on which a servant stands."),
    rules.Cause.CONNECTED: phrase(
        "The servants must form one group, whoever owns them. Touching at a corner is not enough."
    ),
    rules.Cause.LINE: phrase(
        "The servants must stand side by side without a gap, whoever owns them."
    ),
    rules.Cause.DICE: phrase(
        "Whoever places a servant here rolls. Only bids on which a servant stands count."
    ),
}
MARKS = {
    "red": phrase("Red space: as the highest bid, it buys only one gift."),
    "purple": phrase("Purple space: as the highest bid, it buys one unsealed gift more."),
    "coin": phrase("Coin space: placing a servant there brings 1 deben from the reserve."),
}


class Line(NamedTuple):
    text: str
    picture: str | None = None
    figure: str = ""


class Explanation(NamedTuple):
    title: str
    picture: str
    lines: Sequence[Line]


def explain(target: Target, view: rules.View, names: Sequence[str]) -> Explanation:
    markets = {market.name: market for market in view.markets}
    match target:
        case ("space", str(market), int(row), int(column)):
            return _space(markets[market], (row, column), names)
        case ("market" | "condition", str(market)):
            return _market(markets[market], view)
        case ("reserve", str(market)):
            return _reserve(markets[market])
        case ("gift", str(market), int(slot)) if card := markets[market].gifts[slot]:
            return _gift(card, view, names, sealed=markets[market].sealed and slot == 0)
        case ("kind", str(kind)):
            return _gift(kind, view, names)
        case ("holding", int(seat), str(kind)):
            return _holding(kind, seat, view, names)
        case ("character", str(character)):
            return _character(character, view)
        case ("player", int(seat)):
            return _player(seat, view, names[seat])
        case ("deben", int(seat)):
            lines = [_deben(), _open_bids(view.players[seat])]
            return Explanation(_("Deben"), "gold", lines)
        case ("score", int(seat)):
            return _score(seat, view, names[seat])
        case ("seals", *_):
            supply = Line(_("Left in the supply"), figure=str(view.supply))
            return Explanation(_("Seals"), "seal", [_seal(), supply])
        case ("rates",):
            return Explanation(_("Rates"), "points", [_rates()])
    return _deck(view)


def aided(
    target: Target, view: rules.View, names: Sequence[str], seat: int, aids: Container[Aid]
) -> list[Line]:
    """What the small figures on a gift or a kind mean."""
    match target:
        case ("gift", str(market), int(slot)):
            card = view.market(market).gifts[slot]
        case ("kind", str(card)) | ("holding", _, str(card)):
            pass
        case _:
            card = None
    lines = []
    if card and Aid.GIFT_VALUES in aids:
        value = rules.gift_value(view, card, seat)
        lines.append(Line(forecasts.gift_value(value, names), "points"))
    if card and Aid.TALLY in aids:
        unseen = view.cards_left_of(KIND_OF[card])
        lines.append(Line(_("Cards of this kind still in the deck"), "deck", str(unseen)))
    return lines


def effect(character: str, view: rules.View) -> str:
    """With the strengths still on offer, or else with those that there were."""
    cards = [card for card in view.characters if card.name == character] or [
        card for card in view.edition.characters if card.name == character
    ]
    strengths = sorted({card.strength for card in cards}, reverse=True)
    return _(EFFECTS[character], strength=any_of(map(str, strengths)))


def status(market: MarketView, view: rules.View) -> str:
    if market.is_open:
        return _("Open")
    if view.closing and view.closing.market == market.name:
        return _("Being settled")
    return _("Opens next") if view.waiting == market.name else _("Closed for good")


def _space(market: MarketView, position: tuple[int, int], names: Sequence[str]) -> Explanation:
    space = market.stall.spaces[position]
    lines = [
        Line(_("A servant of {name} stands here.", name=names[servant.seat]))
        for servant in market.servants
        if servant.space == space
    ]
    lines += _marks({space.colour, "coin" if space.coin else None})
    title = _("Bid {bid} in {market}", bid=space.bid, market=terms.name(market.name))
    return Explanation(title, "servant", [*lines, *_settlement()])


def _market(market: MarketView, view: rules.View) -> Explanation:
    closes, spaces = market.stall.closes, market.stall.spaces.values()
    rule = conditions.sentence(closes) + " " + _(CONDITIONS[closes.rule])
    lines = [
        Line(rule, figure=conditions.progress(market.progress) if market.is_open else ""),
        Line(_("It also closes when it is full, or when a player with no servant left names it.")),
        *_settlement(),
        *_marks({space.colour for space in spaces} | {"coin" for space in spaces if space.coin}),
    ]
    title = f"{terms.name(market.name)} · {status(market, view)}"
    return Explanation(title, conditions.picture(closes), lines)


def _settlement() -> list[Line]:
    highest = _(
        "At the closing, the highest bid must be paid and buys the sealed gift or two others. "
        "Who cannot pay gives up a gift."
    )
    lower = _("Each lower bid may buy one gift, or take half of the reserve.")
    return [Line(highest, "seal"), Line(lower, "gold")]


def _marks(marks: set[str | None]) -> list[Line]:
    return [Line(_(text), f"mark-{mark}") for mark, text in MARKS.items() if mark in marks]


def _reserve(market: MarketView) -> Explanation:
    text = _(
        "Bids are paid into the reserve. A lower bid may take half of it, rounded up. "
        "The first servant in a market gets 1 deben from it."
    )
    lines = [Line(terms.name(market.name), figure=str(market.reserve)), Line(text)]
    return Explanation(_("Reserve"), "gold", lines)


def _gift(card: str, view: rules.View, names: Sequence[str], sealed: bool = False) -> Explanation:
    rate = view.rates[KINDS.index(KIND_OF[card])]
    columns = (_("One holder"), _("Two holders"), _("Three or more holders"))
    lines = [_rates()]
    lines += [Line(column, figure=str(n)) for column, n in zip(columns, rate.points, strict=True)]
    if rate.holders:
        holders = all_of(names[seat] for seat in rate.holders)
        lines.append(Line(_("Now held by {names}", names=holders), "points", str(rate.each)))
    if rate.kind == "senet":
        lines.append(Line(_("A double senet is one card that counts twice."), "double_senet"))
    if sealed:
        lines.append(_seal())
    return Explanation(terms.name(card), card, lines)


def _holding(kind: str, seat: int, view: rules.View, names: Sequence[str]) -> Explanation:
    title, picture, lines = _gift(kind, view, names)
    cards = Counter(card for card in view.players[seat].gifts if KIND_OF[card] == kind)
    holder = _("{label}:", label=names[seat])
    held = [Line(f"{holder} {n} × {terms.name(card)}", card) for card, n in cards.items()]
    return Explanation(title, picture, [*held, *lines])


def _character(character: str, view: rules.View) -> Explanation:
    left = sum(card.name == character for card in view.characters)
    lines = [
        Line(effect(character, view)),
        Line(_("Before you place a servant, you may hire one character for a seal."), "seal"),
        Line(_("Still on offer"), figure=str(left)),
    ]
    return Explanation(terms.name(character), character, lines)


def _player(seat: int, view: rules.View, name: str) -> Explanation:
    player = view.players[seat]
    lines = [Line(_("Servants in hand"), figure=str(player.servants))]
    for bid in player.bids:
        market = terms.name(bid.market)
        text = _("Highest bid in {market}", market=market) if bid.highest else market
        lines.append(Line(text, figure=str(bid.space.bid)))
    lines.append(_open_bids(player))
    if view.closing and view.turn == seat:
        lines.append(Line(_("The ankh marks who closed the market."), "ankh"))
    return Explanation(name, "servant", lines)


def _score(seat: int, view: rules.View, name: str) -> Explanation:
    lines = [
        Line(
            _("{label}:", label=item.title) + f" {item.how}" if item.how else item.title,
            item.piece,
            str(item.points),
        )
        for item in score_items.of(view.players[seat])
        if item.points or item.how
    ]
    total = Line(_("If the game ended now"), figure=str(view.players[seat].score.total))
    return Explanation(_("Points of {name}", name=name), "points", [*lines, total])


def _deck(view: rules.View) -> Explanation:
    lines = [
        Line(_("A market that opens fills its empty slots from the deck.")),
        Line(
            _(
                "Akhenaten is among the last five cards. Once he is drawn no market opens again, "
                "and the game ends when the last one has closed."
            ),
            "akhenaten",
        ),
        Line(_("The same happens when {n} markets in a row sell no gift.", n=IDLE_LIMIT)),
    ]
    return Explanation(cards_left(view), "deck", lines)


def cards_left(view: rules.View) -> str:
    return ngettext("{n} card left", "{n} cards left", view.cards_left)


def _open_bids(player: rules.PlayerView) -> Line:
    return Line(_("Open bids in all"), "servant", str(sum(bid.space.bid for bid in player.bids)))


def _rates() -> Line:
    return Line(_("The fewer players hold a kind, the more each gift of it scores at the end."))


def _seal() -> Line:
    text = _(
        "A seal comes with a market’s first gift. It hires a character, or scores {n} points.",
        n=POINTS_A_SEAL,
    )
    return Line(text, "seal")


def _deben() -> Line:
    return Line(_("Deben pay for bids. At the end, every {n} score a point.", n=DEBEN_A_POINT))
