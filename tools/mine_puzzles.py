"""Mine Crescent puzzles from simulated players' mistakes: `python -m tools.mine_puzzles SOURCE FIRST LAST`.

It adds to the end of the list, and only puzzles that are new, so every number keeps its position.
"""

import random
import statistics
import sys
from collections import Counter
from collections.abc import Callable, Container, Iterator
from itertools import product, zip_longest
from pathlib import Path

import demilune.dealing
from demilune.coach.crescent.causes import cause_of
from demilune.coach.steps import Played, played
from demilune.dealing.puzzles import Puzzle, Shelf, read_puzzles, write_puzzles
from demilune.games import find_game
from demilune.games.crescent import FOUNDATIONS, PILES, RUNS
from demilune.rules.game import Game
from demilune.rules.line import along
from demilune.rules.notation import write_move
from demilune.rules.position import SHUFFLE, Move, Position
from demilune.solver.crescent.encoding import KERNEL, encode
from demilune.solver.crescent.planner import planned_wins, tidied
from demilune.solver.kernel import run_job
from demilune.solver.registry import search
from demilune.solver.search import Budget
from players.crescent import Style, simple_crescent
from players.playing import Player, play, play_on

GAME = "crescent"
EACH = 40  # A habit with this many puzzles gets no more.
SMALL, FEWEST_CARDS, MOST_CARDS = 4, 9, 28  # A lesson has at least SMALL cards, and fewer than a puzzle.
MOST_MOVES = 36
PROOF = 300_000  # States.
PLAYERS: list[Player] = [simple_crescent, Style(), Style("avoid", "prefer", before_shuffle="uncover")]

Source = Callable[[int], Iterator[Position]]


def cards_left(position: Position) -> int:
    return sum(len(position.piles[pile]) for pile in PILES)


def endings(number: int) -> Iterator[Position]:
    """Late positions of one player's Easy game, each with one shuffle or none."""
    rules, player = find_game(GAME, {"shuffles": 9}), PLAYERS[number % len(PLAYERS)]
    passed = list(along(rules, rules.deal(number), play(rules, number, player)[1]))
    for most in 40, 32, 24, 16:
        for position in [each for each in passed if most - 8 < cards_left(each) <= most][:1]:
            yield from (position._replace(shuffles=shuffles) for shuffles in (0, 1))


def middles(number: int) -> Iterator[Position]:
    """Earlier positions with all but a suit or two sent home, since few endings still have both twins."""
    rules, player = find_game(GAME, {"shuffles": 9}), PLAYERS[number % len(PLAYERS)]
    passed = list(along(rules, rules.deal(number), play(rules, number, player)[1]))
    for position, suits in product(passed[15:60:20], ("C", "D", "H", "S", "CH", "DS")):
        piles = [tuple(card for card in position.piles[pile] if card.suit in suits) for pile in PILES]
        homes = [position.piles[home] if RUNS[home][0].suit in suits else RUNS[home] for home in FOUNDATIONS]
        if sum(map(len, piles)) <= MOST_CARDS:
            yield from (rules.start([*piles, *homes])._replace(shuffles=shuffles) for shuffles in (0, 1))


def scraps(number: int) -> Iterator[Position]:
    """A few suits' last cards, dealt at random. Twins matter here far more often than in a game's end."""
    rules, chance = find_game(GAME, {}), random.Random(number)
    suits = chance.sample("CDHS", chance.randint(2, 3))
    heights = {home: chance.randint(4, 12) if RUNS[home][0].suit in suits else 13 for home in FOUNDATIONS}
    cards = [card for home in FOUNDATIONS for card in RUNS[home][heights[home] :]]
    chance.shuffle(cards)
    used = chance.sample(PILES, chance.randint(4, 9))
    piles = [cards[used.index(pile) :: len(used)] if pile in used else [] for pile in PILES]
    if FEWEST_CARDS <= len(cards) <= MOST_CARDS:
        start = rules.start([*piles, *(RUNS[home][: heights[home]] for home in FOUNDATIONS)])
        yield from (start._replace(shuffles=shuffles) for shuffles in (0, 1))


def slips(rules: Game, start: Position) -> Iterator[tuple[Position, Move]]:
    """Put each player at each point of a win, and see whose next move throws it away."""
    for line in planned_wins(rules, start, range(1)):
        for position, winning in zip(along(rules, start, line), line, strict=False):
            if SMALL <= cards_left(position) <= MOST_CARDS:
                for natural in dict.fromkeys(
                    move for player in PLAYERS for move in player(rules, position)[:1]
                ):
                    after = rules.apply(position, natural)
                    if natural != winning and not after.shuffles and not planned_wins(rules, after, range(1)):
                        yield position, natural


def puzzle_at(rules: Game, position: Position, natural: Move, full: Container[str]) -> Puzzle | None:
    after = rules.apply(position, natural)
    if natural == SHUFFLE and any(move.target in FOUNDATIONS for move in rules.legal(position)):
        return None  # Nobody shuffles with a card that can go straight home.
    wins, habits = [], set[str]()
    for line in (line for seed in range(8) for line in planned_wins(rules, position, range(seed, seed + 1))):
        wins.append(tidied(rules, position, line))
        cause = cause_of(Played.of(rules, position, natural), played(rules, position, wins[-1]))
        # The position must turn on one habit, whichever way it is won.
        if not cause or cause.habit in full or len(habits := habits | {cause.habit}) > 1:
            return None
    if not wins or any(rules.won(play_on(rules, position, player)[0]) for player in PLAYERS):
        return None
    line = min(wins, key=len)
    if len(line) > MOST_MOVES or search(rules, after, Budget(states=PROOF)).verdict != "unwinnable":
        return None
    piles = {rules.piles[at].name: " ".join(position.piles[at]) for at in PILES if position.piles[at]}
    homes = {rules.piles[at].name: len(position.piles[at]) for at in FOUNDATIONS}
    written = " ".join(write_move(rules, move) for move in line), write_move(rules, natural)
    return Puzzle(
        habits.pop(), {"shuffles": position.shuffles}, piles | homes, *written, difficulty(position)
    )


def difficulty(position: Position) -> int:
    return int(statistics.median(run_job(KERNEL, "difficulty", encode(position), n)[0] for n in range(7)))


def mined(source: Source, first: int, last: int, full: Container[str]) -> Iterator[tuple[Puzzle, int]]:
    """Each with its count of cards. A game gives one puzzle of a habit at most, so that none are alike."""
    rules = find_game(GAME, {})
    for number in range(first, last + 1):
        found: dict[str, tuple[Puzzle, int]] = {}
        for position, natural in (slip for start in source(number) for slip in slips(rules, start)):
            if puzzle := puzzle_at(rules, position, natural, full):
                found.setdefault(puzzle.habit, (puzzle, cards_left(position)))
        yield from found.values()


def store(shelf: Shelf, puzzles: list[Puzzle]) -> None:
    path = Path(demilune.dealing.__file__).parent / shelf / f"{GAME}.jsonl"
    path.parent.mkdir(exist_ok=True)
    path.write_text(write_puzzles([*read_puzzles(GAME, shelf), *puzzles]), "utf-8", newline="\n")


def main(source: Source, first: int, last: int) -> None:
    known = [each.layout for each in read_puzzles(GAME)]
    habits: dict[str, list[tuple[Puzzle, int]]] = {}
    had = Counter(each.habit for each in read_puzzles(GAME))
    for puzzle, cards in mined(source, first, last, [habit for habit in had if had[habit] >= EACH]):
        if puzzle.layout not in known:
            habits.setdefault(puzzle.habit, []).append((puzzle, cards))
    lessons, rows = [], []
    for habit, found in habits.items():
        lesson = min(found, key=lambda it: (len(it[0].line.split()), it[0].difficulty))[0]
        usable = [puzzle for puzzle, cards in found if cards >= FEWEST_CARDS and puzzle is not lesson]
        lessons.append(lesson)
        rows.append(sorted(usable[: max(EACH - had[habit], 0)], key=lambda puzzle: puzzle.difficulty))
    puzzles = [puzzle for row in zip_longest(*rows) for puzzle in row if puzzle]
    store("puzzles", puzzles)
    taught = [each.habit for each in read_puzzles(GAME, "lessons")]
    store("lessons", [lesson for lesson in lessons if lesson.habit not in taught])
    print(f"Found { ({habit: len(found) for habit, found in habits.items()}) }.")
    print(f"Kept {dict(Counter(puzzle.habit for puzzle in puzzles))}.")


if __name__ == "__main__":
    main({"endings": endings, "middles": middles, "scraps": scraps}[sys.argv[1]], *map(int, sys.argv[2:4]))
