"""Games that simulated players have lost, for the coach to review."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, cycle

from demilune import Record, replay
from demilune.coach.history import History
from demilune.coach.registry import coaching_of
from demilune.records.record import rules_of
from demilune.rules.notation import write_move
from players.coached import plainly_played
from players.crescent import Style, simple_crescent
from players.playing import Player, play

FIRST_DEAL = 1001


def lost_games(start: Record, first: int = FIRST_DEAL) -> Iterator[Record]:
    """Open Crescent is played by the simple and the plain player in turn, and the rest by simple hints.

    In the pairing games those are the judge's own moves, so one move in eight is random.
    """
    rules, players = rules_of(start), cycle(list[Player]([simple_crescent, Style()]))
    for number in count(first):
        game, chance = replace(start, deal=number), random.Random(number)
        if start.game == "crescent" and not rules.options["hidden"]:
            game = game.play(*(write_move(rules, move) for move in play(rules, number, next(players))[1]))
        while rules.joiner == "+" and (legal := replay(game).legal):
            steady = write_move(rules, next(iter(coaching_of(rules).rules_of_thumb(History.of(game)))))
            game = game.play(chance.choice(legal) if chance.random() < 1 / 8 else steady)
        if replay(game := game if game.moves else plainly_played(game)).status != "won":
            yield game
