"""Crescent's review. A mistake is a cliff, where one move cost the chances, or a slide over many."""

from collections.abc import Iterator
from itertools import combinations, pairwise

from demilune.coach.chances import MEANING, odds, percent
from demilune.coach.history import reversible
from demilune.coach.par import against_par
from demilune.coach.review.causes import agreed_cause, needed_for
from demilune.coach.review.reviewer import Chances, Findings, Lapse, Reviewer
from demilune.coach.simple.lookahead import at_home
from demilune.coach.thinker import DEEPEST, QUICK, Thinker
from demilune.games.crescent import FOUNDATIONS, PILES
from demilune.rules.cards import Card
from demilune.rules.line import Line, along, end_of
from demilune.rules.position import SHUFFLE, Move, Position
from demilune.solver.crescent.planner import tidied

FALL = 0.15  # The least fall in the graph that is looked into.
COST = 0.28  # The least cost that is named. Each figure is good to about 9 points, so this keeps 15 true.
LONG = 4  # Moves.
MOST_CLIFFS, MOST_LINES = 3, 8
CHECK = 1  # The sitting that checks a fall, since the graph's own figures were picked for being extreme.

Point = tuple[int, float]  # A count of moves, and the chances there.


class CrescentReviewer(Reviewer):
    meaning = MEANING
    most_measured = 18

    def chances(self, count: int) -> float:
        return odds(self.rules, self.history.positions[count]).chances

    def findings(self, chances: Chances) -> Findings:
        points = [(count, value) for count, value in enumerate(chances) if value is not None]
        if self.rules.won(self.history.now):
            return Findings(self._par(), moments=list(_moments(points)))
        thinker = Thinker(self.history, DEEPEST + QUICK, self.abandoned)
        falls = [(a[1] - b[1], a) for a, b in pairwise(points) if b[0] - a[0] == 1 and a[1] - b[1] >= FALL]
        cliffs = (self._cliff(*point) for _, point in sorted(falls, reverse=True)[:MOST_CLIFFS])
        lapses = [lapse for lapse in cliffs if lapse]
        end = len(self.history.moves)
        way_on = [*self._wins(end), thinker.search(self.history.now, QUICK).line][0]
        if not lapses and (slide := self._slide(points, None if way_on else thinker)):
            lapses.append(slide)
        found = Findings([f"You had {at_home(self.rules, self.history.now)} of 104 cards home."], lapses)
        if way_on:
            found.summary.append(
                f"A win was still there when you stopped, with chances of {percent(points[-1][1])}."
            )
            found.moments.append((end, self._way_on(way_on[0])))
        if not lapses:
            found.summary.append("We found no move that cost you much.")
        return found

    def _way_on(self, move: Move) -> str:
        if move == SHUFFLE:
            return "One way on was to shuffle."
        card, goal = self.history.now.piles[move.source][-1].printed, self.rules.piles[move.target].label
        if move.source in FOUNDATIONS:
            return f"One way on was to take the {card} back, to {goal}."
        return f"One way on was to move the {card} to {goal}."

    def _wins(self, count: int) -> list[Line]:
        """The careful player's shortest wins from here."""
        position = self.history.positions[count]
        lines = sorted(odds(self.rules, position).wins, key=len)[:MOST_LINES]
        return [tidied(self.rules, position, line) for line in lines]

    def _checked(self, position: Position) -> float:
        return odds(self.rules, position, CHECK).chances

    def _cliff(self, count: int, before: float) -> Lapse | None:
        position, played = self.history.positions[count], self.history.moves[count]
        if reversible(self.rules, position, played):
            return None
        if before - (after := self._checked(self.history.positions[count + 1])) < FALL:
            return None
        if not (told := agreed_cause(self.rules, position, played, self._wins(count))):
            return None
        cause, line = told
        for better in dict.fromkeys([needed_for(line, cause.key), _to_shuffle(line, cause.key)]):
            if (instead := self._checked(end_of(self.rules, position, better))) - after >= COST:
                stayed = self._stayed(cause.freed, count + 1) if cause.freed else ""
                ids = tuple(card.id for card in (*cause.cards, *[cause.freed] * bool(stayed)) if card)
                words = cause.habit, cause.why + stayed, cause.instead
                return Lapse(count + 1, count + 1, better, *words, after, instead, ids, cause.piles)
        return None

    def _stayed(self, card: Card, count: int) -> str:
        """What became of the card that better play frees, if it was long covered in the real game."""
        for later, position in enumerate(self.history.positions[count:], count):
            if not any(each.id == card.id for cards in position.piles[:16] for each in cards[:-1]):
                return (
                    f" The {card.printed} stayed covered until move {later}." if later > count + LONG else ""
                )
        return f" The {card.printed} stayed covered to the end."

    def _slide(self, points: list[Point], thinker: Thinker | None) -> Lapse | None:
        """The stretch in which most was lost, against a win's play over the same shuffles."""
        moves, positions = self.history.moves, self.history.positions
        spans = [(a, b) for a, b in combinations(points, 2) if moves[a[0] : b[0] - 1].count(SHUFFLE) <= 1]
        if not spans:
            return None
        (start, high), (end, low) = max(
            spans, key=lambda it: it[0][1] - it[1][1] - 0.002 * (it[1][0] - it[0][0])
        )
        if high - low >= FALL:
            # The chances come from the caller, and may have no win behind them.
            lines = self._wins(start) or [()]
        else:
            if not thinker:
                return None
            # The careful player never had much hope, so it takes the solver to show a better way.
            start = end = max([0, *(count for count, value in points if value)])
            lines = self._wins(start) or [thinker.search(positions[start], DEEPEST).line]
        parted = self.history.followed(start, lines[0])
        start, line = parted, lines[0][parted - start :]
        played = moves[start : max(end - 1, start)]
        # Each further shuffle may show what the last did not.
        while line and start + len(played) < len(moves):
            played = _to_shuffle(moves[start:], len(played))
            better = _shuffling(line, played.count(SHUFFLE) if played[-1] == SHUFFLE else len(line))
            mine, theirs = positions[start + len(played)], end_of(self.rules, positions[start], better)
            if (instead := self._checked(theirs)) - (after := self._checked(mine)) >= COST:
                words = self._gains(start, played, better)
                return Lapse(start + 1, start + len(played), better, *words, after, instead)
            if after > high:
                break
        return None

    def _gains(self, start: int, played: Line, better: Line) -> tuple[str, str, str]:
        """A slide's habit, what the player's moves achieved, and what the better ones do."""
        mine = self.history.positions[start + len(played)]
        theirs = end_of(self.rules, self.history.positions[start], better)
        home, better_home = at_home(self.rules, mine), at_home(self.rules, theirs)
        span = (
            f"In moves {start + 1} to {start + len(played)}" if len(played) > 1 else f"With move {start + 1}"
        )
        taken = [move for move in better if move.source in FOUNDATIONS]
        result = "wins the game" if self.rules.won(theirs) else f"has {better_home} home at the same point"
        emptied = [pile for pile in PILES if theirs.piles[pile] and not mine.piles[pile]]
        if emptied and sum(map(bool, theirs.piles[:16])) > sum(map(bool, mine.piles[:16])):
            pile = self.rules.piles[emptied[0]].label
            why = f"{span} you emptied {pile}, and reached {home} cards home."
            return "keep-piles", why, f"Better play keeps that pile to build on, and {result}."
        if taken and not any(move.source in FOUNDATIONS for move in played):
            passed = list(along(self.rules, self.history.positions[start], better))
            card, goal = (
                passed[better.index(taken[0])].piles[taken[0].source][-1],
                self.rules.piles[taken[0].target],
            )
            why = f"{span} you took no card back, and reached {home} cards home."
            return (
                "give-back",
                why,
                f"Better play takes the {card.printed} back to {goal.label}, and {result}.",
            )
        why = f"{span} you reached {home} cards home."
        if better_home > home:
            return "work-first", why, f"Better play digs out more, and {result}."
        return "ready-shuffle", why, f"Better play leaves the piles in better order, and {result}."

    def _par(self) -> list[str]:
        used, par = against_par(self.history, self.abandoned)
        return [f"You won. Shuffles used: {used}. Par is {par}, the fewest with which we have won this deal."]


def _moments(points: list[Point]) -> Iterator[tuple[int, str]]:
    """A win's best play, and its closest call."""
    rises = [((b[1] - a[1]) / (b[0] - a[0]) ** 0.5, a, b) for a, b in pairwise(points) if b[1] - a[1] >= 0.1]
    if rises:
        _, (start, low), (end, high) = max(rises)
        best = (
            f"Your best move was move {end}"
            if end - start == 1
            else f"Your best play was moves {start + 1} to {end}"
        )
        yield end, f"{best}, which raised your chances from {percent(low)} to {percent(high)}."
    count, lowest = min(points, key=lambda point: point[1])
    if lowest < 0.9:
        when = f"after move {count}" if count else "at the start"
        yield count, f"Your closest call was {when}, when your chances were {percent(lowest)}."
    else:
        yield count, f"It was never close: your lowest chances were {percent(lowest)}."


def _to_shuffle(line: Line, start: int) -> Line:
    """The line as far as the first shuffle from this place on, or all of it."""
    return line[: line.index(SHUFFLE, start) + 1] if SHUFFLE in line[start:] else line


def _shuffling(line: Line, shuffles: int) -> Line:
    """The line as far as this many shuffles, or all of it."""
    ends = [at for at, move in enumerate(line, 1) if move == SHUFFLE]
    return line[: ends[shuffles - 1]] if shuffles <= len(ends) else line
