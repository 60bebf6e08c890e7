"""The four steps of a round: associate, announce, reveal, score."""

from collections.abc import Sequence
from dataclasses import replace

from game_core.errors import IllegalMove, MoveProblem, Reason, phrase
from game_core.game import Move, Standing
from game_core.stella.events import (
    Announced,
    Ended,
    Event,
    Joined,
    Left,
    Marked,
    RoundBegan,
    Scored,
    WordSwitched,
)
from game_core.stella.moves import Join, Leave, Mark, Show, SwitchWord
from game_core.stella.state import (
    FEWEST_RIVALS,
    POSITIONS,
    ROUNDS,
    ROW,
    STARS_TO_WIN,
    Phase,
    Shown,
    State,
    fresh_row,
)
from game_core.stella.views import view

Outcome = tuple[State, tuple[Event, ...]]


class Rule(Reason):
    NOT_STELLA = phrase("This is no move of Stella.")
    FIRST_SCOUT_SWITCHES = phrase("Only the first scout may switch the word.")
    WORD_SETTLED = phrase("The word can be switched once a round, before anyone has marked.")
    ALREADY_MARKED = phrase("Each player marks once a round.")
    MARK_COUNT = phrase("A player marks 1 to 10 pictures.")
    MARK_COUNT_FOR_TWO = phrase("In this round, each of the two marks exactly {count} pictures.")
    MARKED_TWICE = phrase("A picture can be marked only once.")
    NO_SUCH_POSITION = phrase("The pictures lie on positions 0 to 14.")
    NOT_ANNOUNCED = phrase("Marks are shown only once everybody has marked.")
    NOT_THE_SCOUT = phrase("Only the scout may show a mark.")
    ALREADY_SHOWN = phrase("This picture has already been shown.")
    NOT_MARKED = phrase("A scout can only show a picture that they marked.")
    ABSENT = phrase("This player is sitting out.")
    ALREADY_PRESENT = phrase("This player is at the table already.")
    SEATS_SETTLED = phrase("Players come and go between rounds, before anyone has marked.")
    TOO_FEW = phrase("At least 3 players have to stay.")
    NO_GUESTS = phrase("In a game for two, nobody joins or leaves.")


def play(state: State, move: Move) -> Outcome:
    """The next state, and what happened on the way. Raises `IllegalMove`."""
    if state.phase is Phase.SCORED:
        raise IllegalMove(MoveProblem.GAME_OVER)
    if move.seat not in state.seats:
        raise IllegalMove(MoveProblem.NO_SUCH_SEAT, seat=move.seat)
    if move.seat in state.absent and not isinstance(move, Join):
        raise IllegalMove(Rule.ABSENT)
    if state.together and isinstance(move, Join | Leave):
        raise IllegalMove(Rule.NO_GUESTS)
    match move:
        case Join(seat):
            return _join(state, seat)
        case Leave(seat):
            return _leave(state, seat)
        case SwitchWord(seat):
            return _switch_word(state, seat)
        case Mark(seat, positions):
            return _mark(state, seat, positions)
        case Show(seat, position):
            return _show(state, seat, position)
    raise IllegalMove(Rule.NOT_STELLA)


def legal_moves(state: State) -> list[Move]:
    """Every legal move but `Mark`, whose 30,826 ways are validated instead.

    `Join` and `Leave` are the table's business, not a turn, and are not listed either.
    """
    if state.scout is not None:
        return [Show(state.scout, position) for position in sorted(state.unshown(state.scout))]
    return [SwitchWord(state.first)] if state.can_switch else []


def standing(state: State) -> Standing:
    """Who is to act, the totals of the rounds scored so far, and at the end the winners."""
    finished = state.phase is Phase.SCORED
    enough = STARS_TO_WIN if state.together else max(state.totals)
    leaders = tuple(seat for seat in state.seats if state.totals[seat] >= enough)
    return Standing(
        finished=finished,
        to_act=state.unmarked if state.scout is None else (state.scout,),
        scores=state.totals,
        winners=leaders if finished else (),
    )


def _join(state: State, seat: int) -> Outcome:
    if seat not in state.absent:
        raise IllegalMove(Rule.ALREADY_PRESENT)
    if any(state.slates):
        raise IllegalMove(Rule.SEATS_SETTLED)
    totals = list(state.totals)
    totals[seat] = max(totals[seat], min(totals[other] for other in state.present))
    joined = Joined(seat, totals[seat] - state.totals[seat])
    return replace(state, absent=state.absent - {seat}, totals=tuple(totals)), (joined,)


def _leave(state: State, seat: int) -> Outcome:
    if any(state.slates):
        raise IllegalMove(Rule.SEATS_SETTLED)
    if len(state.present) == FEWEST_RIVALS:
        raise IllegalMove(Rule.TOO_FEW)
    first = state.clockwise(seat)[0] if seat == state.first else state.first
    return replace(state, absent=state.absent | {seat}, first=first), (Left(seat, first),)


def _switch_word(state: State, seat: int) -> Outcome:
    if not state.can_switch:
        raise IllegalMove(Rule.WORD_SETTLED)
    if seat != state.first:
        raise IllegalMove(Rule.FIRST_SCOUT_SWITCHES)
    state = replace(state, switched=True)
    return state, (WordSwitched(seat, state.word),)


def _mark(state: State, seat: int, positions: Sequence[int]) -> Outcome:
    slate = frozenset(positions)
    if state.slates[seat]:
        raise IllegalMove(Rule.ALREADY_MARKED)
    if len(positions) not in state.allowed_marks:
        if state.together:
            raise IllegalMove(Rule.MARK_COUNT_FOR_TWO, count=state.allowed_marks.start)
        raise IllegalMove(Rule.MARK_COUNT)
    if len(slate) < len(positions):
        raise IllegalMove(Rule.MARKED_TWICE)
    if not slate.issubset(POSITIONS):
        raise IllegalMove(Rule.NO_SUCH_POSITION)
    state = replace(state, slates=(*state.slates[:seat], slate, *state.slates[seat + 1 :]))
    if state.unmarked:
        return state, (Marked(seat),)
    state = replace(state, phase=Phase.REVEAL, scout=state.first)
    return state, (Marked(seat), Announced(tuple(map(len, state.slates)), state.dark))


def _show(state: State, scout: int, position: int) -> Outcome:
    if state.phase is not Phase.REVEAL:
        raise IllegalMove(Rule.NOT_ANNOUNCED)
    if scout != state.scout:
        raise IllegalMove(Rule.NOT_THE_SCOUT)
    if position not in POSITIONS:
        raise IllegalMove(Rule.NO_SUCH_POSITION)
    if any(shown.position == position for shown in state.shown):
        raise IllegalMove(Rule.ALREADY_SHOWN)
    if position not in state.slates[scout]:
        raise IllegalMove(Rule.NOT_MARKED)

    # The fallen count as matches, but earn nothing, unless the star is their partner's too.
    markers = [seat for seat in state.seats if position in state.slates[seat]]
    others = tuple(seat for seat in markers if seat != scout)
    earning = (seat for seat in markers if state.together or not state.has_fallen(seat))
    shown = Shown(scout, position, others, tuple(earning) if others else (), state.together)
    state = replace(state, shown=(*state.shown, shown))
    state = replace(state, scout=_next_scout(state, scout))
    if state.scout is not None:
        return state, (shown,)
    state, events = _score(state)
    return state, (shown, *events)


def _next_scout(state: State, scout: int) -> int | None:
    """The next clockwise with a mark to show; the last player standing follows themselves."""
    clockwise = state.clockwise(scout)
    able = (seat for seat in clockwise if state.unshown(seat) and not state.has_fallen(seat))
    return next(able, None)


def _score(state: State) -> Outcome:
    totals = (state.totals[seat] + state.stars(seat) - state.penalty(seat) for seat in state.seats)
    state = replace(state, phase=Phase.SCORED, totals=tuple(totals))
    scored = Scored(view(state))
    if state.round == ROUNDS - 1:
        return state, (scored, Ended(standing(state).winners))
    state = _next_round(state)
    fresh = tuple(fresh_row(state.round))
    return state, (scored, RoundBegan(state.round, state.first, state.word, fresh))


def _next_round(state: State) -> State:
    row = fresh_row(state.round + 1)
    return replace(
        state,
        round=state.round + 1,
        phase=Phase.ASSOCIATE,
        first=state.clockwise(state.first)[0],
        pictures=state.pictures[: row.start] + state.pile[:ROW] + state.pictures[row.stop :],
        pile=state.pile[ROW:],
        switched=False,
        slates=(frozenset(),) * len(state.seats),
        shown=(),
    )
