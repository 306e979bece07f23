"""Which Klondike cards could soon be played, in an easier game where no card takes another's place."""

from demilune.solver.redealing.encoding import KINGS, SOONER, State, Variant
from kernels.compiling import Array, inlined
from kernels.redealing.card_sets import either, guests, hosts, lowest, size
from kernels.redealing.state import bare, in_this_pass, needed, place_in_stock


@inlined
def in_reach(variant: Variant, deal: Array, state: State, unseen: int) -> tuple[int, int]:
    """The known cards that dealing brings up in this pass, and those that it does in the next."""
    now, later, cards = 0, 0, state.stock & ~unseen
    while cards:
        card, cards = lowest(cards), cards & cards - 1
        place = place_in_stock(deal, state, card)
        now |= in_this_pass(variant, state, place) << card
        later |= ((variant.draw == 1) | (place % 3 == 0) | (place == size(state.stock))) << card
    return now, later * _goes_round(variant, state)


@inlined
def within_reach(
    variant: Variant, deal: Array, state: State, seen: State, feet: int, reached: int, builds: int
) -> tuple[int, int, int, int, int]:
    """The stock's cards that play can bring up, and the cards that could then be built, and go home.

    The last two are those that could if the whole stock came up.
    """
    homes, before = 0, -1
    while reached != before:
        before, (builds, homes) = reached, _playable(variant, seen, feet, reached, builds)
        reached |= _shifted(variant, deal, state, seen.stock & ~reached, reached & (builds | homes))
    builds_ever, homes_ever = _playable(variant, seen, feet, seen.stock, builds)
    return reached, builds, homes, builds_ever, homes_ever


@inlined
def called_for(covers: int, stock: int, free: int) -> tuple[int, int]:
    """The places that covering cards lack. The second set adds those that lead to one by way of the stock."""
    hosting = either(hosts(covers, False)) & ~free
    helping, before = hosting, 0
    while helping != before:
        before, helping = helping, helping | either(hosts(helping & stock, False)) & ~free
    return hosting, helping


@inlined
def _goes_round(variant: Variant, state: State) -> bool:
    return state.redeals > 0 or not variant.limited


@inlined
def _playable(variant: Variant, seen: State, feet: int, drawn: int, builds: int) -> tuple[int, int]:
    """The cards that could be built and those that could go home, if the `drawn` were there to be taken."""
    home, free, before = seen.home, bare(variant, seen), -1
    while before != home + builds:  # Both only grow.
        before = home + builds
        free |= either(hosts(home & seen.table & ~seen.heads, False))
        builds |= guests(free | either(builds & drawn), False) | KINGS * (
            feet & ~KINGS & (builds | home) != 0
        )
        home |= needed(home) & (drawn | seen.table & free)
    return builds, home | needed(home)


@inlined
def _shifted(variant: Variant, deal: Array, state: State, cards: int, leaving: int) -> int:
    """Those of the cards that come up once some of the `leaving` have gone, from before them or on top."""
    under, ahead, shifted, each = 0, 0, 0, leaving
    while each:
        card, each = lowest(each), each & each - 1
        place = place_in_stock(deal, state, card)
        under, ahead = under | 1 << place - 1, ahead | (place >= state.turn) << card
    while cards and leaving:
        card, cards = lowest(cards), cards & cards - 1
        place, gone = place_in_stock(deal, state, card), deal[SOONER, card] & leaving
        now = (place >= state.turn) & (size(gone & ahead) >= (place - state.turn) % 3)
        later = _goes_round(variant, state) & (size(gone) >= place % 3)
        shifted |= (now | later | under >> place & 1) << card
    return shifted
