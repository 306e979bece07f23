"""Plays through nginx and two servers, killing each in turn: `python -m benchmarks.failover`. Needs nginx."""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.player import Player, launch, link
from tests.support.servers import Server, fetch, free_port, wait_for_port
from tests.support.wins import WINS

SITE = Path(__file__).parents[1] / "deploy" / "nginx.conf"
FLAGS = "--proxy", "127.0.0.1", "--prefix", "/cards"
SELF_SIGN = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout privkey.pem -out fullchain.pem"
TEMPORARY = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"


@contextmanager
def nginx(first: Server, second: Server) -> Iterator[str]:
    """The shipped configuration, on free ports of loopback."""
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx") or sys.exit("This needs nginx.")
    port = free_port()
    site = re.sub(r"listen \[::\].*", "", SITE.read_text()).replace("/etc/letsencrypt/live/example.org/", "")
    site = site.replace("listen 80", f"listen 127.0.0.1:{free_port()}")
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}")
    site = site.replace(":8061 ", f":{first.port} ").replace(":8062 ", f":{second.port} ")
    folders = "".join(f"{name}_temp_path {name};" for name in TEMPORARY)
    with tempfile.TemporaryDirectory() as folder:
        main = f"daemon off; master_process off; pid pid; events {{}} http {{ {folders}\n{site} }}"
        Path(folder, "nginx.conf").write_text(main)
        subprocess.run(SELF_SIGN.split(), cwd=folder, check=True, capture_output=True)
        with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "errors"]) as process:
            try:
                wait_for_port(port, process)
                yield f"https://127.0.0.1:{port}/cards"
            finally:
                process.terminate()


def main() -> None:
    won = WINS["criss-cross"]
    with (
        Server(*FLAGS) as first,
        Server(*FLAGS) as second,
        nginx(first, second) as url,
        sync_playwright() as pw,
    ):
        page, failures = launch(pw).new_page(ignore_https_errors=True), []
        page.on("response", lambda answer: failures.append(answer.url) if answer.status >= 400 else None)
        player = Player(page, url).open(link(won))
        player.play(won.moves[:10])
        first.process.kill()
        player.play(won.moves[10:20])
        fetch(f"{first.start().url}/cards/health")
        second.process.kill()
        player.reload()
        player.play(won.moves[20:])
        assert player.sees(won) and player.status == "won"
        print(f"Won in {player.moves} moves, with each server killed once. Failed requests: {len(failures)}.")


if __name__ == "__main__":
    main()
