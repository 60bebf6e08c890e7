"""The reasons for a hint. `explanations.py` holds the condition under which each is given."""

from game_core.errors import Reason, phrase


class Advice(Reason):
    ONLY_MOVE = phrase("There is no other choice.")

    # A bid that leaves the market open
    TOP_BID = phrase("Your bid of {bid} leads and may well hold. It would buy you {goods}.")
    FOR_MONEY = phrase(
        "For now your bid of {bid} leads, for {goods}. Once outbid, you can take half the reserve."
    )
    LOWER_BID = phrase("Behind a bid of {top}, you can expect {goods} for {bid} deben.")
    SHARE = phrase("Behind a bid of {top}, you can expect {goods} from the reserve.")
    INCOME = phrase("As things stand, the gain here is the {deben} deben that you get at once.")
    LEAST_BAD = phrase("As things stand this wins nothing, but no other space promises more.")
    GAMBLE = phrase(
        "A gamble: with {purse} deben you cannot pay {bid}. Unless outbid, you lose {cost}."
    )

    # Closing a market
    CLOSE_ON_TOP = phrase("This closes the market while your bid of {bid} is the highest.")
    CLOSE_BELOW = phrase("This closes the market. Behind a bid of {top}, you can expect {goods}.")
    NAME_MARKET = phrase(
        "Closing this market does most for your lead. Behind a bid of {top}, you can expect "
        "{goods}."
    )
    CLOSE_AT_A_LOSS = phrase(
        "Nothing else is better, but with {purse} deben you cannot pay {bid} and will lose {cost}."
    )

    # The settlement
    BUY = phrase(
        "Nothing else scores more: for {bid} deben, the worth of your gifts rises by {points}."
    )
    BUY_SEALED = phrase(
        "The worth of your gifts rises by {points}, and the seal adds at least 3 points."
    )
    BUY_SPOILS = phrase(
        "The worth of your gifts rises by {points}, and that of your rivals’ falls by {rivals}."
    )
    BUY_TO_LAST = phrase(
        "The worth of your gifts rises by {points}. Another choice scores more now, but this "
        "should do more for your lead in the end."
    )
    KEEP_COVER = phrase(
        "A gift would leave you {left} deben, too few for your leading bid of {top} elsewhere."
    )
    SAVE = phrase(
        "A gift would add up to {points} to your score, but cost {bid} of your {purse} deben. "
        "They will do more in later bids."
    )
    TOO_DEAR = phrase(
        "A gift would add at most {points} to your score: too little for {bid} deben."
    )
    MONEY_BETTER = phrase(
        "Taking {deben} deben beats paying {bid} for a gift that adds at most {points} to your "
        "score."
    )
    FORFEIT = phrase("You cannot pay {bid} deben. Giving up {cost} hurts your lead least.")

    # Hiring
    SCRIBE = phrase("You give up {cost} for a safe score of {points}, in place of {kept} now.")
    VIZIER = phrase("For your kinds of gift the vizier scores {points} points, the seal only 3.")
    TREASURER = phrase("Adding {deben} deben to your {purse} does more for you than the seal.")
    FOREMAN = phrase("{markets} markets have a space worth more than the seal. You can take two.")
    THIEF = phrase(
        "The thief gets you {goods} without a bid. The worth of your gifts rises by {points}."
    )
    MERCHANT = phrase(
        "Giving {cost} for {goods} should help your lead. At once: your gifts {points:+}, "
        "your rivals’ {rivals:+}."
    )
    ROYAL_SERVANT = phrase(
        "Your rivals discard {goods}. At once: your gifts {points:+}, your rivals’ {rivals:+}."
    )
