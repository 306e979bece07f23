"""The coach in Klondike, Spider, Canfield, Nestor and Simple Pairs."""

import random
from dataclasses import replace
from functools import cache

import pytest

from demilune import Record, deal, hint, replay, solve
from demilune.coach import allowance
from demilune.coach.history import History
from demilune.coach.steps import Played, places
from demilune.records.record import rules_of
from demilune.rules.cards import RANKS, Card
from demilune.rules.line import wins
from demilune.rules.position import DEAL
from players.coached import plainly_played, simple
from tests.support.asking import RELATED, ask, cut, wandered, won

COLUMN_GAMES = ["klondike", "draw one", "vegas", "canfield", "spider"]


@cache
def played(name, number=1):
    return plainly_played(replace(RELATED[name], deal=number))


def klondike(draw=3, **piles):
    """A layout in which every card that is not named is home."""
    named = " ".join(piles.values()).split()
    homes = {f"f{suit}": [rank + suit for rank in RANKS if rank + suit not in named] for suit in "CDHS"}
    return Record.from_dict({"game": "klondike", "options": {"draw": draw}, "layout": piles | homes})


def stir(monkeypatch, record, seed):
    """Make this deal's cards that were never face up change places. A layout could not keep them down."""
    history = History.of(record)
    rules, opening = history.rules, history.positions[0]
    shown = {
        card.id
        for position in history.positions
        for pile, cards in enumerate(position.piles)
        for card in cards[rules.face_down(position, pile) :]
    }
    faces = [str(card) for cards in opening.piles for card in cards if card.id not in shown]
    random.Random(seed).shuffle(faces)
    piles = tuple(
        tuple(card if card.id in shown else Card(faces.pop(), card.id) for card in cards)
        for cards in opening.piles
    )
    monkeypatch.setattr(type(rules), "deal", lambda *_: opening._replace(piles=piles))
    return piles != opening.piles


def unpeeking(record):
    """Whether a lost deal could ever have been won is hindsight, and may use every card."""
    return ask("hint", record), ask("dead-end", record)


@pytest.mark.parametrize("name", [*COLUMN_GAMES, "simple-pairs"])
def test_plain_hints_and_dead_ends_ignore_unseen_cards(name):
    game, stirs = played(name), 0
    for count in *range(0, len(game.moves), 31), len(game.moves):
        record = cut(game, count)
        if History.of(record).has_secrets:
            answers = unpeeking(record)
            assert not answers[0]["peeked"]
            with pytest.MonkeyPatch.context() as monkeypatch:
                stirs += stir(monkeypatch, record, count)
                assert unpeeking(record) == answers
    assert stirs


@pytest.mark.parametrize("name", RELATED)
def test_plain_hints_end_without_repeating_a_position(name):
    passed = list(map(places, History.of(played(name)).positions))
    assert len(set(passed)) == len(passed) > 1


@pytest.mark.parametrize("name", COLUMN_GAMES)
def test_plain_hints_end_after_idle_play(name):
    assert len(plainly_played(wandered(RELATED[name], 60, seed=1)).moves) < 400


def test_the_stock_goes_round_again_for_a_card_that_was_passed_over():
    blocked = klondike(draw=1, **COVERED, stock="TS 9S").play(*["deal"] * 5)
    answer = simple(blocked)
    assert (answer["move"], answer["deals"]["times"]) == ("deal", 2)
    assert answer["deals"]["reason"]["text"] == "brings up the 9♠ for its foundation"


# No column can be built on or emptied, and only spades are wanted.
COVERED = {
    "p1": "JS QC",
    "p2": "QS JC",
    "p3": "KS TC",
    "p4": "KC 9C",
    "p5": "8C 7C",
    "p6": "5C 6C",
    "p7": "3C 4C",
}


def test_spider_builds_in_suit_where_it_can():
    kinds = set()
    for number in 1, 2:
        game = plainly_played(deal("spider", number, suits=2))
        history = History.of(game)
        for position, move in zip(history.positions, history.moves, strict=False):
            tops = [cards[-1] for cards in position.piles[:10] if cards]
            if move != DEAL and position.piles[move.target] and move.size == 1:
                card, met = position.piles[move.source][-1], position.piles[move.target][-1]
                if position.down[move.source] == len(position.piles[move.source]) - 1 > 0:
                    suited = any(history.rules.runs(card, top) for top in tops)
                    assert (card.suit == met.suit) == suited
                    kinds.add(suited)
        assert not replay(game).layout["stock"]
    assert kinds == {True, False}


def test_spider_fills_its_gaps_and_then_deals():
    run = [rank + "S" for rank in reversed(RANKS)]
    layout = {"p1": run[:8], "p2": run[:8], "stock": run[8:] * 2, "done": run * 6}
    record = Record.from_dict({"game": "spider", "layout": layout})
    assert simple(record)["move"].startswith("p1-p3")
    game = plainly_played(record)
    assert (game.moves.index("deal"), replay(game).status) == (8, "won")


@pytest.mark.parametrize("name", RELATED)
def test_peeks_win_after_idle_moves_that_can_be_undone(name):
    record, chance = cut(won(name), 0), random.Random(1)
    for _ in range(7):
        history = History.of(record)
        rules, now = history.rules, history.now
        legal = zip(rules.legal(now), replay(record).legal, strict=True)
        if idle := [text for move, text in legal if Played.of(rules, now, move).way_back]:
            record = record.play(chance.choice(idle))
    start = len(record.moves)
    while move := hint(record, peek=True).move:
        record = replace(record, moves=(*record.moves, move))  # The next hint replays it.
        assert len(record.moves) < 500
    passed = History.of(record).positions[start:]
    assert replay(record).status == "won"
    assert len(set(passed)) == len(passed)


@pytest.mark.parametrize("name", RELATED)
def test_a_process_that_remembers_nothing_keeps_to_the_line(name):
    start = cut(won(name), 0)
    allowance._kept.clear()
    line = ask("verdict", start)["win"]
    allowance._kept.clear()
    assert ask("verdict", start.play(*line[:9]))["win"] == line[9:]


@pytest.mark.parametrize("name", ["klondike", "spider"])
def test_earlier_questions_change_no_answer(name):
    game = wandered(cut(won(name), 0), 12, seed=3)
    game = game.play(*ask("verdict", game)["win"][:40])
    asked_in_turn = [ask("verdict", cut(game, count)) for count in range(12, len(game.moves), 9)]
    assert len(asked_in_turn) > 3
    allowance._kept.clear()
    assert ask("verdict", cut(game, 3 + 9 * len(asked_in_turn))) == asked_in_turn[-1]


def test_a_deal_can_be_undone_only_if_the_round_comes_back():
    start = klondike(p1="KH", stock="KS QS JS TS", waste="KC")
    assert len(History.of(start.play(*["deal"] * 9)).stretches) == 3  # The odd turn ends when the stock does.
    assert len(History.of(deal("klondike", 1).play(*["deal"] * 30)).stretches) == 1


def test_a_stock_that_has_gone_round_is_no_secret():
    start = klondike(p1="KH", stock="KS QS JS TS")
    assert ask("verdict", start)["peeked"]
    assert ask("hint", start)["verdict"] == "unknown"
    answer = ask("hint", start.play("deal", "deal", "deal"))
    assert (answer["verdict"], answer["peeked"]) == ("winnable", False)


@pytest.mark.parametrize("name", RELATED)
def test_no_dead_end_while_a_win_exists(name):
    game = won(name)
    assert not any(ask("dead-end", cut(game, count))["dead_end"] for count in range(0, len(game.moves), 3))


@pytest.mark.parametrize("name", ["klondike", "canfield"])
def test_a_stock_that_brings_nothing_is_a_dead_end(name):
    games = (played(name, number) for number in range(1, 9))
    record = next(game for game in games if ask("dead-end", game)["dead_end"])
    assert replay(record).status == "playing"
    assert solve(record).verdict == ask("hint", record)["verdict"] == "unwinnable"


@pytest.mark.parametrize("name", RELATED)
def test_every_finish_wins(name):
    history, finishes = History.of(won(name)), 0
    for position in history.positions:
        if line := history.rules.finish(position):
            assert wins(history.rules, position, line)
            assert not any(position.down)
            finishes += 1
    assert finishes


def test_a_finish_deals_only_from_a_stock_that_is_free_to_look_through():
    def offered(record):
        return rules_of(record).finish(History.of(record).now)

    assert DEAL in offered(klondike(draw=1, p1="KH", stock="TS JS QS KS"))
    assert offered(klondike(p1="KH", stock="KS JS QS", waste="TS")) is None
    assert offered(klondike(p1="KH", waste="JS KS QS")) is None
