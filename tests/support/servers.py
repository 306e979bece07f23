"""A real `demilune serve` on loopback, for tests and benchmarks."""

import os
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from urllib.request import ProxyHandler, build_opener


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for_port(port, process):
    for _ in range(2400):
        assert process.poll() is None, "The server ended at its start."
        try:
            socket.create_connection(("127.0.0.1", port)).close()
            return
        except OSError:
            time.sleep(0.05)
    raise TimeoutError("The server did not start.")


class Server:
    """Its data folder is a temporary one, which lasts across restarts. It has no engine unless asked."""

    def __init__(self, *flags):
        self.flags, self.port = flags, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._folder = TemporaryDirectory(prefix="demilune-")
        self.data = Path(self._folder.name)

    def start(self):
        command = ["demilune", "serve", "--no-browser", "--no-offline", "--port", str(self.port), *self.flags]
        env = os.environ | {"DEMILUNE_DATA": str(self.data)}
        self.process = subprocess.Popen([sys.executable, "-m", *command], env=env, stdout=subprocess.DEVNULL)
        wait_for_port(self.port, self.process)
        return self

    def stop(self):
        self.process.terminate()
        self.process.wait(120)

    __enter__ = start

    def __exit__(self, *_):
        self.stop()
        self._folder.cleanup()


class StaticHost:
    """Plain files, as `python -m http.server` serves them, with what a test wants to add or to know."""

    def __init__(self, folder, prefix="", headers=None):
        self.folder, self.port = folder, free_port()
        self.url = f"http://127.0.0.1:{self.port}{prefix}"
        self.answered = []  # Each request's path and status.
        self.drops = lambda path: False  # Whether the network fails for this request.
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def send_head(self):
                self.directory = str(host.folder)
                if host.drops(self.path):
                    self.wfile.write(b"HTTP/1.0 200 OK\r\nContent-Length: 9\r\n\r\n")  # And nothing more.
                    return None
                return super().send_head()

            def end_headers(self):
                for header in (headers or {}).items():
                    self.send_header(*header)
                super().end_headers()

            def log_request(self, code, *_):
                host.answered.append((self.path, code))

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), Handler)

    def __enter__(self):
        Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


@contextmanager
def serving(command, env=os.environ, **how):
    """The running process and the address that it printed."""
    with (
        TemporaryDirectory(prefix="demilune-") as data,
        subprocess.Popen(
            command,
            env={**env, "DEMILUNE_DATA": data},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            **how,
        ) as server,
    ):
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
    with build_opener(ProxyHandler({})).open(url, body, timeout=120) as answer:
        return answer.headers.get_content_type(), answer.read().decode(errors="replace")
