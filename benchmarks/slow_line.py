"""A slow network on loopback. Unlike a browser's own throttling, it also slows workers' requests."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Thread

from tests.support.servers import free_port

PACKET = 1460


def _deliver(writer: asyncio.StreamWriter, packet: bytes) -> None:
    if not writer.is_closing():
        writer.write(packet)


class _Line:
    """Connections take turns at it, a packet at a time."""

    def __init__(self, port: int, bytes_a_second: int, delay: float) -> None:
        self._port, self._speed, self._delay, self._free = port, bytes_a_second, delay, 0.0

    async def connect(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        await asyncio.sleep(2 * self._delay)  # The handshake.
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
                self._free = max(self._free, time.monotonic() - 0.01) + len(packet) / self._speed
                await asyncio.sleep(self._free - time.monotonic())
            loop.call_later(self._delay, _deliver, writer, packet)
        await asyncio.sleep(2 * self._delay)
        writer.close()


@contextmanager
def slow_line(port: int, bytes_a_second: int = 200_000, delay: float = 0.075) -> Iterator[str]:
    """The address at which the server on this port is reached over the line. The delay is each way."""
    loop, ours = asyncio.new_event_loop(), free_port()
    Thread(target=loop.run_forever, daemon=True).start()
    starting = asyncio.start_server(_Line(port, bytes_a_second, delay).connect, "127.0.0.1", ours)
    server = asyncio.run_coroutine_threadsafe(starting, loop).result()
    try:
        yield f"http://127.0.0.1:{ours}"
    finally:
        loop.call_soon_threadsafe(server.close)
