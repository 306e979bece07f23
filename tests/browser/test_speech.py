"""What is said of hints, and of cards that move by themselves."""

from dataclasses import replace

from playwright.sync_api import expect

from demilune import replay
from demilune.coach.hints import Advice
from demilune.coach.history import History
from demilune.engine.answers import as_json
from demilune.rules.cards import SUIT_SIGNS
from demilune.rules.message import Message
from tests.support.player import saved
from tests.support.wins import WINS


def test_a_finished_run_is_spoken_when_it_leaves_and_not_before(visit):
    win = WINS["spider"]
    games = [replace(win, moves=win.moves[:count]) for count in range(len(win.moves) + 1)]
    finish = next(count for count, game in enumerate(games) if replay(game).layout["done"])
    player = visit("/spider", before=saved(games[finish - 2]))
    player.ready()
    player.play(win.moves[finish - 2 : finish])
    lines = player.page.locator("#spoken p")
    expect(lines.last).to_contain_text("A finished run leaves the table.")
    assert ["finished run" in line for line in lines.all_text_contents()] == [False, True]


def test_a_hint_is_spoken_in_words_and_names_its_cards_once(over_http):
    win = WINS["criss-cross"]
    player = over_http("/criss-cross", before=saved(replace(win, moves=win.moves[:-1])))
    last = History.of(win).step(len(win.moves) - 1)
    reason = Message("clears the {card} and the {partner}", card=last.card, partner=last.met)
    hint = as_json(last.rules, Advice(last.move, reason, str(reason), "unknown", False))
    player.page.route("**/hint", lambda route: route.fulfill(json=hint))
    player.press("Hint")
    expect(player.notice).to_contain_text(last.card.printed)
    heard = player.notice.aria_snapshot()
    assert heard.count(" of ") == 2 and not set(heard) & set(SUIT_SIGNS.values()), heard
