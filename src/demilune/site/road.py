"""What a page needs to know of a game's road. page/scripts/road/ works out where the player stands on it."""

from demilune.games import GAMES
from demilune.rules.message import term
from demilune.site.texts import read_course


def road_of(name: str) -> dict[str, object] | None:
    """A game has one if it has levels, and a course that begins with its rules."""
    game, course = GAMES[name], read_course(name)
    if "rules" not in course:
        return None
    option = next(option for option in game.offered if option.presets)
    stages = term("stage", "Rules"), *option.presets.values(), term("stage", "Any deal")
    return {
        "game": name,
        "option": option.name,
        "levels": [*option.presets],
        "kinds": [game.first_deal.kind, "winnable", "tough"],
        "lessons": [*course],
        "titles": [lesson["title"] for lesson in course.values()],
        "stages": [*map(str, stages)],
    }
