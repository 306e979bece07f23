import asyncio
import math
import time
from threading import Event
from types import SimpleNamespace

import pytest

from demilune.server.shares import MEMORY, SHARE, Turns, Usage


@pytest.fixture
def clock():
    return SimpleNamespace(now=1000)


@pytest.fixture
def usage(clock):
    return Usage(lambda: clock.now, most_clients=3)


def test_charges_add_up_and_fade_and_the_quietest_client_is_forgotten(usage, clock):
    for client in "abacd":
        usage.charge(client, 1)
    assert [usage.of(client) for client in "abcd"] == [2, 0, 1, 1]
    clock.now += MEMORY
    assert usage.of("a") == pytest.approx(2 / math.e)


def test_a_client_is_paused_only_while_others_play(usage, clock):
    usage.charge("hog", 100)
    assert usage.pause("hog") == 0
    usage.charge("ann", 0.003)
    assert usage.pause("hog") > MEMORY and usage.pause("ann") == 0
    clock.now += MEMORY + 1
    assert usage.pause("hog") == 0


@pytest.mark.parametrize(("cost", "interval", "share"), [(0.01, 0.01, SHARE), (0.003, 0.03, 0.1)])
def test_a_hog_gets_its_share_and_a_school_all_that_it_asks(usage, clock, cost, interval, share):
    began = clock.now
    for _ in range(10_000):
        usage.charge("ann", 0)
        clock.now += usage.pause("busy") + interval
        usage.charge("busy", cost)
    assert 10_000 * cost / (clock.now - began) == pytest.approx(share, rel=0.03)


def test_clients_take_turns_however_many_requests_each_has_and_pay_for_their_work(usage):
    served = []
    turns = Turns(usage, cpu=lambda: len(served) / 8)

    async def move(client):
        await turns.take(client, lambda: served.append(client))

    async def play():
        await asyncio.gather(*map(move, "aaaabb"))

    asyncio.run(play())
    assert "".join(served) == "ababaa"
    assert (usage.of("a"), usage.of("b")) == (0.5, 0.25)


def spend(seconds):
    """Of this thread's CPU time, so it is the same on any machine."""
    end = time.thread_time() + seconds
    while time.thread_time() < end:
        pass


def test_a_client_pays_for_its_own_work_alone_while_another_is_served_meanwhile(usage):
    turns, reading, moving, read, moved = Turns(usage), Event(), Event(), Event(), Event()

    def read_message():
        reading.set()
        moving.wait()
        spend(0.2)
        read.set()
        moved.wait()
        raise ValueError  # Work that fails is paid for too.

    def move():
        moving.set()
        read.wait()
        spend(0.1)
        moved.set()

    async def play():
        message = asyncio.create_task(turns.take("writer", read_message, in_thread=True))
        await asyncio.to_thread(reading.wait)
        await turns.take("player", move)
        with pytest.raises(ValueError):
            await message

    asyncio.run(play())
    assert 0.2 <= usage.of("writer") < 0.3 and 0.1 <= usage.of("player") < 0.3
