"""The facts of a game, from the rules and the solvers alone. No checker knows the coach."""

import random
from functools import cache, cached_property

from demilune.records.record import positions, rules_of
from demilune.rules.cards import Card
from demilune.rules.line import along, wins
from demilune.rules.notation import read_move
from demilune.rules.position import DEAL, PAIR, SHUFFLE, Role
from demilune.solver.crescent.planner import play_carefully
from demilune.solver.registry import player_wins, search, searcher_of
from demilune.solver.search import Budget

EFFORT = 8  # In seconds' worth of states. It is several times what the coach spends.
MOST_POSITIONS = 30_000
ROUNDS = 40, 160, 800  # Simulated games, for as long as a lead has not shown.


def among(card, cards):
    """By id, since twins are equal."""
    return any(card.id == each.id for each in cards)


@cache
def verdict(rules, position):
    return search(rules, position, Budget(states=EFFORT * searcher_of(rules).pace)).verdict


def reachable(rules, start):
    """Every position that legal moves lead to, or None if there are too many."""
    seen, waiting = {start}, [start]
    for position in waiting:
        waiting += (fresh := {rules.apply(position, move) for move in rules.legal(position)} - seen)
        seen |= fresh
        if len(seen) > MOST_POSITIONS:
            return None
    return seen


class Replay:
    def __init__(self, rules, passed, moves):
        self.rules, self.positions, self.moves, self.now = rules, passed, moves, passed[-1]

    @staticmethod
    def of(record):
        rules = rules_of(record)
        return Replay(rules, [*positions(record)], [read_move(rules, move) for move in record.moves])

    def then(self, line):
        return Replay(
            self.rules, [*self.positions[:-1], *along(self.rules, self.now, line)], [*self.moves, *line]
        )

    def until(self, count):
        assert 0 <= count <= len(self.moves)
        return Replay(self.rules, self.positions[: count + 1], self.moves[:count])

    @cached_property
    def unseen(self):
        down = self.rules.face_down
        shown = {
            c.id for p in self.positions for at, cards in enumerate(p.piles) for c in cards[down(p, at) :]
        }
        return [card for cards in self.now.piles for card in cards if card.id not in shown]

    @property
    def has_secrets(self):
        return len(self.unseen) > 1

    @property
    def home(self):
        return sum(len(self.now.piles[pile]) for pile in self.rules.piles_of(Role.FOUNDATION))

    def is_won_by(self, line):
        return wins(self.rules, self.now, line)

    def can_be_won(self):
        return verdict(self.rules, self.now) == "winnable"

    def is_lost(self):
        """By a proof, here or in any position on the way."""
        if (here := verdict(self.rules, self.now)) != "unknown":
            return here == "unwinnable"
        if everything := reachable(self.rules, self.now):
            return not any(map(self.rules.won, everything))
        return any(verdict(self.rules, position) == "unwinnable" for position in self.positions[-2::-1][:12])

    def scores(self, line, seeds):
        """Fresh simulated games after this line, each with the unseen cards shuffled in its own way."""
        for seed in seeds:
            faces = random.Random(f"claims {seed}").sample(self.unseen, len(self.unseen))
            new = {card.id: Card(face, card.id) for card, face in zip(self.unseen, faces, strict=True)}
            piles = tuple(tuple(new.get(card.id, card) for card in cards) for cards in self.now.piles)
            *_, start = along(self.rules, self.now._replace(piles=piles), line)
            yield _played_out(self.rules, start, 70_000 + seed)

    def lead(self, first, second, games):
        return (sum(self.scores(second, range(games))) - sum(self.scores(first, range(games)))) / games

    def prefers(self, second, first):
        """Whether the second line is the better."""
        if self.is_exact():
            return self.then(second).can_be_won() and not self.then(first).can_be_won()
        return any(self.lead(first, second, games) > 0 for games in ROUNDS)

    def is_exact(self):
        return not self.has_secrets and self.rules.name not in ("crescent", "spider")


def _played_out(rules, position, seed):
    if rules.won(position):
        return 1
    if rules.name == "crescent":
        left = play_carefully(rules, position, seed).left
        return -left / 96 if left else 1
    if rules.joiner != PAIR:
        return player_wins(rules, position, seed)
    while legal := rules.legal(position):
        pairs = [move for move in legal if move != DEAL]
        from_waste = [move for move in pairs if rules.piles[move.target].role == Role.WASTE]
        position = rules.apply(position, (from_waste or pairs or legal)[0])
    return rules.won(position) - sum(map(len, position.piles)) / 20


class Moment:
    """One move of a game, and what follows it."""

    def __init__(self, game, at):
        self.game, self.at, self.rules, self.move = game, at, game.rules, game.moves[at]
        self.positions, self.end = game.positions[at : at + 2], game.now
        self.before, self.after = (position.piles for position in self.positions)
        self.later = list(zip(game.moves[at + 1 :], game.positions[at + 1 :], strict=False))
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
