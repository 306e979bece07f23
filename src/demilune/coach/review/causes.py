"""Why a Crescent move was worse than a winning line: the first move of that line that it spoiled."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from demilune.games.crescent import FOUNDATIONS, PILES
from demilune.rules.cards import Card
from demilune.rules.game import Game
from demilune.rules.line import Line, along
from demilune.rules.position import CARRY, SHUFFLE, Move, Position


class Cause(NamedTuple):
    habit: str
    why: str
    instead: str
    key: int  # The place in the line of the move that `instead` tells of.
    cards: tuple[Card, ...]
    piles: tuple[int, ...]
    freed: Card | None = None  # The card that that move uncovers.


def agreed_cause(
    rules: Game, position: Position, played: Move, wins: Iterable[Line]
) -> tuple[Cause, Line] | None:
    """What most of the wins agree on is likeliest to be the real cause. It comes with its shortest line."""
    found = ((cause_of(rules, position, played, line), line) for line in wins if line[0] != played)
    told = [(cause, line) for cause, line in found if cause and needed_for(line, cause.key)[0] != played]
    votes = Counter(cause.why for cause, _ in told)
    return max(told, key=lambda it: (votes[it[0].why], -len(needed_for(it[1], it[0].key))), default=None)


def cause_of(rules: Game, position: Position, played: Move, line: Line) -> Cause | None:
    """None if the line can be followed after the played move too, or is spoiled in no plain way."""
    passed = list(along(rules, position, line))
    if played == SHUFFLE:
        return _shuffled_early(rules, passed, line)
    card, now = position.piles[played.source][-1], rules.apply(position, played)
    for key, (move, then) in enumerate(zip(line, passed, strict=False)):
        same = _same_move(move, then, now)
        if same and same.source == same.target >= 0:
            continue  # The player has made this move already.
        if not same or rules.objection(now, same):
            return None if move == SHUFFLE else _spoiled(rules, position, played, card, then, move, key)
        now = rules.apply(now, same)
    return None


def needed_for(line: Line, key: int) -> Line:
    """One move of a line, after just those earlier ones that it depends on."""
    if SHUFFLE in line[: key + 1]:
        return line[: key + 1]
    piles, kept = {line[key].source, line[key].target}, []
    for move in reversed(line[: key + 1]):
        if piles & {move.source, move.target}:
            piles |= {move.source, move.target}
            kept.append(move)
    return tuple(reversed(kept))


def _same_move(move: Move, then: Position, now: Position) -> Move | None:
    """The move of the same card to the same foundation or card, wherever those now lie. None if covered."""
    if move == SHUFFLE:
        return move
    card, host = then.piles[move.source][-1], then.piles[move.target][-1]
    source, target = _pile_of(now, card), move.target if move.target in FOUNDATIONS else _pile_of(now, host)
    cards = [each.id for each in now.piles[source]]
    if source == target and (target in FOUNDATIONS or cards[cards.index(card.id) - 1] == host.id):
        return Move(CARRY, source, source)
    bare = cards[-1] == card.id and (move.target in FOUNDATIONS or now.piles[target][-1].id == host.id)
    return Move(CARRY, source, target) if bare and (target in PILES) == (move.target in PILES) else None


def _pile_of(position: Position, card: Card) -> int:
    return next(at for at, cards in enumerate(position.piles) if any(each.id == card.id for each in cards))


def _spoiled(
    rules: Game,
    before: Position,
    played: Move,
    card: Card,
    then: Position,
    move: Move,
    key: int,
) -> Cause | None:
    """`move` is made in `then` along the line, and can no longer be, since the player moved `card`."""
    mover, host = then.piles[move.source][-1], then.piles[move.target][-1]
    under = then.piles[move.source][-2:-1] if move.source in PILES and mover.id != card.id else ()
    slots = {
        "card": card.printed,
        "mover": mover.printed,
        "host": host.printed,
        "source": rules.piles[played.source].label,
        "target": rules.piles[played.target].label,
        "start": rules.piles[move.source].label,
        "goal": rules.piles[move.target].label,
        "freed": "".join(each.printed for each in under),
    }

    def cause(habit: str, why: str, instead: str, *cards: Card) -> Cause:
        frees = " That frees the {freed}." if under else ""
        words = why.format_map(slots), (instead + frees).format_map(slots)
        return Cause(habit, *words, key, (card, *cards), (played.source, played.target), *under)

    covered = {each.id for each in before.piles[played.target]}
    if host.id == card.id and move.target in PILES and played.target in FOUNDATIONS:
        instead = "Better play keeps the {card} back, and puts the {mover} from {start} on it."
        if len(before.piles[played.source]) == 1:
            why = "Sending the {card} home emptied {source} for good, so the {mover} lost a place to land."
            return cause("keep-piles", why, instead, mover)
        why = "Sending the {card} home from {source} took away a place for the {mover} to land."
        return cause("landing-places", why, instead, mover)
    if played.target in FOUNDATIONS:
        if mover.id == card.id and move.target in FOUNDATIONS:
            why = "You sent the {card} from {source} to {target}, and {goal} needed one too."
            return cause("twins", why, "Better play sends it to {goal}.")
        if mover == card and move.target == played.target:
            why = "You sent home the {card} from {source}, which left its twin without that place."
            return cause("twins", why, "Better play gives {goal} the {card} from {start}.", mover)
        if move.source == played.target and mover.id in covered:
            why = "Sending the {card} home shut in the {mover}, which you could have taken back."
            return cause(
                "give-back", why, "Better play takes the {mover} back, onto the {host} in {goal}.", mover
            )
        return None
    if mover.id in covered and move.source in PILES:
        why = "Putting the {card} on {target} buried the {mover}."
        return cause("burying", why, "Better play moves that {mover} to {goal}.", mover)
    if host.id in covered and move.target in PILES:
        why = "Putting the {card} on {target} covered the {host}, a place for the {mover} to land."
        return cause("burying", why, "Better play puts the {mover} from {start} there.", host, mover)
    if len(before.piles[played.source]) == 1:
        why = "Moving the {card} to {target} emptied {source} for good."
        return cause("keep-piles", why, "Better play keeps that pile, and moves the {mover} to {goal}.")
    return None


def _shuffled_early(rules: Game, passed: list[Position], line: Line) -> Cause | None:
    moves = line[: line.index(SHUFFLE)] if SHUFFLE in line else line
    at_home = {card.id for home in FOUNDATIONS for card in passed[0].piles[home]}
    for key, move in enumerate(moves):
        card = passed[key].piles[move.source][-1]
        if move.target in FOUNDATIONS and card.id not in at_home:
            pile, first = _pile_of(passed[0], card), needed_for(line, key)[0]
            why = f"You shuffled while the {card.printed} in {rules.piles[pile].label} could still go home."
            lifted, goal = passed[0].piles[first.source][-1], rules.piles[first.target].label
            if first.source in FOUNDATIONS:
                instead = f"Better play first takes the {lifted.printed} back, to {goal}."
                return Cause("give-back", why, instead, key, (card,), (pile,))
            instead = f"Better play starts by moving the {lifted.printed} to {goal}."
            return Cause("work-first", why, instead, key, (card,), (pile,))
    if not moves:
        return None
    source, target = rules.piles[moves[0].source].label, rules.piles[moves[0].target].label
    card = passed[0].piles[moves[0].source][-1]
    if moves[0].source in FOUNDATIONS:
        habit, why = "give-back", f"You shuffled without taking the {card.printed} back from {source}."
    else:
        habit, why = (
            "ready-shuffle",
            f"You shuffled while the {card.printed} could still be cleared off {source}.",
        )
    instead = f"Better play moves it to {target} before the shuffle."
    return Cause(habit, why, instead, len(moves) - (SHUFFLE not in line), (card,), (moves[0].source,))
