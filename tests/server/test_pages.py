import re
from html.parser import HTMLParser
from urllib.parse import urljoin, urlsplit

import pytest

from demilune.games import GAMES, find_game
from demilune.site.assets import Assets
from demilune.site.figures import figures
from demilune.site.pages import Site
from demilune.site.settings import Settings
from demilune.site.texts import read_course, read_lesson, read_texts

ASSETS = Assets.from_package()
PATHS = list(Site(ASSETS, Settings()).pages)
MISSING = "/no-such-page"
PLAIN = {"Accept-Encoding": "identity"}
DECK = re.compile('<svg class="sprite".*')


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def all(self, tag):
        return [attrs for name, attrs in self.elements if name == tag]

    def values(self, *names):
        return [attrs[name] for _, attrs in self.elements for name in names if name in attrs]


@pytest.fixture(scope="module")
def pages(client):
    texts = {path: client.get(path, headers=PLAIN).text for path in [*PATHS, MISSING]}
    # The deck is most of each page's elements, and is the same on all the pages of a language.
    return {
        path: Page(text if path.endswith("/crescent") else DECK.sub("", text)) for path, text in texts.items()
    }


def test_every_game_has_a_table_a_rulebook_and_a_place_on_the_home_page(client):
    for name in GAMES:
        assert {f"/{name}", f"/{name}/rules"} <= set(PATHS)
        for path in "/", MISSING:
            assert f'href="/{name}"' in client.get(path).text.split("<main")[1].split("</main>")[0]
    assert {"/crescent/strategy", "/crescent/faq"} <= set(PATHS)


def test_every_page_has_one_heading_and_its_own_title_and_description(pages):
    for key, name in ("property", "og:title"), ("name", "description"):
        found = {
            (page.values("lang")[0], meta["content"])
            for page in pages.values()
            for meta in page.all("meta")
            if meta.get(key) == name and meta["content"]
        }
        assert len(found) == len(pages)
    assert {path: len(page.all("h1")) for path, page in pages.items()} == dict.fromkeys(pages, 1)


def check_links(client, pages, path):
    ids = pages[path].values("id")
    drawn = {f"#{name}" for name in pages["/crescent"].values("id")} & {
        use["href"] for use in pages[path].all("use")
    }
    assert len(ids) == len(set(ids))
    for link in set(pages[path].values("href", "src")) - drawn:
        target = urlsplit(urljoin(path, link))
        assert not target.netloc, link
        if target.path not in pages:
            assert client.get(target.path).status_code == 200, link
        if target.fragment:
            assert target.fragment in (ids if target.path == path else pages[target.path].values("id")), link


def check_policy(client, pages, path):
    headers, page = client.get(path, headers=PLAIN).headers, pages[path]
    assert "default-src 'self'" in headers["content-security-policy"]
    assert "set-cookie" not in headers
    assert page.all("style") == page.values("style") == []
    assert all("src" in script or script.get("type") == "application/json" for script in page.all("script"))


def test_every_link_arrives_and_every_page_keeps_a_strict_policy_with_no_cookie(client, pages):
    for path in pages:
        check_links(client, pages, path)
        check_policy(client, pages, path)


def test_a_root_goes_before_every_link():
    for path, render in Site(ASSETS, Settings(prefix="/cards")).pages.items():
        page = Page(DECK.sub("", render()))
        assert page.values("data-root") == ["/cards"]
        assert [to for to in page.values("href", "src") if not to.startswith(("#", "/cards/"))] == [], path


def test_a_game_page_ignores_the_query(client):
    assert client.get("/crescent?deal=<b>&shuffles=x").text == client.get("/crescent").text


@pytest.mark.parametrize("name", GAMES)
def test_every_related_game_is_linked(client, name):
    related = client.get(f"/{name}").text.split("Related games</h2>")[1].split("</ul>")[0]
    titles = read_texts(name, str)["about"].listed("related")
    assert titles
    assert Page(related).values("href") == [f"/{find_game(title, {}).name}" for title in titles]


@pytest.mark.parametrize("name", GAMES)
def test_a_lesson_points_only_at_what_the_game_has(name):
    known = {pile.role for pile in GAMES[name].piles} | {"move", "undo", "hint", "shuffle"}
    known |= {"course"} if read_course(name) else set()
    assert {word for about, _ in read_lesson(name) for word in about.split()} <= known


def test_an_unchanged_page_is_not_sent_again(client):
    first = client.get("/")
    assert first.headers["cache-control"] == "no-cache"
    known = {"If-None-Match": first.headers["etag"]}
    assert client.get("/", headers=known).status_code == 304
    assert client.get("/crescent/rules", headers=known).status_code == 200


def test_capitals_and_a_closing_slash_lead_to_the_page(client):
    response = client.get("/Crescent/?deal=617", follow_redirects=False)
    assert (response.status_code, response.headers["location"]) == (308, "/crescent?deal=617")


@pytest.mark.parametrize("path", [MISSING, "/crescent/about", "/nestor/strategy", "/%ff%00", "/static"])
def test_a_wrong_address_offers_the_games(client, path):
    response = client.get(path)
    assert response.status_code == 404
    assert "Play Criss Cross" in response.text


def test_a_figure_says_in_words_what_it_draws():
    html = figures("illegal | ##,10H(waste) > __ | Gaps <stay> empty.")
    page = Page(html)
    assert page.values("aria-label") == ["ten of hearts over a face-down card (waste), onto, an empty place"]
    assert page.values("href") == ["#back", "#card-TH"]
    assert "<strong>Not allowed.</strong> Gaps &lt;stay&gt; empty." in html


def test_a_position_link_with_an_escaped_hash_is_mended(client):
    answer = client.get("/crescent%23record=abc", follow_redirects=False)
    assert (answer.status_code, answer.headers["location"]) == (308, "/crescent#record=abc")


def test_each_page_names_its_language_and_its_translations(client, pages):
    for path, language in ("/crescent/rules", "en"), ("/de/crescent/rules", "de"):
        assert pages[path].values("lang")[0] == language
        others = {link["hreflang"]: link["href"] for link in pages[path].all("link") if "hreflang" in link}
        assert others == {"en": "/crescent/rules", "x-default": "/crescent/rules"} | {
            code: f"/{code}/crescent/rules" for code in ("de", "es", "fr")
        }
    assert "/fr/crescent/rules</loc>" in client.get("/sitemap.xml").text
    assert client.get("/DE", follow_redirects=False).headers["location"] == "/de/"
    assert '<html lang="es"' in client.get(f"/es{MISSING}").text
    assert client.get("/fr/manifest.webmanifest").json()["start_url"] == "/fr/"


def test_the_api_is_english_unless_its_path_says_otherwise(client):
    illegal, headers = {"game": "crescent", "deal": 1, "moves": ["uC-p1"]}, {"Accept-Language": "de"}
    assert "never moves" in client.post("/api/v1/view", json=illegal, headers=headers).json()["rule"]
    assert "König" in client.post("/de/api/v1/view", json=illegal).json()["rule"]
    assert "Nachricht" in client.post("/de/api/v1/feedback", json={}).json()["error"]
