"""The review of any game: how far the player got, and where a win was last there."""

from functools import cached_property

from demilune.coach.knowledge import unseen
from demilune.coach.review.last_win import Bounds, last_win
from demilune.coach.review.reviewer import Chances, Findings, Reviewer
from demilune.coach.simple.lookahead import at_home
from demilune.rules.line import Line
from demilune.rules.position import PAIR, Position, Role


class HindsightReviewer(Reviewer):
    """It blames no move, since the player may have had no way to know better."""

    effort = 1.1

    @cached_property
    def bounds(self) -> Bounds:
        return last_win(self.history, self.effort, self.abandoned)

    def findings(self, chances: Chances) -> Findings:
        if self.rules.won(self.history.now):
            return Findings([f"You won on move {len(self.history.moves)}."])
        return Findings([self.progress(), self._outcome()], hindsight=self._hindsight())

    def progress(self) -> str:
        now, dealt = self.history.now, cards_in(self.history.positions[0])
        if self.rules.joiner == PAIR:
            return f"You made {(dealt - cards_in(now)) // 2} of {dealt // 2} pairs."
        if self.rules.piles_of(Role.FOUNDATION):
            return f"You had {at_home(self.rules, now)} of {dealt} cards home."
        return f"You stopped before move {len(self.history.positions)}."

    def _outcome(self) -> str:
        end, winnable, lost = len(self.history.moves), self.bounds.winnable, self.bounds.lost
        if winnable == end and unseen(self.history, end):
            return "With hindsight, a win was still there when you stopped."
        if winnable == end:
            return "A win was still there when you stopped."
        if lost == 0:
            return "This deal could never be won, however it was played."
        if lost <= end and unseen(self.history, lost):
            return f"With hindsight, no win was left after move {lost}."
        if lost <= end:
            return f"No win was left after move {lost}."
        return "We found no win from where you stopped, though one may exist."

    def _hindsight(self) -> tuple[int, str, Line] | None:
        count = self.bounds.winnable
        if count < 0:
            return None
        if count == len(self.history.moves):
            says = "Here is a way to win from where you stopped."
        elif self.bounds.lost == count + 1:
            says = f"The last chance of a win was before move {count + 1}."
        else:
            says = f"The latest win that we found starts before move {count + 1}."
        if unseen(self.history, count):
            says += " This is hindsight: it uses cards that you had not seen."
        return count, says, self.bounds.line


def cards_in(position: Position) -> int:
    return sum(map(len, position.piles))
