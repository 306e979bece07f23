"""What a site on the public internet needs: headers, listings, limits, a prefix and a proxy."""

import asyncio
import re
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener
from xml.etree import ElementTree

import pytest
from starlette.testclient import TestClient

from demilune import DemiluneError, deal
from demilune.cli import main
from demilune.cli.serve import _read_proxies
from demilune.games import GAMES
from demilune.server import app
from demilune.server.app import create_app
from demilune.server.connections import http_server
from demilune.site import runtime
from demilune.site.assets import Assets
from demilune.site.settings import Settings
from tests.support.servers import Server


@pytest.mark.parametrize("path", ["/", "/nothing", "/health", "/api/v1/view", "/sitemap.xml", "/Crescent/"])
@pytest.mark.parametrize("method", ["GET", "TRACE"])
def test_every_kind_of_answer_carries_the_usual_headers(client, method, path):
    headers = client.request(method, path, follow_redirects=False).headers
    policy = headers["content-security-policy"]
    assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
    assert headers["x-content-type-options"] == "nosniff" and "set-cookie" not in headers


def test_the_site_works_under_a_prefix_and_names_its_origin():
    with TestClient(create_app(Settings(prefix="/play/cards", origin="https://example.org"))) as client:
        assert client.get("/play/cards/health").json()["status"] == "ok"
        assert client.post("/play/cards/api/v1/view", content=deal("nestor", 1).to_json()).status_code == 200
        assert client.get("/crescent").status_code == 404
        assert client.get("/play/cards").url.path == "/play/cards/"
        listed = [
            entry[0].text for entry in ElementTree.fromstring(client.get("/play/cards/sitemap.xml").text)
        ]
        assert {f"https://example.org/play/cards/{game}" for game in GAMES} <= set(listed)
        assert "https://example.org/play/cards/sitemap.xml" in client.get("/play/cards/robots.txt").text
        [preview] = re.findall(
            r'og:image" content="https://example.org([^"]+)', client.get("/play/cards/").text
        )
        manifest = client.get("/play/cards/manifest.webmanifest").json()
        for picture in preview, *(icon["src"] for icon in manifest["icons"]):
            assert client.get(picture).content.startswith(b"\x89PNG")
        assert manifest["start_url"] == "/play/cards/"


def test_only_the_engines_worker_may_compile_webassembly_and_only_in_its_own_version(monkeypatch):
    monkeypatch.setattr(runtime, "load_runtime", lambda: {"pyodide.js": (b"plain", {})})
    with TestClient(create_app(Settings(offline=True))) as client:
        static = f"/static/{client.get('/health').json()['version']}"
        assert (
            "wasm-unsafe-eval" in client.get(f"{static}/engine-worker.js").headers["content-security-policy"]
        )
        assert "unsafe" not in client.get(f"{static}/main.js").headers["content-security-policy"]
        assert client.get(f"/{runtime.FOLDER}/pyodide.js").text == "plain"
        assert client.get(f"/{Assets.from_package().engine_folder}/engine.zip").status_code == 200
        assert client.get("/static/0123456789/engine-worker.js").status_code == 404


def test_a_plain_server_has_no_runtime_and_retires_the_service_worker(client):
    assert client.get(f"/{runtime.FOLDER}/pyodide.js").status_code == 404
    assert '"offline": false' in client.get("/service-worker.js").text


def test_a_runtime_with_the_wrong_hash_is_refused_and_nothing_is_kept(tmp_path, monkeypatch):
    forger = f"open('pyodide-{runtime.PYODIDE}.tgz', 'w').write('forged')"
    monkeypatch.setenv("DEMILUNE_CACHE", str(tmp_path))
    monkeypatch.setattr(runtime, "_node_and_npm", lambda _: ([], [sys.executable, "-c", forger]))
    with pytest.raises(DemiluneError, match="hash differs"):
        runtime.load_runtime()
    assert list(tmp_path.rglob("*")) == [tmp_path / "runtime"]


def test_the_site_opens_while_the_runtime_is_fetched_and_one_line_says_if_it_never_comes(monkeypatch, caplog):
    def fetch():
        gave_up.wait()
        raise DemiluneError("npm could not fetch Pyodide.")

    gave_up = threading.Event()
    monkeypatch.setattr(runtime, "load_runtime", fetch)
    with TestClient(create_app(Settings(offline=True))) as client, ThreadPoolExecutor() as threads:
        waiting = threads.submit(client.get, f"/{runtime.FOLDER}/pyodide.js")
        assert client.get("/crescent").is_success and not waiting.done()
        gave_up.set()
        assert waiting.result().status_code == 404
        assert client.post("/api/v1/view", content=deal("nestor", 1).to_json()).is_success
    [line] = [record.getMessage() for record in caplog.records if record.levelname == "WARNING"]
    assert line.endswith("play goes on over HTTP. npm could not fetch Pyodide.")


@pytest.mark.parametrize(
    ("flags", "variable", "offered"),
    [([], None, True), (["--no-offline"], None, False), ([], "0", False), (["--offline"], "0", True)],
)
def test_browsers_are_offered_the_engine_unless_the_owner_says_no(monkeypatch, flags, variable, offered):
    def stop(settings):
        asked.append(settings)
        raise DemiluneError("That is far enough.")

    asked = []
    monkeypatch.setattr(app, "create_app", stop)
    monkeypatch.setenv("DEMILUNE_OFFLINE", variable or "")
    main(["serve", *flags])
    assert [settings.offline for settings in asked] == [offered]


@pytest.mark.parametrize("peer", ["10.1.2.3", "::ffff:10.1.2.3", "::1"])
def test_a_proxy_is_known_on_a_listener_for_both_kinds_of_address(peer):
    async def site(scope, receive, send):
        heard.append(scope["client"][0])

    heard, config = [], http_server(site, _read_proxies("10.0.0.0/8, ::1")).config
    config.load()
    for client in peer, "::ffff:11.1.2.3":
        scope = {"type": "http", "client": (client, 1), "headers": [(b"x-forwarded-for", b"192.0.2.7")]}
        asyncio.run(config.loaded_app(scope, None, None))
    assert heard == ["192.0.2.7", "::ffff:11.1.2.3"]


@pytest.mark.parametrize(("flags", "limited"), [((), True), (("--proxy", "127.0.0.1"), False)])
def test_a_forwarded_address_counts_only_from_a_configured_proxy(flags, limited):
    def send(number):
        headers = {"X-Forwarded-For": f"192.0.2.{number}", "Content-Type": "application/json"}
        request = Request(f"{server.url}/api/v1/feedback", b'{"message": "Hello %d"}' % number, headers)
        try:
            return build_opener(ProxyHandler({})).open(request).status
        except HTTPError as refusal:
            return refusal.code

    with Server(*flags) as server:
        statuses = [send(number) for number in range(1, 8)]
    assert statuses[0] < 300 and (statuses[-1] == 429) == limited


@pytest.mark.parametrize(
    "flag", ["--prefix=/a b", "--prefix=/../x", "--origin=example.org", "--proxy=everyone"]
)
def test_a_bad_setting_is_named(flag, capsys):
    assert main(["serve", "--no-browser", "--port=0", flag]) == 2
    assert flag.split("=")[1] in capsys.readouterr().err
