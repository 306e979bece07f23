"""Whether only pointless moves remain. True is a proof that the game is lost; False proves nothing."""

from demilune.coach.history import History
from demilune.coach.knowledge import face_up, knows_stock
from demilune.coach.simple.lookahead import at_home, headway
from demilune.games.building import BuildingGame
from demilune.rules.position import Position, Role
from demilune.solver.crescent.dead_ends import exhausted
from demilune.solver.search import Budget

MOST_POSITIONS = 1500  # A dead end that takes more to prove goes unannounced.
MOST_SUIT_STATES = 100_000  # Likewise in Crescent, where one suit's states are far cheaper.


def in_any_game(history: History) -> bool:
    """Try every move, for one that wins, turns a card up, clears one from the table or sends one home."""
    rules, start = history.rules, history.now
    table, showing = rules.piles_of(Role.TABLEAU) + rules.piles_of(Role.RESERVE), face_up(rules, start)

    def gains(position: Position) -> bool:
        cleared = sum(len(start.piles[pile]) - len(position.piles[pile]) for pile in table)
        homed = at_home(rules, position) - at_home(rules, start)
        return rules.won(position) or cleared > 0 or homed > 0 or bool(face_up(rules, position) - showing)

    seen, waiting = {start}, [start]
    for before in waiting:
        if gains(before) or len(seen) > MOST_POSITIONS:
            return False
        fresh = [after for move in rules.legal(before) if (after := rules.apply(before, move)) not in seen]
        seen.update(fresh)
        waiting += fresh
    return True


def in_columns(history: History) -> bool:
    """No new card can be seen, and no more can be got home."""
    rules, now = history.rules, history.now
    assert isinstance(rules, BuildingGame)
    if rules.starved(now):
        return True
    if rules.won(now) or not knows_stock(history):
        return False
    return headway(history, at_home(rules, now), MOST_POSITIONS).exhausted


def in_crescent(history: History) -> bool:
    rules, now = history.rules, history.now
    if rules.won(now) or now.shuffles:
        return False
    if rules.hides_cards(now):  # The search by suits would peek.
        return in_any_game(history)
    return exhausted(rules, now, Budget(states=MOST_SUIT_STATES))
