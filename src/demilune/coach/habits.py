"""The habits of good play. Every mistake that the coach names belongs to one."""

from typing import NamedTuple


class Habit(NamedTuple):
    title: str
    advice: str  # What to do differently, in one sentence.


HABITS = {
    "keep-piles": Habit(
        "Keep your piles",
        "Before you move a pile’s last card, check whether another card still needs to land on it.",
    ),
    "landing-places": Habit(
        "Build before you send home",
        "Before a card goes home, let it take any neighbour that is lying on something you need.",
    ),
    "twins": Habit(
        "Choose between twins",
        "When both twins or both foundations would do, choose the way that frees the more useful card.",
    ),
    "burying": Habit(
        "Don’t bury what you need",
        "Before you build, look at the card you are covering, and at those beneath it.",
    ),
    "give-back": Habit(
        "Take cards back",
        "A foundation’s top card can come back to a pile, as a landing place or on its way to the other.",
    ),
    "work-first": Habit(
        "Finish before you shuffle",
        "Before you shuffle, look under the top cards for every needed card that you can still dig out.",
    ),
    "ready-shuffle": Habit(
        "Get ready for the shuffle",
        "Look at the bottom cards before you shuffle, and clear what they will cover.",
    ),
    "look-ahead": Habit(
        "Look before you leap",
        "Before a move that cannot be taken back, look for one that keeps more ways open.",
    ),
    "take-pairs": Habit(
        "Pair before you deal",
        "Before you deal, look for a pair among the table, the stock’s top card and the waste’s.",
    ),
    "pair-order": Habit(
        "Weigh your pairs",
        "When two pairs show, look at what each leaves on the waste, and at what is still to come.",
    ),
    "read-ahead": Habit(
        "Read down the stock",
        "Before you pair, see which cards will fill the table, and which will be left to go to the waste.",
    ),
    "right-pair": Habit(
        "Choose the pair",
        "Before you pair two cards, check that the other two of their rank can still meet.",
    ),
    "stock-cards": Habit(
        "Choose your stock cards",
        "Look through the stock first, and take a card from it only when you know what it leads to.",
    ),
    "hold-back": Habit(
        "Don’t rush cards home",
        "Before a card goes home, check whether a lower one of the other colour may need to land on it.",
    ),
    "choose-column": Habit(
        "Choose what to uncover",
        "Before you move a run, compare the other cards that you could uncover with the same place.",
    ),
    "reserve-first": Habit(
        "Work on the reserve",
        "Before you fill a place, see whether the reserve’s card could have it, now or in a few moves.",
    ),
    "last-look": Habit(
        "Look again before you stop",
        "When the stock seems spent, try moving part of a run, or a card that changes what comes up.",
    ),
    "in-suit": Habit(
        "Build in suit",
        "A card on another suit blocks the one beneath, so make the moves in suit first.",
    ),
    "keep-gaps": Habit(
        "Make a gap work",
        "Before you fill a gap for good, use it to sort your runs into suits.",
    ),
    "before-deal": Habit(
        "Finish before you deal",
        "A deal covers every column, so first turn over what you can, and join what you can in suit.",
    ),
}
