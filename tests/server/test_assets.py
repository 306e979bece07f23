import pytest

from demilune.site.assets import Assets, media_type

ASSETS = Assets.from_package()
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


def test_the_version_follows_the_source_and_not_its_bytecode(tmp_path):
    (tmp_path / "rules.py").write_text("one")
    first = Assets.from_package(tmp_path).version
    (tmp_path / "__pycache__").mkdir()
    (tmp_path / "__pycache__" / "rules.pyc").write_text("compiled")
    assert Assets.from_package(tmp_path).version == first
    (tmp_path / "rules.py").write_text("two")
    assert Assets.from_package(tmp_path).version != first
