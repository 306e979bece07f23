from types import SimpleNamespace

import pytest

from demilune.server.limiter import RateLimiter, client_of


def test_turns_come_in_a_burst_and_then_one_by_one():
    now = 1000.1
    limiter = RateLimiter(3, 10, clock=lambda: now)
    assert [limiter.take("a") for _ in range(5)] == [0, 0, 0, 10, 10]
    assert limiter.take("b") == 0
    now += 9.5
    assert limiter.take("a") == 1
    now += 0.5
    assert [limiter.take("a") for _ in range(2)] == [0, 10]
    limiter.give_back("a")
    assert [limiter.take("a") for _ in range(2)] == [0, 10]
    now += 9999
    assert [limiter.take("a") for _ in range(4)] == [0, 0, 0, 10]


def test_the_quietest_client_is_forgotten_first():
    limiter = RateLimiter(1, 10, most_clients=2, clock=lambda: 0)
    assert [limiter.take(client) for client in "abacab"] == [0, 0, 10, 0, 10, 0]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("192.0.2.1", "192.0.2.2", False),
        ("192.0.2.1", "::ffff:192.0.2.1", True),
        ("2001:db8::1", "2001:db8::2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
    ],
)
def test_a_household_is_one_client(one, other, same):
    clients = {client_of(SimpleNamespace(client=SimpleNamespace(host=host))) for host in (one, other)}
    assert (len(clients) == 1) == same
