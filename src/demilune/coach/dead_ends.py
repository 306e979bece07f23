"""Whether only pointless moves remain. True is a proof that the game is lost; False proves nothing."""

from demilune.coach.history import History
from demilune.coach.steps import face_up, in_play
from demilune.rules.position import Position, Role

MOST_POSITIONS = 1500  # A dead end that takes more to prove goes unannounced.


def by_every_move(history: History) -> bool:
    """Try every move, for one that wins, turns a card up, clears or pairs one, or sends one home."""
    rules, start = history.rules, history.now
    table, showing = rules.piles_of(Role.TABLEAU) + rules.piles_of(Role.RESERVE), face_up(rules, start)

    def gains(position: Position) -> bool:
        cleared = sum(len(start.piles[pile]) - len(position.piles[pile]) for pile in table)
        gone = in_play(rules, start) - in_play(rules, position)
        return rules.won(position) or max(cleared, gone) > 0 or bool(face_up(rules, position) - showing)

    seen, waiting = {start}, [start]
    for before in waiting:
        if gains(before) or len(seen) > MOST_POSITIONS:
            return False
        fresh = [after for move in rules.legal(before) if (after := rules.apply(before, move)) not in seen]
        seen.update(fresh)
        waiting += fresh
    return True
