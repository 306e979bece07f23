"""Asks the coach about a game, and puts each sentence of its answers to that sentence's checker."""

import random
from collections import Counter
from dataclasses import replace
from itertools import product

from demilune import deal
from demilune.coach.allowance import ONE_ANSWER
from demilune.coach.hints import Plan, advice_for, find_plan
from demilune.coach.history import History
from demilune.coach.registry import coaching_of
from demilune.engine.questions import QUESTIONS
from demilune.games import GAMES
from demilune.rules.cards import Card
from demilune.rules.notation import write_move
from demilune.rules.position import DEAL
from players.hinted import by_hints, careless
from tests.claims.hints import GOALS, REASONS, Told, tells_the_moves
from tests.claims.mistakes import MISTAKES, RULINGS, Case, twins_read_apart
from tests.claims.outcomes import NO_CLAIM, OUTCOMES, Said
from tests.claims.replays import Moment, Replay, among
from tests.claims.savings import SAVINGS

LONGEST = 250  # Moves, of a careless or a random game.
STARTS = [
    deal(name, 1, **dict(zip([option.name for option in game.offered], values, strict=True)))
    for name, game in GAMES.items()
    for values in product(*((3, 6, 9) if o.name == "shuffles" else o.values for o in game.offered))
]


def at_random(history, chance):
    while len(history.moves) < LONGEST and (legal := history.rules.legal(history.now)):
        history = history.then((chance.choice(legal),))
    return history


PLAYERS = {
    "careless": lambda history, chance: careless(history, LONGEST, chance),
    "random": at_random,
    "hinted": lambda history, chance: by_hints(history),
}


def game_of(start, player, number):
    start = replace(start, deal=number) if start.deal else start
    history = PLAYERS[player](History.of(start), random.Random(number))
    return replace(start, moves=tuple(write_move(history.rules, move) for move in history.moves))


def sentences(message):
    inner = message.slots.get("sentences") if message else ()
    return [message] if inner is None else [each for part in inner for each in sentences(part)]


class Hearing:
    """`heard` counts the sentences by template, and `false` has those that failed."""

    def __init__(self, record):
        self.record, self.game, self.start = record, Replay.of(record), History.of(replace(record, moves=()))
        self.heard, self.false = Counter(), []

    def history(self, game):
        return self.start.then(tuple(game.moves))

    def ask(self, route, game, **fields):
        return QUESTIONS[route](self.history(game), fields, lambda: False)

    def chances(self, game):
        return self.ask("chances", game).chances

    def hinted(self, game):
        return self.ask("hint", game).move

    def holds(self, true, words, game):
        if not true:
            moves = " ".join(write_move(game.rules, move) for move in game.moves)
            self.false.append(f"{words} | {replace(self.record, moves=()).to_json()} | {moves}")

    def check(self, checkers, message, subject, game):
        for sentence in sentences(message):
            self.heard[sentence.template] += 1
            if sentence.template not in NO_CLAIM:
                self.holds(checkers[sentence.template](subject, **sentence.slots), sentence, game)

    def hint(self, count, peek=False, steps=1):
        """And the words for the next few steps of its line."""
        game = self.game.until(count)
        plan = find_plan(history := self.history(game), peek, ONE_ANSWER, lambda: False)
        if not plan.line:
            advice = advice_for(history, plan)
            self.check(OUTCOMES, advice.reason, Said(game, advice), game)
            return
        self.holds(not self.ask("dead-end", game).dead_end, "A hint in a dead end", game)
        self.holds(plan.verdict != "winnable" or game.is_won_by(plan.line), "A hint's win", game)
        self.line(game, plan, steps)

    def line(self, game, plan, steps):
        history, played = self.history(game), game.then(plan.line)
        for at, move in enumerate(plan.line[:steps]):
            self._advice(advice_for(history, Plan(plan.line[at:], *plan[1:])), played, len(history.moves))
            history = history.then((move,))

    def _advice(self, advice, played, at):
        game, aim, deals = played.until(at), advice.aim, advice.deals
        reason = advice.reason.slots.get("reason", advice.reason)
        self.check(REASONS, reason, Moment(played, at), game)
        if deals:
            self.holds({*played.moves[at : at + deals.times]} == {DEAL}, "The count of deals", game)
            self.check(REASONS, deals.reason, Moment(played, at + deals.times - 1), game)
        if advice.aside:
            self.check(REASONS, advice.aside, Moment(played, at), game)
        if aim:
            told = Told(played, at, len(aim.moves))
            self.check(GOALS, aim.goal, told, game)
            self.holds(not aim.plan or tells_the_moves(told, aim.plan, aim.spoken), aim.plan, game)
            self._keeps_secrets(game, aim.goal, aim.plan)
        if not (advice.peeked and advice.verdict == "winnable"):
            self._keeps_secrets(game, reason, deals and deals.reason, advice.aside)

    def _keeps_secrets(self, game, *messages):
        for message in filter(None, messages) if game.has_secrets else ():
            self.holds(
                not any(among(card, game.unseen) for card in message.naming(Card)), f"Unseen: {message}", game
            )

    def verdict(self, count):
        game = self.game.until(count)
        answer, end = self.ask("verdict", game), self.ask("dead-end", game)
        for message in answer.says, answer.figure.meaning:
            self.check(OUTCOMES, message, Said(game, answer), game)
        self.holds(not end.lost or answer.verdict == "unwinnable", "A loss, told unasked", game)
        if answer.figure.exact:
            self.holds(
                game.can_be_won() if answer.figure.chances else game.is_lost(), "A plain yes or no", game
            )
        if answer.verdict == "unwinnable":
            self.holds(not self.ask("hint", self.game, lost=count).move, "A hint after a told loss", game)

    def causes(self, count):
        """Whatever would be said of a move if the judge were to find it worse. Gives their habits."""
        history = self.history(self.game)
        plan = find_plan(history.until(count), False, ONE_ANSWER, lambda: False).line
        if plan[:1] in ((), (move := history.moves[count],)):
            return []
        causes = coaching_of(history.rules).causes(history, count, plan)
        return [self.cause(count, cause) for cause in causes if cause.better[0] != move]

    def cause(self, count, cause):
        for message in cause.why, cause.instead:
            self.check(
                MISTAKES,
                message,
                Case(self.game, count, cause.better, is_worse=True),
                self.game.until(count + 1),
            )
            self._keeps_secrets(self.game.until(count), message)
        return cause.habit

    def review(self, chance):
        game, report = self.game, self.ask("review", self.game)
        while not report.summary:
            report = self.ask("review", game, chances=report.chances)
        last = self.ask("last-win", game).last_chance
        self.check(
            OUTCOMES, report.summary, Said(game, report, *((last.moves_made, last.win) if last else ())), game
        )
        for count, says, win in filter(None, [*report.moments, report.last_chance]):
            self.check(OUTCOMES, says, Said(game, report, count, win, self.hinted), game)
        if report.saving:
            self.saving(report.saving)
        if game.rules.legal(game.now) == [] and not game.rules.won(game.now):
            offered = self.ask("as-dealt", game).verdict == "winnable"
            self.holds(last or not offered, "The way back to a win", game)
        for mistake in report.mistakes:
            count = mistake.number - 1
            case = Case(game, count, mistake.better, chances=self.chances)
            for message in mistake.why, mistake.instead, mistake.warning:
                self.check(MISTAKES, message, case, game.until(count + 1))
            self.holds(
                twins_read_apart(case, mistake.why, mistake.instead),
                f"Twins: {mistake.why} {mistake.instead}",
                game,
            )
            self._keeps_secrets(game.until(count), mistake.why, mistake.instead)
        for mistake in report.mistakes[:1]:
            legal = game.rules.legal(game.positions[mistake.number - 1])
            for line in {mistake.better, mistake.better[:1], (chance.choice(legal),)}:
                self._retry(mistake, line)
        return report

    def saving(self, saving):
        said = Said(self.game, saving, saving.moves_made, saving.win)
        self.check(OUTCOMES | SAVINGS, saving.says, said, self.game)

    def _retry(self, mistake, line):
        case = Case(
            self.game,
            mistake.number - 1,
            line,
            coachs=mistake.better,
            chances=self.chances,
            hinted=self.hinted,
        )
        move, *better = (write_move(case.rules, move) for move in (mistake.move, *mistake.better))
        ruling = self.ask("retry", case.other, number=mistake.number, move=move, better=better)
        self.check(RULINGS, ruling.says, case, case.other)

    def all_but_the_review(self, chance, steps=12):
        count = chance.randrange(len(self.game.moves) + 1)
        self.hint(count, peek=chance.random() < 0.3, steps=steps)
        self.verdict(count)
        self.hint(len(self.game.moves))
        if count < len(self.game.moves):
            self.causes(count)
