"""Checks a position as somebody types it in, and names every mistake beside its pile."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from demilune.engine.shapes import Findings, TypedColumn
from demilune.engine.typed_cards import read_typed
from demilune.engine.view import view
from demilune.records.record import Record, rules_of
from demilune.rules.cards import SUITS, Card, mark
from demilune.rules.errors import DemiluneError, ImpossibleLayout
from demilune.rules.game import Game
from demilune.rules.message import Message, capitalised, listed
from demilune.rules.notation import read_pile
from demilune.rules.position import Position, Role

Mistakes = Iterator[tuple[int, Message]]  # Each is a pile, and what is wrong in it.


def check_entry(request: object) -> Findings:
    if not isinstance(request, Mapping) or not isinstance(request.get("piles"), Mapping):
        raise DemiluneError('An entry is a JSON object with a "game", and the text of its "piles".')
    named = {"game": request.get("game"), "options": request.get("options")}
    rules = rules_of(Record.from_dict(named | {"deal": 1}))
    texts = {read_pile(rules, name): text for name, text in request["piles"].items()}
    typed = [read_typed(texts.get(pile.name, "")) for pile in rules.piles]
    marked = [[mark(word.card, word.down) for word in words if word.card] for words, _ in typed]
    faces = rules.start((card.strip("<>") for card in cards) for cards in marked)
    position = rules.bury(_with_foundations(rules, faces), marked)

    mistakes: dict[str, list[str]] = {}
    unread = [(pile, slip) for pile, (_, slips) in enumerate(typed) for slip in slips]
    faults = [*rules.mismarked(position, marked), *rules.misplaced(position)]
    misplaced = [(rules.piles.index(f.slots["pile"]), f.for_players) for f in faults]
    for pile, mistake in dict.fromkeys([*unread, *_copies(rules, position), *misplaced]):
        mistakes.setdefault(rules.piles[pile].name, []).append(capitalised(str(mistake)))

    absent = Counter(rules.pack()) - Counter(str(card) for cards in position.piles for card in cards)
    missing = sorted(map(Card, absent.elements()), key=lambda card: (SUITS.index(card.suit), card.rank))
    lack = _lack(rules, position, missing)
    layout = {
        pile.name: list(map(str, cards)) for pile, cards in zip(rules.piles, position.piles, strict=True)
    }
    columns: dict[str, TypedColumn] = {}
    for at, (words, _) in enumerate(typed[: len(rules.buried)]):
        name = rules.piles[at].name
        layout[name] = marked[at]
        columns[name] = {"words": [word.text for word in words], "down": sum(word.down for word in words)}
    return {
        "columns": columns,
        "mistakes": mistakes,
        "missing": [card.printed for card in missing],
        "lack": str(lack) if lack else None,
        "view": None if mistakes or lack else view(Record.from_dict(named | {"layout": layout})),
    }


def _with_foundations(rules: Game, position: Position) -> Position:
    """Build each foundation up to its lone card. A blank one keeps a base that the deal always gives it."""
    piles: list[Sequence[str]] = list(position.piles)
    dealt = rules.deal(1).piles
    for pile in rules.piles_of(Role.FOUNDATION):
        run = list(rules.whole_run(position, pile))
        cards = position.piles[pile]
        if len(cards) == 1 and cards[0] in run:
            piles[pile] = run[: run.index(cards[0]) + 1]
        elif not cards and list(dealt[pile]) == run[:1]:
            piles[pile] = run[:1]
    return rules.start(piles)


def _copies(rules: Game, position: Position) -> Mistakes:
    packed = Counter(rules.pack())
    places: dict[Card, list[int]] = {}
    for pile, cards in enumerate(position.piles):
        for card in cards:
            places.setdefault(card, []).append(pile)
    for card, piles in places.items():
        if len(piles) > packed[card]:
            where = listed(dict.fromkeys(rules.piles[pile].label for pile in piles))
            mistake = (
                Message(
                    "Too many {card} (the game has {most}): {piles}.",
                    card=card,
                    most=packed[card],
                    piles=where,
                )
                if packed[card]
                else Message("This game has no {card}.", card=card)
            )
            yield from ((pile, mistake) for pile in piles)


def _lack(rules: Game, position: Position, missing: list[Card]) -> Message | None:
    """Why the position cannot do without the missing cards, if it cannot."""
    try:
        rules.check_missing(missing)
    except ImpossibleLayout as error:
        return error.for_players
    return Message("There is no card left to play.") if rules.won(position) else None
