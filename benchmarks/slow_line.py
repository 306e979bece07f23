"""A slow network on loopback. Unlike a browser's own throttling, it also slows workers' requests."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Thread

from tests.support.servers import free_port

BYTES_A_SECOND, DELAY, PACKET = 200_000, 0.075, 1460  # 1.6 Mbps, and 150 ms there and back.


def _deliver(writer: asyncio.StreamWriter, packet: bytes) -> None:
    if not writer.is_closing():
        writer.write(packet)


class _Line:
    """Connections take turns at it, a packet at a time."""

    def __init__(self, port: int) -> None:
        self._port, self._free = port, 0.0

    async def connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        await asyncio.sleep(2 * DELAY)  # The handshake.
        with suppress(OSError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(
                self._carry(reader, far_writer, False), self._carry(far_reader, writer, True)
            )
        writer.close()

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, down: bool) -> None:
        loop = asyncio.get_running_loop()
        while packet := await reader.read(PACKET):
            if down:
                # A little credit makes up for timers that ring late.
                self._free = max(self._free, time.monotonic() - 0.01) + len(packet) / BYTES_A_SECOND
                await asyncio.sleep(self._free - time.monotonic())
            loop.call_later(DELAY, _deliver, writer, packet)
        await asyncio.sleep(2 * DELAY)
        writer.close()


@contextmanager
def slow_line(port: int) -> Iterator[str]:
    """The address at which the server on this port is reached over the line."""
    loop, ours = asyncio.new_event_loop(), free_port()
    Thread(target=loop.run_forever, daemon=True).start()
    starting = asyncio.start_server(_Line(port).connect, "127.0.0.1", ours)
    server = asyncio.run_coroutine_threadsafe(starting, loop).result()
    try:
        yield f"http://127.0.0.1:{ours}"
    finally:
        loop.call_soon_threadsafe(server.close)
