"""The rules that a move can break."""

from game_core.errors import Reason, phrase


class Rule(Reason):
    OUT_OF_TURN = phrase("It is another player's move.")
    TURN_DUE = phrase("No market is closing and no roll is due: it is time to place a servant.")
    ROLL_DUE = phrase("After a placement on a dice stall, the dice must be rolled.")
    SETTLEMENT_DUE = phrase("The servants of the closed market must be settled first.")

    NO_SUCH_MARKET = phrase("There is no such market.")
    NO_SERVANT = phrase("A player with no servant in hand names a market to close instead.")
    MARKET_CLOSED = phrase("This market is closed.")
    NO_SUCH_SPACE = phrase("This stall has no such bid space.")
    SPACE_TAKEN = phrase("A servant already stands on this space.")
    WRONG_DICE = phrase("This stall takes a roll of {dice} × 1 to 6.")
    MUST_PLACE = phrase("A player with a servant in hand must place it.")
    NO_SERVANT_THERE = phrase("A player can only close a market where they have a servant.")

    CANNOT_PAY = phrase("Buying takes the whole bid of {bid} deben.")
    HIGHEST_MUST_PAY = phrase("The highest bid must be paid if its owner can.")
    HIGHEST_NO_MONEY = phrase("The highest bid cannot take money.")
    ONLY_HIGHEST_FORFEITS = phrase("Only a highest bid that cannot be paid gives up a gift.")
    MUST_FORFEIT = phrase("A player who cannot pay gives up one of their gift cards.")
    NO_GIFT_THERE = phrase("No gift lies in this slot.")
    ONE_GIFT = phrase("A lower bid buys exactly one gift.")
    RED_CHOICE = phrase("On a red space the highest bid takes exactly one gift.")
    PLAIN_CHOICE = phrase(
        "The highest bid takes the sealed gift, or two unsealed ones as far as they last."
    )
    PURPLE_CHOICE = phrase(
        "On a purple space the highest bid takes the sealed gift and one other, "
        "or three unsealed ones, as far as they last."
    )

    ONE_HIRE = phrase("A player may hire one character a turn, before placing.")
    NO_SEAL = phrase("Hiring a character costs a seal.")
    NOT_ON_OFFER = phrase("This character is not on offer.")
    SCRIBE_NEEDS_GIFTS = phrase("The scribe scores a kind of gift that the player holds.")
    VIZIER_NEEDS_GIFTS = phrase("The vizier needs a player who holds gifts.")
    RESERVE_EMPTY = phrase("The treasurer needs a reserve with money.")
    FOREMAN_NEEDS_TWO = phrase("The foreman needs two servants in hand.")
    THIEF_UNSEALED = phrase("The thief takes an unsealed gift from an open market.")
    MERCHANT_OPPONENT = phrase("The merchant swaps with another player.")
    MERCHANT_CARDS = phrase("The merchant swaps cards that the two players hold.")
    MERCHANT_KINDS = phrase("The merchant swaps cards of different kinds.")
    NO_OTHER_HOLDER = phrase("The royal servant needs another player who holds this kind.")
