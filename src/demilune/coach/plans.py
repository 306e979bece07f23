"""What a hint says before its move: the goal, and then the plan that reaches it."""

from collections.abc import Sequence

from demilune.coach.knowledge import face_up
from demilune.coach.reasons import Played
from demilune.coach.simple.lookahead import at_home
from demilune.coach.simple.purposes import place
from demilune.records.record import Json
from demilune.rules.cards import RANK_NAMES, SUIT_NAMES, Card
from demilune.rules.game import Game
from demilune.rules.notation import write_move
from demilune.rules.position import CARRY, DEAL, PAIR, SHUFFLE, Position, Role

MOST_TOLD = 4  # Parts of a plan. More would not fit the bar, or be remembered.
NUMBERS = ("no", "one", *RANK_NAMES[1:10])
_DRAWS = {DEAL: "You need a card from the stock.", SHUFFLE: "You need a card from the bottom of a pile."}


def gains(rules: Game, step: Played, known: set[int]) -> bool:
    """Whether a plan ends here: cards go home or pair off, or one shows that is not `known`."""
    homing = at_home(rules, step.after) > at_home(rules, step.before)
    return homing or step.move.kind == PAIR or not face_up(rules, step.after) <= known


def aims(rules: Game, steps: Sequence[Played]) -> list[Json]:
    """The aim of each move of a line in which the player knows every card."""
    known = {card.id for step in steps[:1] for cards in step.before.piles for card in cards}
    ends = [at for at, step in enumerate(steps, 1) if gains(rules, step, known)]
    plans = (steps[at : next((end for end in ends if end > at), None)] for at in range(len(steps)))
    return [aim(rules, plan, known) for plan in plans]


def aim(rules: Game, plan: Sequence[Played], known: set[int]) -> Json:
    """`plan` runs up to its first gain. Unless that is a card's own move, only its first move is told of."""
    plan = plan if gains(rules, plan[-1], known) and plan[-1].move.source >= 0 else plan[:1]
    showing = face_up(rules, plan[0].before)
    cards = [step.card.id for step in plan if step.move.source >= 0 and step.card.id in showing]
    # To light the very card to move would be to give the move.
    sought = len(plan) > 1 and _sends_home(rules, plan[-1]) and plan[-1].card.id in showing
    return {
        "goal": _goal(rules, plan, known),
        "sought": cards[-1:] if sought else [],
        "plan": _told(rules, plan),
        "spoken": _told(rules, plan, with_piles=True),
        "cards": cards,
        "moves": [write_move(rules, step.move) for step in plan],
    }


def _goal(rules: Game, plan: Sequence[Played], known: set[int]) -> str:
    now, last = plan[0].before, plan[-1]
    if last.move.kind == PAIR:
        rank = RANK_NAMES[last.card.rank]
        return f"You need a pair of {rank}{'es' if rank == 'six' else 's'}."
    if last.move.kind != CARRY:
        return _DRAWS.get(last.move, f"You need to {last.move.kind}.")
    if _sends_home(rules, last):
        return _needed(rules, plan, last.card)
    if at_home(rules, last.after) > at_home(rules, last.before):
        return f"You can complete a run of {SUIT_NAMES[last.card.suit]}."
    if new := face_up(rules, last.after) - known:
        return f"You need to turn over a card in {place(rules, _find(now, min(new))[0])}."
    source = last.move.source
    if rules.piles[source].role in (Role.WASTE, Role.RESERVE):
        return f"You need a place for the top card of {place(rules, source)}."
    if left := last.after.piles[source]:
        return f"You need to get at the {left[-1].printed} in {place(rules, source)}."
    return f"You need to clear {place(rules, source)}."


def _sends_home(rules: Game, step: Played) -> bool:
    move = step.move
    return move.kind == CARRY and move.size == 1 and rules.piles[move.target].role == Role.FOUNDATION


def _needed(rules: Game, plan: Sequence[Played], card: Card) -> str:
    now = plan[0].before
    pile, depth = _find(now, card.id)
    role = rules.piles[pile].role
    if len(plan) == 1:
        where = "{it} is free."
    elif role in (Role.STOCK, Role.WASTE, Role.FOUNDATION):
        where = "{it} is in {pile}."
    elif not depth:
        where = "{it} is on top of {pile}, but must wait."
    elif depth == len(now.piles[pile]) - 1 and any(step.move == SHUFFLE for step in plan):
        where = "{it} is at the bottom of {pile}."
    else:
        where = (
            "{it} is just one card down in {pile}." if depth == 1 else "{it} is {depth} cards down in {pile}."
        )
    it = "One" if rules.pack().count(card) > 1 else "It"
    told = where.format(it=it, pile=place(rules, pile), depth=_number(depth))
    return f"You need the {card.printed}. {told}"


def _told(rules: Game, plan: Sequence[Played], with_piles: bool = False) -> str:
    """The cards in the order of their moving. Where each goes is left for the player to find."""
    if len(plan) == 1:
        return ""
    parts: list[str] = []
    for previous, step in zip([None, *plan], plan, strict=False):
        move = step.move
        follows = previous is not None and previous.move.kind == move.kind
        if move.source < 0:
            if follows and move == DEAL:
                parts[-1] = "keep dealing"
            else:
                parts.append(f"{move.kind} again" if follows else move.kind)
            continue
        card = f"the {step.card.printed}" + f" from {place(rules, move.source)}" * with_piles
        if step is plan[-1] and _sends_home(rules, step):
            parts.append(f"send {card} home")
        else:
            parts.append(card if follows else f"{'pair' if move.kind == PAIR else 'move'} {card}")
    if len(parts) > MOST_TOLD:
        return f"It takes {len(plan)} moves. First {', then '.join(parts[: MOST_TOLD - 1])}."
    told = ", then ".join(parts)
    return f"{told[0].upper()}{told[1:]}."


def _find(position: Position, card: int) -> tuple[int, int]:
    """The card's pile, and how many cards lie on it."""
    piles = enumerate(position.piles)
    return next((at, n) for at, cards in piles for n, each in enumerate(reversed(cards)) if each.id == card)


def _number(count: int) -> str:
    return NUMBERS[count] if count < len(NUMBERS) else str(count)
