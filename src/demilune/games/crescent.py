"""Crescent: two decks, sixteen piles in an arc, and foundations that run both ways."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from demilune.games.arrangements import CRESCENT, LARGE_PRINT_CRESCENT
from demilune.games.close_up import close_ups
from demilune.games.homecoming import Homecoming
from demilune.rules.answers import Answers, Caption, Note
from demilune.rules.arrangement import Arrangement
from demilune.rules.cards import ACE, KING, SUIT_NAMES, SUITS, Card, pack
from demilune.rules.errors import ImpossibleLayout
from demilune.rules.game import Game
from demilune.rules.message import Message, counted, term
from demilune.rules.options import FirstDeal, Option, Variant
from demilune.rules.position import CARRY, SHUFFLE, Move, Pile, Position, Role, numbered_piles
from demilune.rules.shuffle import DECK, shuffled

PILES = range(16)
RISING = {suit: 16 + i for i, suit in enumerate(SUITS)}
FALLING = {suit: 20 + i for i, suit in enumerate(SUITS)}
FOUNDATIONS = range(16, 24)
BASES = [rank + suit for rank in "AK" for suit in SUITS]
RUNS = {RISING[suit]: [*map(Card, pack(suit))] for suit in SUITS}
RUNS |= {FALLING[suit]: RUNS[RISING[suit]][::-1] for suit in SUITS}
_STEPS = 1, KING - ACE  # Between the ranks of neighbours.


def neighbours(card: Card, other: Card) -> bool:
    """Whether one card builds on the other. Ace and King are neighbours."""
    return card.suit == other.suit and abs(card.rank - other.rank) in _STEPS


class Crescent(Game):
    name = "crescent"
    title = "Crescent"
    offered = (
        Option(
            "shuffles",
            Message("Shuffles"),
            6,
            range(10),
            {9: Message("Easy"), 6: Message("Medium"), 3: Message("Hard")},
            lambda count: counted("{count} shuffle", "{count} shuffles", count),
            eases=1,
            left=Message("Shuffles left"),
        ),
        Option("transfers", Message("A card may move from one foundation to the other"), False, eases=1),
        Option("hidden", Message("Only the top card of each pile is face up"), False, eases=1),
    )
    variants = (
        Variant(term("rules", "Open"), Message("every card shows"), {"transfers": False, "hidden": False}),
        Variant(
            term("rules", "Traditional"), Message("only top cards show"), {"transfers": True, "hidden": True}
        ),
    )
    actions = (SHUFFLE,)
    marks_needed = True
    usual_kind = "winnable"
    first_deal = FirstDeal({"shuffles": 9}, "habits")
    piles = (
        *numbered_piles(16),
        *(Pile(f"u{s}", Role.FOUNDATION, term("pile", "rising {suit}", suit=SUIT_NAMES[s])) for s in SUITS),
        *(Pile(f"d{s}", Role.FOUNDATION, term("pile", "falling {suit}", suit=SUIT_NAMES[s])) for s in SUITS),
    )
    arrangements = CRESCENT
    large_print = LARGE_PRINT_CRESCENT

    def pack(self) -> list[str]:
        return pack(DECK * 2)

    def deal(self, number: int) -> Position:
        # The first deck gives the bases, so the shuffle has to keep track of which twin is which.
        cards = shuffled(list(enumerate(self.pack())), number)
        return self.start(self.lay_out([card for at, card in cards if at >= 52 or card not in BASES]))

    def lay_out(self, cards: list[str]) -> Sequence[Sequence[str]]:
        dealt = cards[::-1]
        return [*(dealt[pile::16] for pile in PILES), *([base] for base in BASES)]

    def start(self, piles: Iterable[Iterable[str]]) -> Position:
        return super().start(piles)._replace(shuffles=self.options["shuffles"])

    def set_up(self, layout: Mapping[str, Sequence[str]]) -> Position:
        bases = {self.piles[f].name: [base] for f, base in zip(FOUNDATIONS, BASES, strict=True)}
        return super().set_up(bases | {name: cards for name, cards in layout.items() if cards})

    def misplaced(self, position: Position) -> Iterator[ImpossibleLayout]:
        for foundation, run in RUNS.items():
            for place, card in enumerate(position.piles[foundation]):
                if run[place : place + 1] != [card]:
                    yield ImpossibleLayout(
                        "{card} is out of place in {pile}, which runs {run}… from the bottom.",
                        pile=self.piles[foundation],
                        card=card,
                        run=run[:3],
                    )
                    break

    def candidates(self, position: Position) -> Iterator[Move]:
        by_suit: dict[str, list[tuple[int, int]]] = {suit: [] for suit in SUITS}
        for index, cards in enumerate(position.piles):
            if cards:
                by_suit[cards[-1].suit].append((index, cards[-1].rank))
        for tops in by_suit.values():
            yield from [
                Move(CARRY, a, b) for a, rank in tops for b, other in tops if abs(rank - other) in _STEPS
            ]
        yield SHUFFLE

    def objection(self, position: Position, move: Move) -> Message | None:
        if move == SHUFFLE:
            return None if position.shuffles else Message("No shuffles are left.")
        source, target = position.piles[move.source], position.piles[move.target]
        if not source:
            return Message("That pile has no card to move.")
        if move.source == move.target:
            return Message("A card must move to another pile.")
        if move.source in FOUNDATIONS:
            if len(source) == 1:
                return Message("The Ace or King that starts a foundation never moves.")
            if move.target in FOUNDATIONS and not self.options["transfers"]:
                return Message("A card moves between foundations only under the traditional rules.")
        if not target:
            return Message("An empty pile stays empty.")
        card, top = source[-1], target[-1]
        if move.target in PILES:
            return None if neighbours(card, top) else Message("Piles build in suit, one rank up or down.")
        if card.suit != top.suit:
            return Message("A foundation takes only its own suit.")
        if move.target == RISING[card.suit]:
            return (
                None
                if card.rank == top.rank + 1
                else Message("This foundation rises one rank at a time to King.")
            )
        return (
            None if card.rank == top.rank - 1 else Message("This foundation falls one rank at a time to Ace.")
        )

    def apply(self, position: Position, move: Move) -> Position:
        if move != SHUFFLE:
            return position.carry(move.source, move.target)
        turned = tuple(cards[1:] + cards[:1] for cards in position.piles[:16])
        return Position(turned + position.piles[16:], position.shuffles - 1)

    def won(self, position: Position) -> bool:
        return not any(position.piles[:16])

    def needs(self, position: Position, foundation: int) -> Sequence[str]:
        return RUNS[foundation][len(position.piles[foundation]) :]

    def finish(self, position: Position) -> list[Move] | None:
        return None if self.hides_cards(position) else Homecoming(self, position).line()

    def options_left(self, position: Position) -> dict[str, int]:
        return self.options | {"shuffles": position.shuffles}

    def answers(self, position: Position) -> Answers:
        wanted = {f: RUNS[f][height] for f in FOUNDATIONS if (height := len(position.piles[f])) <= KING}
        done = term("foundation", "done")
        captions = dict.fromkeys(FOUNDATIONS, Caption(done, done))
        for foundation, card in wanted.items():
            arrow = "↑" if foundation == RISING[card.suit] else "↓"
            captions[foundation] = Caption(arrow, Message("needs {card}", card=card.spoken))
        home = Message(
            "{made} of {all} cards home", made=sum(len(position.piles[f]) for f in FOUNDATIONS), all=104
        )
        faces = set(wanted.values())
        return Answers(
            note=Note(Role.FOUNDATION, "", home),
            captions=captions,
            finished=captions.keys() - wanted.keys(),
            marks={card.id: "needed" for pile in PILES for card in position.piles[pile] if card in faces},
        )

    def close_up(self, start: Position) -> Sequence[Arrangement]:
        # An empty pile stays empty, and a suit with no card left in the piles has nowhere to go.
        piles = [pile for pile in PILES if start.piles[pile]]
        left = {card.suit for pile in piles for card in start.piles[pile]}
        suits = [(RISING[suit], FALLING[suit]) for suit in SUITS if suit in left]
        longest = max(len(start.piles[pile]) for pile in PILES)
        return close_ups(len(self.piles), piles, suits, longest) if piles else ()

    def liftable(self, position: Position, pile: int) -> int:
        """A run of neighbours comes away in one gesture, though its cards move one at a time."""
        cards, size = position.piles[pile][self.face_down(position, pile) :], 1
        while pile in PILES and size < len(cards) and neighbours(cards[-size], cards[-size - 1]):
            size += 1
        return size

    def face_down(self, position: Position, pile: int) -> int:
        return max(len(position.piles[pile]) - 1, 0) if self.options["hidden"] and pile in PILES else 0
