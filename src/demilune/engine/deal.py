"""The API's `deal` route: it chooses a game and draws it in one round trip."""

from collections.abc import Mapping

from demilune.dealing import daily_deal, read_day, redeal
from demilune.engine.shapes import View
from demilune.engine.view import view
from demilune.records.record import Record
from demilune.rules.errors import DemiluneError, quote

_FIELDS = ("game", "options", "kind", "had", "daily")


def new_game(request: object) -> View:
    if not isinstance(request, Mapping):
        raise DemiluneError(f"A request for a deal is a JSON object, not {quote(request)}.")
    fields = {str(key).strip().lower(): value for key, value in request.items() if value is not None}
    for key in fields:
        if key not in _FIELDS:
            raise DemiluneError(
                f"A request for a deal has no field {quote(key)}. It has: {', '.join(_FIELDS)}."
            )
    if "game" not in fields:
        raise DemiluneError('The request does not name its "game".')
    asked = Record.from_dict({"game": fields["game"], "options": fields.get("options"), "deal": 1})
    if "daily" not in fields:
        had = fields.get("had", [])
        if not isinstance(had, list) or not all(isinstance(number, int) for number in had):
            raise DemiluneError(f'"had" is a list of deal numbers, not {quote(had)}.')
        return view(redeal(asked, fields.get("kind"), had))
    if fields.get("options") or "kind" in fields:
        raise DemiluneError('A daily deal is the same for everyone, so it takes no "options" or "kind".')
    day = read_day(fields["daily"])
    return {**view(daily_deal(asked.game, day)), "daily": day.isoformat()}
