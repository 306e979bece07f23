"""Klondike's fair plans, on real deals."""

import pytest

from demilune import deal
from demilune.coach.history import History
from demilune.games.klondike import Klondike
from demilune.rules.cards import ACE
from demilune.rules.position import DEAL
from demilune.solver.redealing.blind import plan
from players.hinted import by_hints


def planned(history, position=None):
    unseen = frozenset(card.id for card in history.unseen)
    return plan(history.rules, position or history.now, unseen) if history.has_secrets else ()


def games(count, **options):
    """Played for as long as there is a plan and a card to guess."""
    return [by_hints(History.of(deal("klondike", n, **options)), planned) for n in range(1, count + 1)]


@pytest.mark.parametrize("options", [{}, {"draw": 1}, {"passes": 3}, {"draw": 1, "passes": 1}], ids=str)
def test_a_plan_is_legal_whatever_is_unseen_and_only_its_last_move_shows_a_card(options):
    history = History.of(deal("klondike", 5, **options))
    while line := planned(history, *history.samples(range(1))):
        for move in line:
            known = history.seen[-1]
            assert move in history.rules.legal(history.now)
            history = history.then((move,))
        assert history.seen[-1 - len(line)] == known < history.seen[-1]
    assert history.moves


def test_the_plans_turn_every_card_in_many_games_and_seldom_deal_past_an_ace():
    played = games(12)
    dealt = [
        at for game in played for at, move in zip(game.positions, game.moves, strict=False) if move == DEAL
    ]
    assert sum(card.rank == ACE for at in dealt for card in at.piles[Klondike.waste][-1:]) < len(played)
    assert sum(not game.has_secrets for game in played) >= 5


def test_a_typed_position_may_have_nearly_the_whole_pack_in_its_stock():
    rules = Klondike({})
    cards = [str(card) for pile in rules.deal(1).piles for card in pile]
    start = rules.set_up({"stock": cards[:3], "waste": cards[3:]})
    assert plan(rules, start, frozenset(card.id for card in start.piles[rules.stock]))[-1] == DEAL
