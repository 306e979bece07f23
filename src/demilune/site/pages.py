"""The site's pages, as HTML. Nothing here knows about HTTP."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import ClassVar, TypeVar

from jinja2 import BytecodeCache, Environment, PackageLoader, StrictUndefined
from jinja2.bccache import Bucket
from markupsafe import Markup

from demilune.coach.habits import HABITS
from demilune.dealing import FIRST_DAY, unlisted_options, usual_kind
from demilune.dealing.puzzles import puzzles_by_size, read_puzzles
from demilune.engine.typed_cards import suit_letters
from demilune.games import GAMES
from demilune.languages import ENGLISH, current_language, languages, prefix_of, speaking
from demilune.rules.game import Game
from demilune.rules.message import Message, term
from demilune.site import runtime
from demilune.site.assets import Assets
from demilune.site.deck import sprite
from demilune.site.pictures import fan_picture, table_picture
from demilune.site.policy import POLICY
from demilune.site.road import road_of
from demilune.site.settings import Settings
from demilune.site.texts import inline, read_course, read_home, read_kinds, read_lesson, read_texts

T = TypeVar("T")


class _CompiledTemplates(BytecodeCache):
    """Each language has an environment of its own, but a template need only be compiled once."""

    _code: ClassVar[dict[str, bytes]] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


class Site:
    """`pages` has a function that renders each path, in every language. `root` is the prefix before them."""

    def __init__(self, assets: Assets, settings: Settings) -> None:
        self.root, self._settings, self._assets = settings.prefix, settings, assets
        self.engine_bytes = 0  # How much a table with no server has to fetch, for its progress bar.
        self._templates: dict[str, Environment] = {}
        pages: dict[str, Callable[[], str]] = {
            "/": partial(self._render, "home.html", "/"),
            "/contact": partial(self.contact, {}),
            "/privacy": partial(self._render, "privacy.html", "/privacy"),
        }
        for name in GAMES:
            for page, text in read_texts(name, str).items():
                pages[text.href] = partial(self._game_page, name, page, text.href)
        self.paths = list(pages)
        self.pages = {
            prefix_of(language) + path: partial(_in_language, language, render)
            for language in languages()
            for path, render in pages.items()
        }

    def asset(self, path: str) -> str:
        return f"{self.root}/static/{self._assets.version}/{path}"

    def link(self, path: str) -> str:
        """The address of a page in the current language."""
        return self._settings.address(prefix_of(current_language()) + path)

    @property
    def addresses(self) -> list[str]:
        return list(map(self._settings.address, self.pages))

    def contact(self, typed: Mapping[str, str], error: str = "", sent: bool = False) -> str:
        return self._render("contact.html", "/contact", typed=typed, error=error, sent=sent)

    def not_found(self) -> str:
        return self._render("not_found.html", "")

    def _game_page(self, name: str, page: str, path: str) -> str:
        text = read_texts(name, self.link)[page]
        template = "game.html" if page == "about" else "guide.html"
        return self._render(template, path, game=GAMES[name], text=text)

    def _render(self, template: str, path: str, **context: object) -> str:
        page = self._environment().get_template(template)
        return page.render(context, path=path, engine_bytes=self.engine_bytes)

    def _environment(self) -> Environment:
        """The templates, with all that they know in the current language."""
        if (language := current_language()) not in self._templates:
            self._templates[language] = self._new_environment(language)
        return self._templates[language]

    def _new_environment(self, language: str) -> Environment:
        settings, root = self._settings, self.root + prefix_of(language)
        texts = {name: read_texts(name, self.link) for name in GAMES}
        templates = Environment(
            loader=PackageLoader("demilune.site"),
            bytecode_cache=_CompiledTemplates(),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        templates.filters["inline"] = partial(inline, link=self.link)
        templates.globals.update(
            t=lambda template, /, **slots: str(Message(template, **slots)),
            term=lambda context, template: str(term(context, template)),
            language=language,
            translated=language != ENGLISH,
            languages=[_in_language(each, self._introduction) for each in languages()],
            root=root,
            link=self.link,
            address=settings.address,
            site_root=self.root,
            origin=settings.origin,
            runtime=f"{self.root}/{runtime.FOLDER}/" if settings.offline else "",
            engine_folder=f"{self.root}/{self._assets.engine_folder}/",
            version=self._assets.version,
            serverless=settings.serverless,
            policy=POLICY,
            contact_form_works=not settings.contact and not settings.serverless,
            contact_link=settings.contact,
            asset=self.asset,
            games=list(GAMES.values()),
            titles={name: game.title for name, game in GAMES.items()},
            texts=texts,
            lessons={name: read_lesson(name) for name in GAMES},
            courses={name: read_course(name) for name in GAMES},
            guides_of=lambda name: [
                (it.label, it.href) for page, it in texts[name].items() if page != "about"
            ],
            road_of=road_of,
            usual_kind=usual_kind,
            unlisted_options=unlisted_options,
            kinds={name: read_kinds(name) for name in GAMES},
            keeps_score=lambda game: game.scores is not Game.scores,
            levels_of=levels_of,
            options_of=_options,
            variants_of=lambda game: [{"name": str(it.name), "options": it.options} for it in game.variants],
            first_deal_of=_first_deal,
            home=read_home(self.link),
            habits=HABITS,
            puzzle_habits=lambda name: {puzzle.habit for puzzle in read_puzzles(name)},
            with_puzzles=[name for name in GAMES if read_puzzles(name)],
            sized_road=_sized_road,
            first_day=FIRST_DAY,
            suit_letters=suit_letters(),
            sprite=Markup(sprite(language)),
            table_picture=table_picture,
            fan_picture=fan_picture,
        )
        return templates

    def _introduction(self) -> dict[str, str]:
        """What a page in any language says of the current one, in its own words."""
        return {
            "code": current_language(),
            "prefix": prefix_of(current_language()),
            "name": str(term("this language's own name", "English")),
            "offer": str(term("names this language", "Continue in English")),
            "decline": str(Message("No, thanks")),
        }


def _in_language(language: str, work: Callable[[], T]) -> T:
    with speaking(language):
        return work()


def _options(game: type[Game]) -> list[dict[str, object]]:
    """What the table's scripts need to know of a game's options."""
    return [
        {
            "name": option.name,
            "label": str(option.label),
            "usual": option.default,
            "presets": {value: str(name) for value, name in option.presets.items()},
            "levels": list(option.presets),  # The easiest first, an order that JSON's keys would lose.
        }
        for option in game.offered
    ]


def levels_of(game: type[Game]) -> list[tuple[object, object, Mapping[str, int]]]:
    """New game's first choices, each with its gist and options: the levels, and rules that are levels too."""
    levelled = {option.name for option in game.offered if option.presets}
    rules = [it for it in game.variants if levelled <= it.options.keys()]
    usual = dict(game.variants[0].options) if rules else {}
    levels = [
        (name, option.unit(value), {option.name: value} | usual)
        for option in game.offered
        for value, name in option.presets.items()
    ]
    return [*levels, *((it.name, it.gist, it.options) for it in rules)]


def _sized_road(game: str) -> dict[str, object] | None:
    """For a game whose puzzles come in sizes: its lesson, the puzzles, and the deals that they lead to."""
    if not (sizes := puzzles_by_size(game)):
        return None
    [(name, lesson)] = read_course(game).items()
    return {
        "lesson": name,
        "sizes": [{"cards": cards, "numbers": numbers} for cards, numbers in sizes.items()],
        "deal": lesson["deal"],
    }


def _first_deal(game: type[Game]) -> dict[str, object]:
    return {"options": dict(game.first_deal.options), "kind": game.first_deal.kind}
