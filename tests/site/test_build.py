"""`demilune build`: what it writes, and what it leaves alone."""

import io
import re
from zipfile import ZipFile

import pytest

from demilune.cli import main
from demilune.games import GAMES
from demilune.site import runtime
from demilune.site.static_site import RECEIPT


@pytest.fixture(autouse=True)
def small_runtime(monkeypatch):
    ZipFile(archive := io.BytesIO(), "w").close()
    monkeypatch.setattr(
        runtime, "load_runtime", lambda: dict.fromkeys(runtime.FILES, (archive.getvalue(), {}))
    )


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_every_link_leads_to_a_file_and_a_rebuild_replaces_only_its_own(tmp_path):
    site = tmp_path / "new" / "site"
    assert main(["build", str(site), "--prefix=/play/", "--origin=https://example.org/"]) == 0
    first = files_in(site)
    assert {f"{game}/rules/index.html" for game in GAMES} | {"404.html", "contact/index.html"} < first
    assert "<loc>https://example.org/play/crescent/</loc>" in (site / "sitemap.xml").read_text()
    linking = (
        *site.rglob("*.html"),
        *site.rglob("*.webmanifest"),
        site / "service-worker.js",
        site / "sitemap.xml",
    )
    texts = "".join(path.read_text("utf-8") for path in linking)
    # No address needs a redirect, in which a host might drop its query.
    for path in set(re.findall(r'(?:(?<!home=)"|example.org)/play/([^"?#<]*)', texts)):
        assert path in first or f"{path}index.html" in first or re.fullmatch(r"(engine|runtime)/.*/", path), (
            path
        )
    assert "Something odd" not in (site / "crescent/index.html").read_text("utf-8")
    assert '<form class="contact' not in texts

    (site / "CNAME").write_text("example.org")
    (outside := tmp_path / "outside").write_text("Not the site's.")
    (site / RECEIPT).write_text((site / RECEIPT).read_text() + "../../outside\n")
    assert main(["build", str(site), "--contact=mailto:owner@example.org"]) == 0
    assert files_in(site) == {*(site / RECEIPT).read_text().split(), RECEIPT, "CNAME"}
    assert len(list((site / "static").iterdir())) == 1 and outside.exists()
    assert 'href="mailto:owner@example.org"' in (site / "crescent/index.html").read_text("utf-8")

    (site / "sitemap.xml").write_text("The owner's own.")
    assert main(["build", str(site), "--origin=https://example.org"]) == 2
    assert (site / "sitemap.xml").read_text() == "The owner's own."


@pytest.mark.parametrize("named", [".", "notes.txt"])
def test_what_it_did_not_write_is_refused(tmp_path, capsys, named):
    (tmp_path / "notes.txt").write_text("Mine.")
    assert main(["build", str(tmp_path / named)]) == 2
    assert "was not written by demilune build" in capsys.readouterr().err
    assert files_in(tmp_path) == {"notes.txt"}
