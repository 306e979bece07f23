"""Why a Crescent move was worse than a win: the first move of that win which it spoiled."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import islice

from demilune.coach.carrying import better_carry, lesser_carry
from demilune.coach.coaching import SHORT_CURE, Cause
from demilune.coach.crescent.knots import left_tied, tied
from demilune.coach.crescent.player import CAREFUL, careful_wins
from demilune.coach.history import History
from demilune.coach.steps import Played, locate, needed_for, played
from demilune.games.crescent import FOUNDATIONS, PILES
from demilune.rules.cards import Card
from demilune.rules.line import Line
from demilune.rules.message import Message, counted, passage
from demilune.rules.position import CARRY, SHUFFLE, Move, Position

MOST_WINS = 12
Charge = tuple[str, Message, int]  # A habit, what the move did, and the place in the win of what it spoiled.


def likeliest_causes(history: History, count: int, hinted: Line) -> Iterator[Cause]:
    """Those with a short cure first, and among them what most of the wins agree on."""
    before, move = history.until(count), history.moves[count]
    wins = list(islice(careful_wins(before, range(CAREFUL.games)), MOST_WINS))
    if not before.has_secrets and history.rules.won(before.then(hinted).now):
        wins.insert(0, (before.now, hinted))
    unseen = {card.id for card in before.unseen}
    tries = [(Played.of(history.rules, at, move), played(history.rules, at, win)) for at, win in wins]
    causes = [cause for step, win in tries if (cause := cause_of(step, win, unseen))]
    votes = Counter(cause.why for cause in causes)
    causes.sort(key=lambda cause: (-votes[cause.why], len(cause.better)))
    # A trial takes time, so only the shortest of each kind gets one.
    kinds = list(dict.fromkeys((cause.why, cause.far) for cause in causes))
    for kind in [kind for kind in kinds if not kind[1]][:3] + [kind for kind in kinds if kind[1]][:1]:
        yield next(cause for cause in causes if (cause.why, cause.far) == kind)
    plain = {cause.better: cause for step, win in tries if (cause := _plain_cause(step, win, unseen))}
    yield from islice(plain.values(), 2)


def cause_of(step: Played, win: Sequence[Played], unseen: Container[int] = ()) -> Cause | None:
    """None if the step leaves the win alone, spoils it in no plain way, or does so through an unseen card."""
    return next(causes_of(step, win, unseen), None)


def causes_of(step: Played, win: Sequence[Played], unseen: Container[int] = ()) -> Iterator[Cause]:
    """One move may go against several habits. The most telling comes first."""
    for charge in _shuffled_early(step, win) if step.move == SHUFFLE else _spoiled(step, win):
        if not any(card.id in unseen for card in charge[1].naming(Card)):
            yield from filter(None, [_cause(charge, step, win, unseen)])


def _cause(charge: Charge, step: Played, win: Sequence[Played], unseen: Container[int]) -> Cause | None:
    habit, why, key = charge
    whole = needed_for(tuple(each.move for each in win), key)
    better = played(step.rules, step.before, whole)
    if whole[0] == step.move or not _foreseeable(better, unseen):
        return None
    far, aim = len(whole) > SHORT_CURE, better[-1]
    if len(whole) == 1 or aim.move == SHUFFLE:
        purpose = None
    elif far:
        purpose = Message(
            "The reason lies far ahead: {count} moves on, the {card} goes to {pile}.",
            count=len(whole) - 1,
            card=aim.card,
            pile=aim.target,
        )
    else:
        purpose = counted(
            "Next it moves the {card} to {pile}.",
            "Its aim, {count:words} moves on, is to move the {card} to {pile}.",
            len(whole) - 1,
            card=aim.card,
            pile=aim.target,
        )
    # Naming a moved card's twin would confuse.
    moved = [each.card for each in better if each.move != SHUFFLE]
    freed = [card for card in aim.exposed if card.id not in unseen and card not in moved]
    frees = (
        Message("That frees the {card}.", card=freed[0])
        if freed and aim.move.source in PILES and not far
        else None
    )
    return Cause(habit, why, passage(_better_play(better), purpose, frees), whole, far)


def _plain_cause(step: Played, win: Sequence[Played], unseen: Container[int]) -> Cause | None:
    """The win as far as its first move that cannot be taken back, for when no habit fits."""
    key = next(at for at, each in enumerate(win) if not each.way_back)
    line = needed_for(tuple(each.move for each in win), key)
    if step.move in line or not _foreseeable(better := played(step.rules, step.before, line), unseen):
        return None
    if step.move == SHUFFLE:
        why = Message("You shuffled, but there was a better move.")
    else:
        why = lesser_carry(step)
    return Cause("look-ahead", why, _better_play(better), line, len(line) > SHORT_CURE)


def _better_play(steps: Sequence[Played]) -> Message:
    return Message("Better play shuffles now.") if steps[0].move == SHUFFLE else better_carry(steps[0])


def _foreseeable(steps: Sequence[Played], unseen: Container[int]) -> bool:
    return not any(card and card.id in unseen for s in steps if s.move != SHUFFLE for card in (s.card, s.met))


def _spoiled(step: Played, win: Sequence[Played]) -> Iterator[Charge]:
    now = step.after
    for key, later in enumerate(win):
        same = _same_move(later, now)
        if same and same.source == same.target >= 0:
            continue  # The player has made this move already.
        if not same or step.rules.objection(now, same):
            yield from () if later.move == SHUFFLE else ((*harm, key) for harm in _harms(step, later))
            return
        now = step.rules.apply(now, same)


def _same_move(step: Played, now: Position) -> Move | None:
    """The move of the same card to the same foundation or card, wherever those now lie. None if covered."""
    if step.move == SHUFFLE or not step.met:
        return step.move
    source, depth = locate(now, step.card)
    target, covered = (step.move.target, 0) if step.sends_home else locate(now, step.met)
    if source == target and (target in FOUNDATIONS or covered == depth + 1):
        return Move(CARRY, source, source)
    return (
        Move(CARRY, source, target)
        if not depth and not covered and (target in PILES) != step.sends_home
        else None
    )


def _harms(step: Played, later: Played) -> Iterator[tuple[str, Message]]:
    """How a step has made a later move of the win impossible."""
    card, mover, host = step.card, later.card, later.met
    assert host
    slots = {
        "card": card,
        "mover": mover,
        "host": host,
        "source": step.source,
        "target": step.target,
        "home": later.target,
    }
    covered, emptied = (
        {each.id for each in step.before.piles[step.move.target]},
        not step.after.piles[step.move.source],
    )
    if step.sends_home:
        if host.id == card.id and not later.sends_home and emptied:
            yield (
                "keep-piles",
                Message(
                    "Sending the {card} home emptied {source} for good, so the {mover} lost a place to land.",
                    **slots,
                ),
            )
        if host.id == card.id and not later.sends_home:
            yield (
                "landing-places",
                Message(
                    "Sending the {card} home from {source} took away a place for the {mover} to land.",
                    **slots,
                ),
            )
        if mover.id == card.id and later.sends_home:
            yield (
                "twins",
                Message("You sent the {card} from {source} to {target}, and {home} needed one too.", **slots),
            )
        if mover == card and later.target == step.target:
            yield (
                "twins",
                Message(
                    "You sent home the {card} from {source}, which left its twin without that place.", **slots
                ),
            )
        if later.source == step.target and mover.id in covered:
            yield (
                "give-back",
                Message(
                    "Sending the {card} home shut in the {mover}, which you could have taken back.", **slots
                ),
            )
        return
    if mover.id in covered and later.move.source in PILES:
        yield from tied(step, mover)
        yield "burying", Message("Putting the {card} on {target} buried the {mover}.", **slots)
    if host.id in covered and not later.sends_home:
        yield (
            "burying",
            Message(
                "Putting the {card} on {target} covered the {host}, a place for the {mover} to land.", **slots
            ),
        )
    if emptied:
        yield "keep-piles", Message("Moving the {card} to {target} emptied {source} for good.", **slots)


def _shuffled_early(step: Played, win: Sequence[Played]) -> Iterator[Charge]:
    line = tuple(each.move for each in win)
    first = win[: line.index(SHUFFLE)] if SHUFFLE in line else win
    for key, later in enumerate(first):
        if later.move.source in PILES and not later.sends_home:
            yield from ((*harm, key) for harm in left_tied(step, later))
        if later.sends_home and (pile := locate(step.before, later.card)[0]) in PILES:
            why = Message(
                "You shuffled while there was still a way to get the {card} in {pile} home.",
                card=later.card,
                pile=step.rules.piles[pile],
            )
            yield "give-back" if needed_for(line, key)[0].source in FOUNDATIONS else "work-first", why, key
    for later in first[:1]:
        slots, key = {"card": later.card, "pile": later.source}, min(len(first), len(win) - 1)
        if later.move.source in FOUNDATIONS:
            yield (
                "give-back",
                Message("You shuffled without taking the {card} back from {pile}.", **slots),
                key,
            )
        yield (
            "ready-shuffle",
            Message("You shuffled while the {card} could still be cleared off {pile}.", **slots),
            key,
        )
