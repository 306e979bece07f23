"""Choosing a deal: any, one that is proven winnable, or the deal of a day. No solver runs here."""

import random
import re
from collections.abc import Sequence
from datetime import date
from itertools import product

from demilune.dealing.lists import DealList, read_lists
from demilune.games import GAMES, find_game
from demilune.records.record import Record, deal, rules_of
from demilune.rules.cards import plain
from demilune.rules.errors import DemiluneError, quote
from demilune.rules.game import Game
from demilune.rules.message import Message

FIRST_DAY = date(2026, 1, 1)
_STRIDE = 1_000_003  # A prime longer than any list, so the days visit every deal before one repeats.


def usual_kind(game: str) -> str:
    return GAMES[game].usual_kind


def listed_kinds(game: str) -> list[str]:
    return [found.kind for found in read_lists("proven", game)]


def redeal(record: Record, kind: object = None, had: Sequence[int] = ()) -> Record:
    """A random deal of this kind, with the record's game and options.

    It is none that the player has `had`, the latest first. If that leaves none, it is the earliest of them.
    """
    rules, kind = rules_of(record), _read_kind(record.game, kind)
    if kind == "any":
        return deal(record.game, None, **record.options)
    deals = proven_deals(rules, kind)
    if not deals:
        raise DemiluneError(
            Message(
                "No deal of {game} has been proven winnable with these options. Choose any deal, or "
                "easier options.",
                game=rules.title,
            )
        )
    fresh = sorted(set(deals) - set(had))
    number = random.choice(fresh) if fresh else next(filter(set(deals).__contains__, reversed(had)))
    return Record(record.game, record.options, number)


def unlisted_options(game: str, kind: str) -> list[dict[str, int]]:
    """Each choice of options that has no deal of this kind."""
    offered = GAMES[game].offered
    names = [option.name for option in offered]
    choices = (dict(zip(names, values, strict=True)) for values in product(*(o.values for o in offered)))
    return [options for options in choices if kind != "any" and not _lists(GAMES[game](options), kind)]


def proven_deals(rules: Game, kind: str = "winnable") -> tuple[int, ...]:
    """The listed deals that can be won under these rules. Every listed kind counts as "winnable"."""
    return tuple(sorted({number for found in _lists(rules, kind) for number in found.deals}))


def proving_rules(rules: Game, number: int) -> Game | None:
    """The rules of the first list, proven or daily, that has this deal and serves these rules."""
    lists = (*read_lists("proven", rules.name), *read_lists("daily", rules.name))
    serving = (found for found in lists if _holds(found, rules) and number in found.deals)
    return next((find_game(rules.name, found.options) for found in serving), None)


def _lists(rules: Game, kind: str) -> list[DealList]:
    lists = [found for found in read_lists("proven", rules.name) if _holds(found, rules)]
    # A grade belongs to one level. The hardest is stored first, so the last that serves is the nearest.
    return lists if kind == "winnable" else [found for found in lists if found.kind == kind][-1:]


def daily_deal(game: str, day: date) -> Record:
    """A day's deal. Players share it across servers and releases, so nothing here may change."""
    if day < FIRST_DAY:
        raise DemiluneError(
            Message("Daily deals begin on {first}, so there is none for {day}.", first=FIRST_DAY, day=day)
        )
    lists = read_lists("daily", game)
    if not lists:
        raise DemiluneError(Message("The game {game} has no daily deal.", game=game))
    _, options, deals = lists[0]
    return deal(game, deals[((day - FIRST_DAY).days + 1) * _STRIDE % len(deals)], **options)


def read_day(value: object) -> date:
    """
    >>> str(read_day(" 2026/3/9 ")), str(read_day("20260309"))
    ('2026-03-09', '2026-03-09')
    """
    text = plain(value).strip() if isinstance(value, str) else ""
    parts = re.fullmatch(r"(\d{4})[-‐-—/.](\d\d?)[-‐-—/.](\d\d?)|(\d{4})(\d\d)(\d\d)", text)
    if not parts:
        raise DemiluneError(Message("Write a day as YYYY-MM-DD, not {value}.", value=quote(value)))
    try:
        return date(*map(int, filter(None, parts.groups())))
    except ValueError:
        raise DemiluneError(Message("The calendar has no day {value}.", value=quote(value))) from None


def _read_kind(game: str, value: object) -> str:
    if value is None:
        return usual_kind(game)
    kinds = dict.fromkeys(["any", "winnable", *listed_kinds(game)])
    kind = value.strip().lower() if isinstance(value, str) else ""
    if kind not in kinds:
        raise DemiluneError(
            Message(
                "No kind of deal is called {value}. The kinds are {names}.",
                value=quote(value),
                names=", ".join(kinds),
            )
        )
    return kind


def _holds(found: DealList, rules: Game) -> bool:
    """Whether the lines that proved a list also win under these rules."""
    # An option that is newer than the list was at its default.
    proved = {option.name: option.default for option in rules.offered} | dict(found.options)
    changes = (
        (
            option.values.index(rules.options[option.name]) - option.values.index(proved[option.name]),
            option.eases,
        )
        for option in rules.offered
    )
    return all(change == 0 or change * eases > 0 for change, eases in changes)
