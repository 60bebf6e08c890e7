"""What the coach says of a move. `explanations.py` holds the condition for each sentence."""

from game_core.errors import Reason, phrase


class Advice(Reason):
    ONLY_MOVE = phrase("There is no other choice.")

    # A bid that leaves the market open
    TOP_BID = phrase("This bid will probably stay the highest.")
    FOR_MONEY = phrase("You will probably be outbid, and then take about {deben} deben.")
    SHARE = phrase("This bid will probably bring about {deben} deben from the reserve.")
    INCOME = phrase("This bid brings you {deben} deben at once.")
    EITHER = phrase(
        "About {percent}% of the time this gets you a gift, otherwise about {deben} deben."
    )
    LITTLE = phrase("This bid is unlikely to bring you a gift.")
    GAMBLE = phrase("A gamble: your {purse} deben do not cover your bid of {bid}.")

    # Closing a market
    CLOSE_ON_TOP = phrase("This closes the market while your bid of {bid} is the highest.")
    CLOSE_FOR_GIFT = phrase("This closes the market, and you will probably get a gift.")
    CLOSE_FOR_MONEY = phrase("This closes the market, and you can expect about {deben} deben.")
    CLOSE_BELOW = phrase("This closes the market at a rival’s bid of {bid}.")
    CLOSE_AT_A_LOSS = phrase("This closes the market, but you cannot pay your bid of {bid}.")

    # The settlement
    BUY = phrase("The worth of your gifts rises by {points}.")
    BUY_SEALED = phrase("The worth of your gifts rises by {points}, and you get a seal.")
    BUY_SPOILS = phrase("Your gifts gain {points}, and your rivals’ lose {rivals}.")
    KEEP_COVER = phrase("A gift would leave too little for your leading bid of {top} elsewhere.")
    SAVE = phrase("Keep your money for later bids: a gift would cost {bid} of your {purse} deben.")
    MONEY_BETTER = phrase("Taking {deben} deben does more for you than a gift for {bid}.")
    TOO_DEAR = phrase("No gift here is worth {bid} deben to you.")
    FORFEIT = phrase("You cannot pay, and giving up {cost} hurts least.")

    # Hiring
    SCRIBE = phrase("The scribe turns {cost} into a safe score of {points}.")
    VIZIER = phrase("The vizier adds {points} to your score.")
    TREASURER = phrase("The treasurer adds {deben} deben to your {purse}.")
    FOREMAN = phrase("The foreman lets you place two servants in a row.")
    THIEF = phrase("The thief gets you {goods} without a bid.")
    MERCHANT = phrase("The merchant gets you {goods} for {cost}.")
    ROYAL_SERVANT = phrase("Your rivals must discard {goods}.")

    # What is added for those who ask
    HOLDS = phrase("The chance that this bid stays the highest is about {percent}%.")
    GIFT_CHANCE = phrase("The chance of a gift is about {percent}%.")
    FORFEIT_RULE = phrase("A highest bid that cannot be paid brings nothing, and costs a gift.")
    BEST_GIFT = phrase("The best gift here would add {points} to your score.")
    AT_ONCE = phrase("The worth of gifts changes: yours by {points:+}, your rivals’ by {rivals:+}.")
    SEAL_SPENT = phrase("It costs a seal, which would score 3 points.")
