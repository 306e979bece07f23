"""The view: all that the table needs to draw a position and take the next move, with no rules of its own."""

from collections import defaultdict, deque
from functools import cache

from demilune.engine.finish import finish
from demilune.records.record import Json, Record, positions, rules_of
from demilune.rules.cards import Card
from demilune.rules.game import Game
from demilune.rules.notation import read_move, write_move
from demilune.rules.position import CARRY, DEAL, PAIR, SHUFFLE, Move, Position, Role


def view(record: Record) -> Json:
    rules = rules_of(record)
    *earlier, position = deque(positions(record), maxlen=2)
    legal = rules.legal(position)
    last = read_move(rules, record.moves[-1]) if earlier else None
    ending = finish(rules, position)
    return {
        "record": record.to_dict(),
        "status": "playing" if legal else rules.status(position),
        "shuffles": position.shuffles if SHUFFLE in rules.actions else None,
        "joiner": rules.joiner,
        "piles": [_pile(rules, position, index) for index in range(len(rules.piles))],
        "arrangements": _arrangements(type(rules), tuple(map(rules.fanned, range(len(rules.piles))))),
        "legal": [describe_move(rules, position, move) for move in legal],
        "taps": _taps(rules, position, legal),
        "last": last and _last_move(rules, earlier[0], last, position),
        "safe": _safe_move(rules, record, position, legal),
        "finish": ending and [write_move(rules, move) for move in ending],
    }


def describe_move(rules: Game, position: Position, move: Move) -> Json:
    """A legal move as the table knows it.

    Its grips say which card is dropped on which pile to make it. Its landings say where the cards go
    (None is off the table), so that the table can move them before it has the next view.
    """
    return {
        "move": write_move(rules, move),
        "label": _label(rules, position, move),
        "grips": [{"card": card.id, "to": rules.piles[to].name} for card, _, to in _grips(position, move)],
        "landings": [
            [card.id, None if pile is None else rules.piles[pile].name]
            for card, pile in _landings(rules, position, move)
        ],
    }


def _pile(rules: Game, position: Position, index: int) -> Json:
    pile, cards, down = rules.piles[index], position.piles[index], rules.face_down(position, index)
    wanted = rules.needs(position, index) if pile.role == Role.FOUNDATION and not cards else ()
    return {
        **pile._asdict(),
        "cards": [[card.id, card if place >= down else None] for place, card in enumerate(cards)],
        "liftable": min(rules.liftable(position, index), len(cards) - down),
        "awaits": Card(wanted[0]).printed if wanted else "",
        "tap": DEAL.kind if pile.role == Role.STOCK and DEAL in rules.actions else None,
    }


@cache
def _arrangements(game: type[Game], fanned: tuple[int, ...]) -> list[Json]:
    return [
        {
            "width": width,
            "height": height,
            "spots": [
                [round(x, 3), round(y, 3), fan, shown]
                for (x, y, fan), shown in zip(spots, fanned, strict=True)
            ],
        }
        for width, height, spots in game.arrangements
    ]


def _grips(position: Position, move: Move) -> list[tuple[Card, int, int]]:
    """Each card that can be picked up to make this move, with its pile and the pile to drop it on."""
    if move.source < 0:
        return []
    ends = [(move.source, move.target), (move.target, move.source)][: 2 if move.kind == PAIR else 1]
    return [(position.piles[source][-move.size], source, target) for source, target in ends]


def _taps(rules: Game, position: Position, legal: list[Move]) -> dict[str, str]:
    """For each card with an obvious move, that move."""
    choices = defaultdict(list)
    for move in legal:
        for card, source, _ in _grips(position, move):
            choices[card.id, source].append(move)
    obvious = {card: rules.obvious(position, pile, moves) for (card, pile), moves in choices.items()}
    return {str(card): write_move(rules, move) for card, move in obvious.items() if move}


def _safe_move(rules: Game, record: Record, position: Position, legal: list[Move]) -> str | None:
    """A move that the table may make unasked. A card that the player took back stays where it was put."""
    safe = [move for move in legal if move.kind == CARRY and rules.safe(position, move)]
    if not safe:
        return None
    homes, moves = rules.piles_of(Role.FOUNDATION), [read_move(rules, text) for text in record.moves]
    if any(move.source in homes for move in moves):
        played = zip(positions(record), moves, strict=False)
        taken_back = {before.piles[move.source][-1].id for before, move in played if move.source in homes}
        safe = [move for move in safe if position.piles[move.source][-1].id not in taken_back]
    return write_move(rules, safe[0]) if safe else None


def _label(rules: Game, position: Position, move: Move) -> str:
    if move.source < 0:
        return move.kind
    source, target = rules.piles[move.source], rules.piles[move.target]
    card, beneath = position.piles[move.source][-move.size], position.piles[move.target]
    if move.kind == PAIR:
        return f"pair {card.spoken}, {source.label}, with {beneath[-1].spoken}, {target.label}"
    onto = f"{beneath[-1].spoken} on " if beneath and target.role == Role.TABLEAU else ""
    return f"{card.spoken} from {source.label} to {onto}{target.label}"


def _landings(rules: Game, position: Position, move: Move) -> list[tuple[Card, int | None]]:
    if move.kind == CARRY:
        return [(card, move.target) for card in position.piles[move.source][-move.size :]]
    if move.kind == PAIR:
        return [(card, None) for card, _, _ in _grips(position, move)]
    after = rules.apply(position, move)
    if move == SHUFFLE:
        tops = [(cards[-1], pile) for pile, cards in enumerate(after.piles) if cards]
        return [(card, pile) for card, pile in tops if card is not position.piles[pile][-1]]
    was = _places(position)
    return [(card, pile) for pile, cards in enumerate(after.piles) for card in cards if was[card.id] != pile]


def _places(position: Position) -> dict[int, int]:
    return {card.id: pile for pile, cards in enumerate(position.piles) for card in cards}


def _last_move(rules: Game, before: Position, move: Move, after: Position) -> Json:
    """The move just made. Its steps are the cards that the player moved, then those that followed."""
    described, now = describe_move(rules, before, move), _places(after)
    played = [card for card, _ in described["landings"]]
    followed = [
        card for card, pile in _places(before).items() if now.get(card) != pile and card not in played
    ]
    return {**described, "steps": [played, followed]}
