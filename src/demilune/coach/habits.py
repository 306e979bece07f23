"""The habits of good play. Every mistake that the coach names belongs to one."""

from typing import NamedTuple

from demilune.rules.message import Message


class Habit(NamedTuple):
    title: Message
    advice: Message  # What to do differently, in one sentence.


HABITS = {
    "keep-piles": Habit(
        Message("Keep your piles"),
        Message("Before you move a pile’s last card, check whether another card still needs to land on it."),
    ),
    "run-order": Habit(
        Message("Build runs the right way round"),
        Message("Build a run so that the card which its foundation takes first ends up on top."),
    ),
    "knots": Habit(
        Message("Untie knots"),
        Message(
            "When a card lies over one that its foundation needs first, move it off while you still can."
        ),
    ),
    "landing-places": Habit(
        Message("Build before you send home"),
        Message("Before a card goes home, let it take any neighbour that is lying on something you need."),
    ),
    "twins": Habit(
        Message("Choose between twins"),
        Message(
            "When both twins or both foundations would do, choose the way that frees the more useful card."
        ),
    ),
    "burying": Habit(
        Message("Don’t bury what you need"),
        Message("Before you build, look at the card you are covering, and at those beneath it."),
    ),
    "give-back": Habit(
        Message("Take cards back"),
        Message(
            "A foundation’s top card can come back to a pile, as a landing place or on its way to the other."
        ),
    ),
    "work-first": Habit(
        Message("Finish before you shuffle"),
        Message(
            "Before you shuffle, look under the top cards for every needed card that you can still dig out."
        ),
    ),
    "ready-shuffle": Habit(
        Message("Get ready for the shuffle"),
        Message("Look at the bottom cards before you shuffle, and clear what they will cover."),
    ),
    "look-ahead": Habit(
        Message("Look before you leap"),
        Message("Before a move that cannot be taken back, look for one that keeps more ways open."),
    ),
    "take-pairs": Habit(
        Message("Pair before you deal"),
        Message("Before you deal, look for a pair among the table, the stock’s top card and the waste’s."),
    ),
    "pair-order": Habit(
        Message("Weigh your pairs"),
        Message("When two pairs show, look at what each leaves on the waste, and at what is still to come."),
    ),
    "read-ahead": Habit(
        Message("Read down the stock"),
        Message(
            "Before you pair, see which cards will fill the table, and which will be left to go to the waste."
        ),
    ),
    "right-pair": Habit(
        Message("Choose the pair"),
        Message("Before you pair two cards, check that the other two of their rank can still meet."),
    ),
    "stock-cards": Habit(
        Message("Choose your stock cards"),
        Message("Look through the stock first, and take a card from it only when you know what it leads to."),
    ),
    "hold-back": Habit(
        Message("Don’t rush cards home"),
        Message(
            "Before a card goes home, check whether a lower one of the other colour may need to land on it."
        ),
    ),
    "choose-column": Habit(
        Message("Choose what to uncover"),
        Message("Before you move a run, compare the other cards that you could uncover with the same place."),
    ),
    "reserve-first": Habit(
        Message("Work on the reserve"),
        Message(
            "Before you fill a place, see whether the reserve’s card could have it, now or in a few moves."
        ),
    ),
    "last-look": Habit(
        Message("Look again before you stop"),
        Message(
            "When the stock seems spent, try moving part of a run, or a card that changes what comes up."
        ),
    ),
    "in-suit": Habit(
        Message("Build in suit"),
        Message("A card on another suit blocks the one beneath, so make the moves in suit first."),
    ),
    "keep-gaps": Habit(
        Message("Make a gap work"),
        Message("Before you fill a gap for good, use it to sort your runs into suits."),
    ),
    "before-deal": Habit(
        Message("Finish before you deal"),
        Message(
            "A deal covers every column, so first turn over what you can, and join what you can in suit."
        ),
    ),
}
