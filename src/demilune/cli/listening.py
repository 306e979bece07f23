"""The socket that the site is served on, and its address for a browser."""

import errno
import ipaddress
import os
import socket

from demilune.rules.errors import DemiluneError, quote

LOOPBACK = "127.0.0.1"
LAST_PORT = 65535
_NEIGHBOURS = 20


def listen(host: str, port: int) -> socket.socket:
    """A listening socket on this port, or else on the next free one, which tends to be the same each time."""
    try:
        for candidate in range(port, min(port + _NEIGHBOURS, LAST_PORT) + 1):
            try:
                return _bind(host, candidate)
            except OSError as error:
                # Windows denies access to a port that another program has reserved.
                if error.errno != errno.EADDRINUSE and not (os.name == "nt" and error.errno == errno.EACCES):
                    raise
        return _bind(host, 0)
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or "that is not a host name"
        raise DemiluneError(f"Cannot listen on {quote(host)}, port {port}: {cause.lower()}.") from None


def _bind(host: str, port: int) -> socket.socket:
    # IPv4 first. The protocol is named because only then does asyncio send small replies at once.
    family, kind, protocol, _, address = min(
        socket.getaddrinfo(host.strip("[] "), port, type=socket.SOCK_STREAM, proto=socket.IPPROTO_TCP)
    )
    listener = socket.socket(family, kind, protocol)
    try:
        if os.name != "nt":  # There, this option would share a busy port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen()
    except OSError:
        listener.close()
        raise
    return listener


def site_address(host: str, port: int) -> str:
    """
    >>> site_address("0.0.0.0", 80), site_address("::", 80)
    ('http://127.0.0.1:80/', 'http://[::1]:80/')
    """
    if ipaddress.ip_address(host).is_unspecified:
        host = "::1" if ":" in host else LOOPBACK
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
