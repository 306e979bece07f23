"""Any game's table as coloured text, drawn from the roles of its piles."""

from collections.abc import Iterator, Sequence

from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

from demilune.cli.terminal import can_show
from demilune.records.record import Record, final_position, rules_of
from demilune.rules.cards import RANKS, SUIT_SIGNS, Card
from demilune.rules.game import Game
from demilune.rules.notation import write_move
from demilune.rules.position import SHUFFLE, Position, Role

_EMPTY = Text("  -", "dim")
_FACE_DOWN = Text(" ##", "blue")
_ENDINGS = {"won": Text("Won.", "bold green"), "lost": Text("Lost: no move is left.", "bold red")}


def show_boards(records: Sequence[Record]) -> None:
    """Print where each record ends, as the player sees it: face-down cards stay hidden."""
    console = Console(markup=False, emoji=False, highlight=False)
    signs = can_show("".join(SUIT_SIGNS.values()), console.encoding)
    for place, record in enumerate(records):
        rules, position = rules_of(record), final_position(record)
        if place:
            console.print()
        console.print(_heading(rules, record), end="\n\n")
        if foundations := list(_foundations(rules, position, signs)):
            console.print(Columns(foundations, padding=(0, 2)), "")
        console.print(_piles(rules, position, signs), "")
        console.print(_outlook(rules, position, len(record.moves)))


def _heading(rules: Game, record: Record) -> Text:
    start = "typed-in layout" if record.deal is None else f"deal {record.deal}"
    options = " ".join(f"{name}={value}".lower() for name, value in record.options.items())
    return Text.assemble((f"{rules.title}, {start}", "bold"), (options and f"  {options}", "dim"))


def _face(card: Card, signs: bool) -> Text:
    return Text(f"{card.printed if signs else card:>3}", "red" if card.red else "")


def _foundations(rules: Game, position: Position, signs: bool) -> Iterator[Text]:
    for pile, cards in zip(rules.piles, position.piles, strict=True):
        if pile.role == Role.FOUNDATION:
            # One top card for each run, since Spider keeps all of its runs in one pile.
            tops = [_face(card, signs) for card in cards[:: -len(RANKS)][::-1]]
            yield Text(" ").join([Text(pile.name, "cyan"), *(tops or [_EMPTY])])


def _piles(rules: Game, position: Position, signs: bool) -> Table:
    """A row for each pile, from its bottom card to its top."""
    table = Table.grid(padding=(0, 1))
    for index, (pile, cards) in enumerate(zip(rules.piles, position.piles, strict=True)):
        if pile.role == Role.FOUNDATION:
            continue
        down = rules.face_down(position, index)
        backs = [_FACE_DOWN] * down
        if down and pile.role != Role.TABLEAU:
            backs = [Text(f"[{down} face down]", "blue")]
        faces = [_face(card, signs) for card in cards[down:]]
        if faces:
            faces[-1].stylize("bold")
        table.add_row(Text(pile.name, "cyan"), Text(" ").join(backs + faces or [_EMPTY]))
    return table


def _outlook(rules: Game, position: Position, played: int) -> Text:
    facts = f"Moves played: {played}. "
    if SHUFFLE in rules.actions:
        facts += f"Shuffles left: {position.shuffles}. "
    if rules.options.get("passes"):
        facts += f"Redeals left: {position.redeals}. "
    if ending := _ENDINGS.get(rules.status(position)):
        return Text.assemble(facts, ending)
    legal = " ".join(write_move(rules, move) for move in rules.legal(position))
    return Text.assemble(facts.rstrip(), "\nLegal moves: ", (legal, "cyan"))
