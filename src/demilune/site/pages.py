"""The site's pages, as HTML. Nothing here knows about HTTP."""

from collections.abc import Callable, Mapping
from functools import partial
from math import prod

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from demilune.coach.habits import HABITS
from demilune.dealing import FIRST_DAY, unlisted_options, usual_kind
from demilune.dealing.puzzles import read_puzzles
from demilune.games import GAMES
from demilune.rules.game import Game
from demilune.site import runtime
from demilune.site.assets import Assets
from demilune.site.deck import sprite
from demilune.site.pictures import table_picture
from demilune.site.policy import POLICY
from demilune.site.settings import Settings
from demilune.site.texts import read_course, read_home, read_kinds, read_lesson, read_texts


class Site:
    """`pages` has a function that renders each path. `root` is the prefix before every link."""

    def __init__(self, assets: Assets, settings: Settings) -> None:
        self.root = root = settings.prefix
        self._version = assets.version
        self._texts = {name: read_texts(name, root) for name in GAMES}
        self._templates = Environment(
            loader=PackageLoader("demilune.site"),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self._templates.globals.update(
            root=root,
            origin=settings.origin,
            runtime=f"{root}/{runtime.FOLDER}/" if settings.offline else "",
            version=assets.version,
            serverless=settings.serverless,
            policy=POLICY,
            contact_form_works=not settings.contact and not settings.serverless,
            contact_link=settings.contact,
            asset=self.asset,
            games=list(GAMES.values()),
            titles={name: game.title for name, game in GAMES.items()},
            texts=self._texts,
            lessons={name: read_lesson(name) for name in GAMES},
            courses={name: read_course(name) for name in GAMES},
            guides_of=self._guides,
            usual_kind=usual_kind,
            unlisted_options=unlisted_options,
            kinds={name: read_kinds(name) for name in GAMES},
            keeps_score=lambda game: game.scores is not Game.scores,
            has_more_options=has_more_options,
            options_of=_options,
            variants_of=lambda game: [{"name": each.name, "options": each.options} for each in game.variants],
            first_deal_of=_first_deal,
            home=read_home(root),
            habits=HABITS,
            puzzle_habits=lambda name: {puzzle.habit for puzzle in read_puzzles(name)},
            first_day=FIRST_DAY,
            sprite=lambda: Markup(sprite()),
            table_picture=table_picture,
        )
        self.pages: dict[str, Callable[[], str]] = {"/": partial(self._render, "home.html")}
        self.pages["/contact"] = partial(self.contact, {})
        self.pages["/privacy"] = partial(self._render, "privacy.html")
        for name, texts in self._texts.items():
            for page, text in texts.items():
                path, template = (name, "game.html") if page == "about" else (f"{name}/{page}", "guide.html")
                self.pages[f"/{path}"] = partial(
                    self._render, template, game=GAMES[name], text=text, guides=self._guides(name)
                )

    def asset(self, path: str) -> str:
        return f"{self.root}/static/{self._version}/{path}"

    def expect(self, engine_bytes: int) -> None:
        """Tell a table with no server how much it will have to fetch, for its progress bar."""
        self._templates.globals["engine_bytes"] = engine_bytes

    def contact(self, typed: Mapping[str, str], error: str = "", sent: bool = False) -> str:
        return self._render("contact.html", typed=typed, error=error, sent=sent)

    def not_found(self) -> str:
        return self._render("not_found.html")

    def _guides(self, name: str) -> list[tuple[str, str]]:
        """The title and address of each of a game's pages but its table."""
        return [(text.label, text.href) for page, text in self._texts[name].items() if page != "about"]

    def _render(self, template: str, **context: object) -> str:
        return self._templates.get_template(template).render(context)


def _options(game: type[Game]) -> list[dict[str, object]]:
    """What the table's scripts need to know of a game's options."""
    return [
        {
            "name": option.name,
            "label": option.label,
            "usual": option.default,
            "presets": dict(option.presets),
            "levels": list(option.presets),  # The easiest first, an order that JSON's keys would lose.
        }
        for option in game.offered
    ]


def has_more_options(game: type[Game]) -> bool:
    """Whether the options can be set in more ways than New game's named levels and rules set them."""
    named = prod(len(option.presets) or 1 for option in game.offered) * (len(game.variants) or 1)
    return prod(len(option.values) for option in game.offered) > named


def _first_deal(game: type[Game]) -> dict[str, object]:
    return {"options": dict(game.first_deal.options), "kind": game.first_deal.kind}
