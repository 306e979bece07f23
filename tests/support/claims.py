"""A message is a claim. Its template picks the check, and its slots are checked against a replay."""

import ast
import inspect

from demilune.rules.position import DEAL, PAIR, SHUFFLE, Role


def check_claim(claims, message, subject):
    for part in sentences(message):
        assert claims[part.template](subject, **part.slots), str(part)


def sentences(message):
    inner = message.slots.get("sentences")
    return [message] if inner is None else [each for part in inner for each in sentences(part)]


def templates_in(*modules):
    calls = (node for module in modules for node in ast.walk(ast.parse(inspect.getsource(module))))
    made = (
        node for node in calls if getattr(getattr(node, "func", None), "id", "") in ("Message", "counted")
    )
    return {text.value for node in made for text in node.args if isinstance(text, ast.Constant)}


def among(card, cards):
    """By id, since twins are equal."""
    return any(card.id == each.id for each in cards)


class Moment:
    """One move of a game, and what follows it."""

    def __init__(self, history, at):
        self.rules, self.move = history.rules, history.moves[at]
        self.before, self.after = history.positions[at].piles, history.positions[at + 1].piles
        self.positions, self.end = history.positions[at : at + 2], history.now
        self.later = list(zip(history.moves[at + 1 :], history.positions[at + 1 :], strict=False))
        self.card = self.before[self.move.source][-self.move.size] if self.move.source >= 0 else None
        self.source, self.target = self.rules.piles[self.move.source], self.rules.piles[self.move.target]
        self.left, self.under = self.after[self.move.source], self.before[self.move.target]

    def index(self, pile):
        return self.rules.piles.index(pile)

    def homing(self):
        return self.card is not None and self.target.role == Role.FOUNDATION

    def raised(self, card):
        showing = [
            at for at in range(len(self.before)) if not self.rules.moves_runs or at != self.rules.stock
        ]
        was_on_top = among(card, [each for at in showing for each in self.before[at][-1:]])
        return among(card, [each for cards in self.after for each in cards[-1:]]) and not was_on_top

    def turns(self, pile, positions=None):
        before, after = positions or self.positions
        return self.rules.face_down(after, self.index(pile)) < self.rules.face_down(before, self.index(pile))

    def destinations(self, card):
        """The piles to which the card goes before the next shuffle."""
        for move, position in self.later:
            if move == SHUFFLE:
                return
            if move != DEAL and among(card, position.piles[move.source][-move.size :]):
                yield self.rules.piles[move.target]

    def goes_home(self, card):
        return any(pile.role == Role.FOUNDATION for pile in self.destinations(card))

    def meets(self, host, card):
        """Whether the card later lands on the host, or pairs with it."""
        for move, position in self.later:
            if move.source >= 0 and position.piles[move.target]:
                ends = position.piles[move.target][-1].id, position.piles[move.source][-move.size].id
                if (host.id, card.id) in ((ends, ends[::-1]) if move.kind == PAIR else (ends,)):
                    return True
        return False

    def next_with(self, pile, card):
        """Whether this is the next card to leave the pile or land on it."""
        move, position = next(step for step in self.later if pile in (step[0].source, step[0].target))
        return position.piles[move.source][-move.size].id == card.id

    def deals_to(self, card):
        """How many deals there are from this move until the card is the next to leave the waste."""
        moves = [self.move, *(move for move, _ in self.later)]
        first = next(at for at, move in enumerate(moves) if move.source == self.rules.waste)
        return self.next_with(self.rules.waste, card) and moves[:first].count(DEAL)
