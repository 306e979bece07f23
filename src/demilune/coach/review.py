"""Where a game was lost. Every position before a winnable one is winnable, so bisection finds the place."""

from dataclasses import dataclass, field

from demilune.coach.history import History
from demilune.coach.reasons import explain
from demilune.coach.registry import coach_of
from demilune.coach.thinker import DEEP, QUICK, Thinker
from demilune.records.record import MOST_MOVES, Json
from demilune.rules.errors import DemiluneError, quote
from demilune.rules.line import Line, wins
from demilune.rules.notation import read_move, write_move
from demilune.rules.position import SHUFFLE

STEP_SECONDS = 0.1  # A step starts no new search after this, so that the strip fills in as it goes.
REVIEW_MILLISECONDS = 3500  # Nor does a review.
SECOND_TRIES = 3  # How many unsure positions after the last winnable one get a deep search.


@dataclass
class Known:
    """What the steps so far have found. Positions are named by their counts of moves."""

    winnable: int = -1
    lost: int | None = None
    unsure: list[int] = field(default_factory=list)
    retried: list[int] = field(default_factory=list)  # The unsure ones that have had a deep search.
    line: Line = ()  # It wins from `winnable`.
    shuffles: int | None = None  # The fewest that have won this deal.
    spent: int = 0  # Milliseconds of effort.

    @staticmethod
    def from_json(data: object, history: History) -> "Known":
        if data is None:
            return Known()
        if not isinstance(data, dict):
            raise DemiluneError(f'"known" is the object from the last answer, not {quote(data)}.')
        fields = vars(Known()) | {name: value for name, value in data.items() if value is not None}
        end = len(history.moves)
        winnable = _number("winnable", fields["winnable"], -1, end)
        known = Known(
            winnable,
            None if fields["lost"] is None else _number("lost", fields["lost"], winnable + 1, end),
            [_number("unsure", count, 0, end) for count in _list("unsure", fields["unsure"])],
            [_number("retried", count, 0, end) for count in _list("retried", fields["retried"])],
            tuple(read_move(history.rules, text) for text in _list("line", fields["line"])),
            None if fields["shuffles"] is None else _number("shuffles", fields["shuffles"], 0, MOST_MOVES),
            _number("spent", fields["spent"], 0, 10**9),
        )
        if known.line and (winnable < 0 or not wins(history.rules, history.positions[winnable], known.line)):
            raise DemiluneError('The "line" in "known" does not win this game.')
        return known

    def to_json(self, history: History) -> Json:
        return vars(self) | {"line": [write_move(history.rules, move) for move in self.line]}

    def undecided(self, count: int) -> bool:
        return count > self.winnable and (self.lost is None or count < self.lost)


def review_step(thinker: Thinker, known: Known) -> Json:
    history = thinker.history
    rules, won = history.rules, history.rules.won(history.now)
    if won:
        known = Known(len(history.moves), shuffles=known.shuffles, spent=known.spent)
    work = _spare_a_shuffle if won else _narrow
    while (more := work(thinker, known)) and thinker.spent < STEP_SECONDS and not thinker.tired:
        pass
    known.spent += round(1000 * thinker.spent)
    if more and known.spent < REVIEW_MILLISECONDS:
        return {"known": known.to_json(history), "done": False}
    return {
        "known": known.to_json(history),
        "done": True,
        "peeked": not won and any(map(rules.hides_cards, history.positions)),
        "line": explain(rules, history.positions[known.winnable], known.line, coach_of(rules).reasons),
        **({} if known.shuffles is None else {"fewest_shuffles": known.shuffles}),
    }


def _narrow(thinker: Thinker, known: Known) -> bool:
    """Search one more position, and say whether there was one worth searching."""
    history = thinker.history
    if known.winnable >= 0 and not known.line:  # The caller knew the verdict from elsewhere.
        known.line = thinker.search(history.positions[known.winnable], DEEP).line
        known.winnable = known.winnable if known.line else -1
        _extend(history, known)
        return True
    if not (probe := _next_probe(history, known)):
        return False
    count, effort = probe
    verdict, line = thinker.search(history.positions[count], effort)
    if verdict == "winnable":
        known.winnable, known.line = count, line
        _extend(history, known)
    elif verdict == "unwinnable":
        known.lost = max(_stretch(history, count).start, known.winnable + 1)
    else:
        (known.retried if effort == DEEP else known.unsure).append(count)
    known.unsure = sorted(filter(known.undecided, set(known.unsure)))
    known.retried = sorted(filter(known.undecided, set(known.retried)))
    return True


def _next_probe(history: History, known: Known) -> tuple[int, float] | None:
    """The count to search and the effort to spend. One position speaks for its whole stretch."""
    undecided = [stretch[-1] for stretch in history.stretches if known.undecided(stretch[-1])]
    if not undecided:
        return None
    if known.lost is None and undecided[-1] not in known.unsure:
        return undecided[-1], QUICK
    unsure = [at for at, count in enumerate(undecided) if count in known.unsure]
    # Wins are sought below the first unsure position, and then proofs above the last.
    for gap in (undecided[: unsure[0]], undecided[unsure[-1] + 1 :]) if unsure else (undecided,):
        if gap:
            return gap[len(gap) // 2], QUICK
    for count in undecided[0], undecided[-1], *undecided[1:SECOND_TRIES]:
        if count not in known.retried:
            return count, DEEP if count in known.unsure else QUICK
    return None


def _extend(history: History, known: Known) -> None:
    """Move `winnable` on while the player kept to the line, or could have gone back to it."""
    while known.line:
        kept = history.followed(known.winnable, known.line)
        last = _stretch(history, kept)[-1]
        if last == known.winnable or not known.undecided(last):
            return
        known.winnable, known.line = last, history.carried(known.line[kept - known.winnable :], kept, last)


def _stretch(history: History, count: int) -> range:
    return next(stretch for stretch in history.stretches if count in stretch)


def _spare_a_shuffle(thinker: Thinker, known: Known) -> bool:
    """Try to win the deal with one shuffle fewer, and say whether that worked."""
    history = thinker.history
    if SHUFFLE not in history.rules.actions:
        return False
    used = history.moves.count(SHUFFLE)
    known.shuffles = used if known.shuffles is None else min(known.shuffles, used)
    if not known.shuffles:
        return False
    opening = history.positions[0]._replace(shuffles=known.shuffles - 1)
    line = thinker.search(opening, DEEP).line
    if line:
        known.shuffles = line.count(SHUFFLE)
    return bool(line)


def _number(name: str, value: object, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise DemiluneError(f'In "known", {quote(value)} does not fit "{name}" for this game.')
    return value


def _list(name: str, value: object) -> list[object]:
    if not isinstance(value, list | tuple) or len(value) > 2 * MOST_MOVES:
        raise DemiluneError(f'In "known", "{name}" is the list from the last answer, not {quote(value)}.')
    return list(value)
