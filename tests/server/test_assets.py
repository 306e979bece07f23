import pytest

from demilune.site.assets import Assets, media_type
from demilune.site.bundle import join_modules

ASSETS = Assets.from_package()
STYLES = f"/static/{ASSETS.version}/css/site.css"


@pytest.mark.parametrize(
    ("offered", "chosen"),
    [("gzip, deflate, br", "br"), ("gzip", "gzip"), ("br;q=0, GZIP; q=0.5", "gzip"), ("identity", None)],
)
def test_a_file_comes_in_the_best_encoding_offered(client, offered, chosen):
    response = client.get(STYLES, headers={"Accept-Encoding": offered})
    assert response.headers.get("content-encoding") == chosen
    assert response.headers["vary"] == "Accept-Encoding"
    assert response.content == ASSETS.files["css/site.css"]


def test_only_the_current_version_may_be_kept(client):
    current = f"/static/{client.get('/health').json()['version']}/css/site.css"
    assert "immutable" in client.get(current).headers["cache-control"]
    stale = client.get("/static/older/css/site.css")
    assert (stale.status_code, stale.headers["cache-control"]) == (200, "no-cache")


@pytest.mark.parametrize("path", ["css/none.css", "css", "%2e%2e/app.py", "%00"])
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


def test_the_board_s_modules_are_joined_and_later_ones_import_from_them():
    files = {
        "js/main.js": b'import {\n  a,\n} from "./a.js";\nimport { b } from "./b.js";\nimport("./later.js");',
        "js/a.js": b'import { b } from "./b.js";\nexport const a = b;',
        "js/b.js": b"export const b = 1;",
        "js/later.js": b'import { a } from "./a.js";\nimport { c } from "./c.js";\n',
        "js/c.js": b"export const c = 1;",
    }
    assert join_modules(files) == {
        "js/main.js": b'export const b = 1;\nexport const a = b;\nimport("./later.js");',
        "js/later.js": b'import { a } from "./main.js";\nimport { c } from "./c.js";\n',
        "js/c.js": files["js/c.js"],
    }
