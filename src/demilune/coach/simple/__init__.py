"""Rules of thumb. They see no face-down card, and each yields moves with their reasons, the best first."""

from demilune.rules.position import Move

Advice = tuple[Move, str]
