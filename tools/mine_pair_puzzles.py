"""Mine the puzzles of open Criss Cross: `python -m tools.mine_pair_puzzles`.

Each is a small deal that can be won, and that a player who always pairs loses. Every run writes the same
list. `difficulty` orders it by size, then by the count of natural moves that lose, and then by luck.
"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import count, islice
from pathlib import Path

import demilune.dealing
from demilune.coach.pairs.player import haste, steady_moves
from demilune.dealing.puzzles import Puzzle, write_puzzles
from demilune.games import find_game
from demilune.games.criss_cross import STOCK, TABLE, WASTE
from demilune.rules.line import along
from demilune.rules.notation import write_move
from demilune.rules.position import Move, Position
from demilune.rules.shuffle import shuffled
from demilune.solver.registry import search
from demilune.solver.search import Budget

GAME, OPTIONS = "criss-cross", {"open": True}
RULES = find_game(GAME, OPTIONS)
EACH = 100
# Each size, and the most `luck` that it may allow. Twelve cards hold too few traps to rule luck out.
SIZES = {12: Fraction(1, 2), 20: Fraction(), 32: Fraction()}
FIRST_DEAL = 1_000_000
MOST_IN_WASTE = 5  # As many as the table shows. Twelve cards hold no trap with fewer than three there.
MOST_ALIKE = 34  # Of one size, with the same trick and the same luck. Otherwise one trick would solve all.


def small_deal(size: int, number: int) -> Position:
    """The first pairs to turn up in one deal, in the order of another."""
    single: dict[str, str] = {}
    paired: list[str] = []
    for card in shuffled(RULES.pack(), FIRST_DEAL + 2 * number):
        if card[0] in single:
            paired += card, single.pop(card[0])
        else:
            single[card[0]] = card
    cards = shuffled(paired[:size], FIRST_DEAL + 2 * number + 1)
    table, waste = len(TABLE), len(TABLE) + number % (MOST_IN_WASTE + 1)
    return RULES.start([*([card] for card in cards[:table]), cards[waste:], cards[table:waste]])


def pattern(position: Position) -> tuple[object, ...]:
    """The same for two positions that differ only in their ranks' names, or in the table's order."""
    later = [card.rank for card in (*position.piles[STOCK], *position.piles[WASTE])]
    table = (position.piles[pile][0].rank for pile in TABLE)
    met = sorted(later.index(rank) if rank in later else -1 for rank in table)
    return len(position.piles[WASTE]), *met, *map(later.index, later)


def can_be_won(position: Position) -> bool:
    return search(RULES, position, Budget()).verdict == "winnable"


def always_pairing_wins(position: Position) -> bool:
    while moves := steady_moves(RULES, position):
        position = RULES.apply(position, moves[0])
    return RULES.won(position)


def luck(position: Position) -> Fraction:
    """How often always pairing wins if it chooses at random, though the waste's card still comes first."""
    if not (moves := steady_moves(RULES, position)):
        return Fraction(RULES.won(position))
    natural = [move for move in moves if haste(RULES, move) == haste(RULES, moves[0])]
    return sum((luck(RULES.apply(position, move)) for move in natural), Fraction()) / len(natural)


def steadiest_win(position: Position) -> list[Move]:
    """It leaves the natural move only where that loses."""
    line: list[Move] = []
    while moves := steady_moves(RULES, position):
        line.append(next(move for move in moves if can_be_won(RULES.apply(position, move))))
        position = RULES.apply(position, line[-1])
    return line


def written(line: list[Move]) -> str:
    return " ".join(write_move(RULES, move) for move in line)


def mined(size: int) -> Iterator[Puzzle]:
    patterns, alike = set(), Counter[object]()
    for number in count(1):
        start = small_deal(size, number)
        if always_pairing_wins(start) or not can_be_won(start) or pattern(start) in patterns:
            continue
        patterns.add(pattern(start))
        if (chance := luck(start)) > SIZES[size]:
            continue
        line = steadiest_win(start)
        options = [steady_moves(RULES, position) for position in along(RULES, start, tuple(line))]
        traps = [at for at, move in enumerate(line) if move != options[at][0]]
        choices = [at for at, moves in enumerate(options) if len(moves) > 1]
        alike[trick := (choices.index(traps[0]), line[traps[0]].kind, chance)] += 1
        if alike[trick] <= MOST_ALIKE:
            natural = [*line[: traps[0]], options[traps[0]][0]]
            piles = zip(RULES.piles, start.piles, strict=True)
            yield Puzzle(
                "read-ahead",
                OPTIONS,
                {pile.name: " ".join(cards) for pile, cards in piles if cards},
                written(line),
                written(natural),
                difficulty=100 * size + 2 * len(traps) + (chance < Fraction(1, 2)),
            )


def main() -> None:
    puzzles = [puzzle for size in SIZES for puzzle in islice(mined(size), EACH)]
    path = Path(demilune.dealing.__file__).parent / "puzzles" / f"{GAME}.jsonl"
    path.write_text(write_puzzles(sorted(puzzles, key=lambda it: it.difficulty)), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
