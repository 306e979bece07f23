"""`demilune serve`: the site, on this machine."""

import ipaddress
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from demilune.cli.listening import LAST_PORT, LOOPBACK, listen, site_address
from demilune.cli.terminal import warn
from demilune.folders import data_folder
from demilune.rules.errors import DemiluneError, quote

if TYPE_CHECKING:
    from demilune.site.settings import Settings

DEFAULT_PORT = 8052  # Browsers keep saved games by address, so this must not change.

Host = Annotated[
    str,
    typer.Option(
        metavar="H", envvar="DEMILUNE_HOST", help="The address to listen on; 0.0.0.0 lets others in."
    ),
]
Port = Annotated[
    int | None,
    typer.Option(
        min=0,
        max=LAST_PORT,
        metavar="P",
        envvar="DEMILUNE_PORT",
        help=f"{DEFAULT_PORT} unless given; 0 is any free port.",
    ),
]
Workers = Annotated[
    int | None,
    typer.Option(
        min=1,
        metavar="N",
        envvar="DEMILUNE_WORKERS",
        help="The coach's processes; one fewer than the cores, up to 4, unless given.",
    ),
]
Data = Annotated[
    Path | None,
    typer.Option(
        metavar="DIR", envvar="DEMILUNE_DATA", help="Where messages are kept; your data folder unless given."
    ),
]
Contact = Annotated[
    str | None,
    typer.Option(
        metavar="URL", envvar="DEMILUNE_CONTACT", help="A mailto: or https: link for players to write to."
    ),
]
Offline = Annotated[
    bool,
    typer.Option(
        "--offline/--no-offline",
        envvar="DEMILUNE_OFFLINE",
        help="Send browsers the engine, so that they play and coach by themselves.",
    ),
]
Prefix = Annotated[
    str, typer.Option(metavar="PATH", envvar="DEMILUNE_PREFIX", help="Serve the site under this path.")
]
Origin = Annotated[
    str,
    typer.Option(metavar="URL", envvar="DEMILUNE_ORIGIN", help="The public scheme and host, for previews."),
]
Proxy = Annotated[
    str,
    typer.Option(
        metavar="ADDRESSES",
        envvar="DEMILUNE_PROXY",
        help="Trust X-Forwarded-For from these addresses or networks, with commas between.",
    ),
]
NoBrowser = Annotated[
    bool, typer.Option("--no-browser", envvar="DEMILUNE_NO_BROWSER", help="Do not open the browser.")
]


def serve(
    host: Host = LOOPBACK,
    port: Port = None,
    no_browser: NoBrowser = False,
    workers: Workers = None,
    data: Data = None,
    contact: Contact = None,
    offline: Offline = True,
    prefix: Prefix = "",
    origin: Origin = "",
    proxy: Proxy = "",
) -> None:
    """Serve the site and open it in the browser."""
    # Imported here so that the other commands start quickly.
    from demilune.server.app import create_app
    from demilune.server.connections import http_server

    settings = site_settings(
        prefix, origin, contact, offline=offline, workers=workers, data=data or data_folder()
    )
    proxies = _read_proxies(proxy)
    server = http_server(create_app(settings), proxies)
    wanted = DEFAULT_PORT if port is None else port
    # The port opens last. Until then a proxy is refused at once, and goes to another copy.
    with listen(host, wanted) as listener:
        bound_host, bound_port = listener.getsockname()[:2]
        if wanted not in (0, bound_port):
            warn(
                f"Port {wanted} is busy, so this is port {bound_port} instead. "
                "A browser keeps each port's saved games apart."
            )
        address = site_address(bound_host, bound_port) + f"{settings.prefix}/".lstrip("/")
        with suppress(KeyboardInterrupt):
            print(f"Demilune is at {address} (Ctrl-C stops it)", flush=True)
            if not no_browser:
                # Some browsers do not return until they are closed.
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            server.run([listener])


def site_settings(prefix: str, origin: str, contact: str | None, **others: Any) -> "Settings":
    """The settings, however the first three were typed."""
    from demilune.site.settings import Settings

    return Settings(
        prefix=("/" + prefix.strip().strip("/")).rstrip("/"),
        origin=origin.strip().rstrip("/"),
        contact=(contact or "").strip() or None,
        **others,
    )


def _read_proxies(text: str) -> list[str]:
    """A listener for both kinds of address hears IPv4 in its IPv6 form, so each is trusted in both."""
    try:
        given = [ipaddress.ip_network(part, strict=False) for part in text.replace(",", " ").split()]
    except ValueError:
        raise DemiluneError(f"A proxy is an address or network like 10.0.0.0/8, not {quote(text)}.") from None
    mapped = (f"::ffff:{each.network_address}/{96 + each.prefixlen}" for each in given if each.version == 4)
    return [*map(str, given), *mapped]
