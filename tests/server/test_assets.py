import shutil
from pathlib import Path

import pytest

from demilune.site.assets import PACKAGE, Assets
from demilune.site.media import media_type
from demilune.site.settings import Settings

ASSETS = Assets.from_package(settings=Settings().as_shown)
STYLES = f"/static/{ASSETS.version}/site.css"


@pytest.mark.parametrize(
    ("offered", "chosen"),
    [("gzip, deflate, br", "br"), ("gzip", "gzip"), ("br;q=0, GZIP; q=0.5", "gzip"), ("identity", None)],
)
def test_a_file_comes_in_the_best_encoding_offered(client, offered, chosen):
    response = client.get(STYLES, headers={"Accept-Encoding": offered})
    assert response.headers.get("content-encoding") == chosen
    assert response.headers["vary"] == "Accept-Encoding"
    assert response.content == ASSETS.files["site.css"]


def test_only_the_current_version_may_be_kept_and_only_a_picture_outlives_its_own(client):
    current = f"/static/{client.get('/health').json()['version']}/site.css"
    assert "immutable" in client.get(current).headers["cache-control"]
    assert client.get("/static/older/extras.js").status_code == 404
    stale = client.get("/static/older/preview.png")
    assert (stale.status_code, stale.headers["cache-control"]) == (200, "no-cache")


@pytest.mark.parametrize("path", ["none.css", "languages", "%2e%2e/app.py", "%00"])
def test_nothing_but_the_static_files_is_served(client, path):
    assert client.get(f"/static/{ASSETS.version}/{path}").status_code == 404


def test_every_file_has_a_known_media_type():
    assert [path for path in ASSETS.files if media_type(path) == "application/octet-stream"] == []


def test_the_version_follows_the_source_and_the_engines_address_only_the_engine(tmp_path):
    package = shutil.copytree(PACKAGE, tmp_path / "demilune", ignore=shutil.ignore_patterns("__pycache__"))

    def changes(name):
        before = Assets.from_package(package)
        (package / name).parent.mkdir(exist_ok=True)
        with (package / name).open("a") as file:
            file.write("\n")
        after = Assets.from_package(package)
        return after.version != before.version, after.engine_folder != before.engine_folder

    assert changes("__pycache__/folders.pyc") == (False, False)
    for name in "cli/solve.py", "site/built/main.js", "languages/de/messages.mo", "server/app.py":
        assert changes(name) == (True, False), name
    for name in "games/crescent.py", "solver/spider/kernel.wasm", "site/built/engine-worker.js":
        assert changes(name) == (True, True), name


def test_the_licences_are_served_and_linked_from_every_footer(client):
    text = client.get("/licences.txt").text
    for words in "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "wasm-feature-detect":
        assert words in text
    assert (Path(__file__).parents[2] / "LICENSE").read_text("utf-8") in text
    assert 'href="/licences.txt"' in client.get("/de/crescent").text.split("<footer")[1]
