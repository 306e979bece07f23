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
}
