"""Picks the cheapest offers. Many of one kind cost extra, so that the beam stays varied."""

from kernels.compiling import Array, compiled
from kernels.spider.costs import CROWDING, SINGLES
from kernels.spider.offers import COST, KEY, KIND, MARKS, NEXT

BUCKETS = 512
_GRAIN = 2  # Each bucket holds a range of 2 ** _GRAIN in cost.


@compiled
def choose(offers: Array, barred: int, table: Array, seen: Array, work: Array, chosen: Array) -> int:
    """Fill `chosen` with the rows of offers that are not yet seen and have no barred mark. Count them."""
    heads, crowds = work[:BUCKETS], work[BUCKETS:]
    work.fill(0)
    least, waiting, count = 1 << 30, 0, 0
    for row in range(len(offers)):
        if not offers[row, MARKS] & barred:
            least, waiting = min(least, offers[row, COST]), waiting + 1
    # Each bucket is a linked list. An entry is twice its row plus two, and one more once it has been charged.
    for row in range(len(offers) - 1, -1, -1):
        if not offers[row, MARKS] & barred:
            bucket = min(offers[row, COST] - least >> _GRAIN, BUCKETS - 1)
            offers[row, NEXT], heads[bucket] = heads[bucket], 2 * row + 2
    bucket = 0
    while waiting and count < len(chosen):
        entry = heads[bucket]
        if not entry:
            bucket += 1
            continue
        row = (entry >> 1) - 1
        heads[bucket], key = offers[row, NEXT], offers[row, KEY]
        if seen[key & len(seen) - 1] == key:
            waiting -= 1
            continue
        if not entry & 1:
            kind = offers[row, KIND] & len(crowds) - 1
            crowd, later = crowds[kind], bucket << _GRAIN
            crowds[kind] += 1
            while crowd:
                crowd, later = crowd >> 1, later + table[SINGLES, CROWDING]
            later = min(later >> _GRAIN, BUCKETS - 1)
            if later > bucket:
                offers[row, NEXT], heads[later] = heads[later], entry + 1
                continue
        seen[key & len(seen) - 1], chosen[count] = key, row
        count, waiting = count + 1, waiting - 1
    return count
