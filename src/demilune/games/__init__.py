"""The games, by name."""

import re
from collections.abc import Mapping

from demilune.games.canfield import Canfield
from demilune.games.crescent import Crescent
from demilune.games.criss_cross import CrissCross
from demilune.games.klondike import Klondike
from demilune.games.nestor import Nestor
from demilune.games.simple_pairs import SimplePairs
from demilune.games.spider import Spider
from demilune.rules.errors import UnreadableRecord, quote
from demilune.rules.game import Game
from demilune.rules.message import Message, listed

GAMES: dict[str, type[Game]] = {
    game.name: game for game in (Crescent, CrissCross, Klondike, Spider, Canfield, Nestor, SimplePairs)
}


def find_game(name: object, options: Mapping[str, object]) -> Game:
    """The named game under these options. Those left out take their defaults."""
    letters = re.sub(r"[\s_‐-—-]", "", name.lower()) if isinstance(name, str) else None
    game = next((game for game in GAMES.values() if game.name.replace("-", "") == letters), None)
    if game is None:
        raise UnreadableRecord(
            Message(
                "There is no game called {value}. The games are {names}.",
                value=quote(name),
                names=", ".join(GAMES),
            )
        )
    offered = {option.name: option for option in game.offered}
    chosen = {}
    for key, value in options.items():
        option = offered.get(str(key).strip().lower())
        if option is None:
            known = (
                Message("Its options are {names}.", names=listed(offered))
                if offered
                else Message("It has no options.")
            )
            raise UnreadableRecord(
                Message(
                    "{game} has no option {value}. {known}", game=game.title, value=quote(key), known=known
                )
            )
        chosen[option.name] = option.read(value)
    return game(chosen)
