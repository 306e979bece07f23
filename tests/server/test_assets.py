import pytest

from demilune.site.assets import Assets, media_type
from demilune.site.bundle import JoinError, join_modules, join_styles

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
    assert response.content == join_styles(ASSETS.files)["css/site.css"]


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


def joined(sources):
    files = join_modules({f"js/{path}": source.encode() for path, source in sources.items()})
    return {path.removeprefix("js/"): body.decode() for path, body in files.items()}


def test_the_table_s_modules_are_joined_and_later_ones_import_from_them():
    assert joined(
        {
            "main.js": 'import {\n  a,\n} from "./x/a.js";\nimport { b } from "./y/b.js";\na(b);',
            "x/a.js": 'import { b } from "../y/b.js";\nexport const a = () => import("../y/later.js");',
            "y/b.js": "export const b = 1;",
            "y/later.js": 'import { b } from "./b.js";\nimport { c } from "../x/b.js";\n',
            "x/b.js": "export const c = import.meta.url;",
        }
    ) == {
        "main.js": 'export const b = 1;\nexport const a = () => import("./y/later.js");\na(b);\n',
        "y/later.js": 'import { b } from "../main.js";\nimport { c } from "../x/b.js";\n',
        "x/b.js": "export const c = import.meta.url;\n",
    }


def test_the_contact_page_has_its_own_copy_and_does_not_start_a_table():
    files = joined(
        {
            "main.js": 'import { a } from "./a.js";\ndeal(a);',
            "contact/contact-page.js": 'import { a } from "../a.js";\nsend(a);',
            "a.js": "export const a = 1;",
        }
    )
    assert files["contact/contact-page.js"] == "export const a = 1;\nsend(a);\n"


def test_comments_and_indentation_are_not_sent_and_all_else_is():
    source = '// A `tick.\r\n/**\n * Why.\n */\nf(\n\n  /** @type {A} */ (a),\n  "/* b */  // c", /* d */\n);'
    assert joined({"main.js": source}) == {
        "main.js": 'f(\n/** @type {A} */ (a),\n"/* b */  // c", /* d */\n);\n'
    }
    sheets = {"css/a.css": b'/* All. */\n@import "./b.css";\n', "css/b.css": b"a\n  b {\n  top: 0;\n}\n"}
    assert join_styles(sheets)["css/a.css"] == b"a\nb {\ntop: 0;\n}\n"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ('import { b as c } from "./b.js";', "only plain names"),
        ('import {\n  b as c,\n} from "./b.js";', "only plain names"),
        ('import b from "./b.js";', "only plain names"),
        ('import * as b from "./b.js";', "only plain names"),
        ('import "./b.js";', "only plain names"),
        ('import { b } from "library";', "relative path"),
        ('export { b } from "./b.js";', "only declarations"),
        ('export * from "./b.js";', "only declarations"),
        ("export default 1;", "only declarations"),
        ("async function b() {}", "js/b.js declares `b` too"),
        ("const { b } = window;", "one at a time"),
        ('import { c } from "./none.js";', "there is no js/none.js"),
        ('import("./none.js");', "there is no js/none.js"),
        ("import(path);", "in quotes"),
        ('import("./b.js");', "cannot be imported later"),
        ('new URL("worker.js", import.meta.url);', "import.meta"),
        ('import { a } from "./a.js";', "imports itself"),
        ("say(`one\n  two`);", "template string"),
    ],
)
def test_what_cannot_be_joined_is_refused_by_name(source, cause):
    main = 'import { b } from "./b.js";\nimport { a } from "./a.js";\n'
    with pytest.raises(JoinError, match=f"js/a.js: .*{cause}"):
        joined({"main.js": main, "a.js": source, "b.js": "export const b = 1;"})
