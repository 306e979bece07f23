"""Random typed positions of any game. Many are lopsided, cramped or full of idle moves, as no deal is."""

import random
from contextlib import suppress

from demilune import DemiluneError, Record, replay
from demilune.games import GAMES
from demilune.games.pairing import PairingGame
from demilune.games.spider import DONE, RUN
from demilune.rules.cards import RANKS, Card, pack
from demilune.rules.position import Role


def typed_position(game, seed):
    """The record of such a position and a few random moves. It has a move left."""
    chance = random.Random(seed)
    while True:
        rules = GAMES[game]({option.name: chance.choice(option.values) for option in GAMES[game].offered})
        if rules.options.get("shuffles") and chance.random() < 0.6:
            rules = GAMES[game]({**rules.options, "shuffles": chance.randrange(4)})
        layout = {pile.name: cards for pile, cards in zip(rules.piles, _piles(rules, chance), strict=True)}
        with suppress(DemiluneError):
            record = Record.from_dict({"game": game, "options": dict(rules.options), "layout": layout})
            if replay(record).legal:
                return _played_on(record, chance)


def _played_on(record, chance):
    for _ in range(chance.choice([0, 0, 5, 30])):
        further = record.play(chance.choice(replay(record).legal))
        record = further if replay(further).legal else record
    return record


def _piles(rules, chance):
    piles, cards = [[] for _ in rules.piles], rules.pack()
    _clear_some(rules, chance, piles, cards)
    chance.shuffle(cards)
    if chance.random() < 0.5:  # Nearly in order, so that there are runs to carry to and fro.
        blur = chance.choice([1, 3, 10])
        cards.sort(key=lambda card: (Card(card).suit * (blur == 3), Card(card).rank + blur * chance.random()))
    singles = getattr(rules, "singles", ())
    for single in singles[: len(cards)]:
        piles[single].append(cards.pop(chance.randrange(len(cards))))
    heaps = [at for at, pile in enumerate(rules.piles) if pile.role != Role.FOUNDATION and at not in singles]
    if rules.name == "spider":
        heaps.remove(rules.stock)
        piles[rules.stock] = [cards.pop() for _ in range(10 * chance.randrange(1 + len(cards) // 10))]
    skew, stay = chance.choice([0, 1, 4, 12]), chance.choice([0, 0.8])
    weights, heap = [chance.random() ** skew for _ in heaps], None
    while cards:
        heap = heap if heap is not None and chance.random() < stay else chance.choices(heaps, weights)[0]
        piles[heap].append(cards.pop())
    for column in range(len(rules.buried) * chance.randrange(2)):
        down = chance.randrange(len(piles[column]) or 1)
        piles[column][:down] = [f"<{card}>" for card in piles[column][:down]]
    return piles


def _clear_some(rules, chance, piles, cards):
    """Take out the cards that have been paired off or sent home."""
    share = chance.choice([0, 0.3, 0.6, 1])
    if isinstance(rules, PairingGame):
        for rank in RANKS * 2:
            if chance.random() < 0.8 * share:
                for card in chance.sample([card for card in cards if card[0] == rank], 2):
                    cards.remove(card)
        return
    if rules.name == "spider":
        suits = [card[1] for card in cards if card[0] == "K"]
        piles[DONE] = [card for suit in chance.sample(suits, int(7 * share)) for card in pack(suit)[::-1]]
    else:
        start = rules.deal(chance.randint(1, 100))
        for home in rules.piles_of(Role.FOUNDATION):
            run = [*start.piles[home], *rules.needs(start, home)]
            height = max(len(start.piles[home]), round(chance.triangular(0, RUN, RUN) * share))
            piles[home] = [str(card) for card in run[:height]]
    for card in (card for pile in piles for card in pile):
        cards.remove(card)
