"""Installed away from the checkout, with no Node or compiler, the command serves the site and solves."""

import html
import json
import os
import re
import shutil
import subprocess
import sys
import venv
from pathlib import Path
from urllib.parse import urldefrag, urljoin, urlsplit

import pytest

from demilune import deal
from demilune.games import GAMES
from tests.support.servers import fetch, serving

ROOT = Path(__file__).parent.parent
LINKS = {
    "text/html": r"""\b(?:href|src)=["']([^"']+)""",
    "text/css": r"""url\(["']?([^"')]+)""",
    "text/javascript": r"""\bfrom"(\.[^"]+)";""",
}


def run(*command, **how):
    done = subprocess.run(command, capture_output=True, text=True, **how)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def source(tmp_path):
    """A copy of the package's files, so that changes not yet committed are tested too."""
    copy = tmp_path / "source"
    shutil.copytree(ROOT / "src", copy / "src", ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore", ".gitattributes"):
        shutil.copy(ROOT / name, copy)
    return copy


def wheel(source):
    run(sys.executable, "-m", "build", "--no-isolation", source)
    return next(source.glob("dist/*.whl"))


def git_url(source):
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "commit.gpgsign=false")
    for step in (["init"], ["add", "."], ["commit", "--no-verify", "--message=Copy"]):
        run(*git, *step, cwd=source, env={k: v for k, v in os.environ.items() if not k.startswith("GIT_")})
    return f"git+{source.as_uri()}"


def crawl(address):
    """The type of every page and asset that the home page leads to, by path."""
    types, waiting = {}, [address]
    while waiting:
        url = urldefrag(waiting.pop()).url
        if url.startswith(address) and (path := urlsplit(url).path) not in types:
            types[path], text = fetch(url)
            assert text, url
            if links := LINKS.get(types[path]):
                waiting += [urljoin(url, html.unescape(link)) for link in re.findall(links, text)]
    return types


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def pip(*arguments):
    run(sys.executable, "-m", "pip", "--disable-pip-version-check", *arguments)


def test_a_git_address_installs_every_file(source, tmp_path):
    """What is installed is then the same as from a wheel, which the next test goes on to run."""
    target = tmp_path / "target"
    pip("install", "--no-compile", "--no-deps", "--no-build-isolation", "--target", target, git_url(source))
    assert files_in(target / "demilune") == files_in(source / "src/demilune")


def test_an_installed_wheel_solves_and_serves_the_site(source, tmp_path):
    home = tmp_path / "environment"
    venv.create(home, symlinks=os.name != "nt")
    programs = home / ("Scripts" if os.name == "nt" else "bin")
    pip("--python", home, "install", "--no-compile", "--only-binary=:all:", wheel(source))
    assert files_in(next(home.rglob("site-packages")) / "demilune") == files_in(source / "src/demilune")

    bare = os.environ | {"PATH": str(programs), "PYTHONPATH": ""}
    assert not [*home.rglob("numpy"), *home.rglob("numba")]
    for game in "crescent", "klondike", "spider":
        solved = subprocess.check_output(
            [programs / "demilune", "solve", game, "4", "--json"], cwd=home, env=bare
        )
        assert json.loads(solved)["verdict"] == "winnable"
    command = [programs / "demilune", "serve", "--no-browser", "--port=0"]
    with serving(command, cwd=home, env=bare) as (_, address):
        types = crawl(address)
        assert {f"/{game}" for game in GAMES} <= types.keys()
        assert {"text/html", "text/javascript", "image/svg+xml"} <= set(types.values())
        _, view = fetch(f"{address}api/v1/view", deal("crescent", 1).to_json().encode())
        assert json.loads(view)["status"] == "playing"
