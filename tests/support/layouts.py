"""Small examples for the games in which every card must be somewhere."""

from collections import Counter

from demilune import Record, replay
from demilune.engine.view import view
from demilune.games import find_game


def laid(game, spare, options=None, **piles):
    """A typed-in game. The cards that no pile names go beneath those of the `spare` pile."""
    layout = {name: cards.split() for name, cards in piles.items()}
    named = Counter(card for cards in layout.values() for card in cards)
    rest = sorted((Counter(find_game(game, options or {}).pack()) - named).elements())
    layout[spare] = rest + layout.get(spare, [])
    return Record.from_dict({"game": game, "options": options, "layout": layout})


def holds(record, *piles):
    layout = replay(record).layout
    return [" ".join(layout[pile]) for pile in piles]


def face_down(record):
    """How many cards the table hides in each pile that hides any."""
    counts = {pile["name"]: sum(card is None for _, card in pile["cards"]) for pile in view(record)["piles"]}
    return {name: count for name, count in counts.items() if count}


def tap(record, card):
    """The move that a tap on this card makes, if any."""
    shown = view(record)
    [id] = [id for pile in shown["piles"] for id, face in pile["cards"][-pile["liftable"] :] if face == card]
    return shown["taps"].get(str(id))


def run(suit, ranks):
    return " ".join(rank + suit for rank in ranks)
