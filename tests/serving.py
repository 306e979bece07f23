"""Running `demilune serve` as a process of its own, and fetching from it."""

import re
import subprocess
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener


@contextmanager
def serving(command, **how):
    """The running process and the address that it printed."""
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **how
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())
            if not address:
                server.kill()
                raise AssertionError(f"No loopback address was printed. {server.stderr.read()}")
            yield server, address[0]
        finally:
            server.kill()


def fetch(url, body=None):
    """The type and text of the answer. Any status but success raises."""
    with build_opener(ProxyHandler({})).open(url, body, timeout=60) as answer:
        return answer.headers.get_content_type(), answer.read().decode(errors="replace")
