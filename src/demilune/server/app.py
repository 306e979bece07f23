"""The server: which address gets which answer. It keeps no games."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from functools import cache
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from demilune.languages import ENGLISH, current_language, languages, prefix_of, speaking
from demilune.server.api import Api
from demilune.server.contact import Contact
from demilune.server.files import Files
from demilune.server.responses import Resource, json_response, redirect
from demilune.server.shares import Turns
from demilune.site.edition import Edition
from demilune.site.settings import Settings
from demilune.site.sitemap import robots, sitemap


def _by_language(app: ASGIApp, root: str) -> ASGIApp:
    """Answers each request in the language that its path begins with."""
    known = languages()

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        first = scope.get("path", "").removeprefix(f"{root}/").partition("/")[0]
        with speaking(first if first in known else ENGLISH):
            await app(scope, receive, send)

    return answer


def _bare(path: str) -> str:
    return path.lower().rstrip("/")


def create_app(settings: Settings | None = None) -> Starlette:
    settings = settings or Settings()
    root, origin = settings.prefix, settings.origin
    turns = Turns()
    edition = Edition(settings)
    site = edition.site
    contact, api = Contact(settings, site, turns), Api(turns, settings.workers, edition.version)
    files = Files(edition)
    by_bare_path = {_bare(path): path for path in site.pages}

    @cache
    def rendered(path: str) -> Resource:
        return Resource("page.html", site.pages[path]().encode())

    @cache
    def not_found(language: str) -> Resource:
        return Resource("page.html", site.not_found().encode())

    async def get(request: Request) -> Response:
        asked = "/" + request.path_params["path"]
        if asked.startswith(f"{root}/"):
            path = asked.removeprefix(root)
            if path in site.pages:
                return rendered(path).respond(request)
            if response := await files.respond(request, path) or mended(request, path):
                return response
        elif asked in ("/", root):
            return redirect(f"{root}/")
        return not_found(current_language()).respond(request, status=404)

    def mended(request: Request, path: str) -> Response | None:
        """A redirect to the page, if its address came with capitals, a closing slash or an escaped #."""
        page, mark, fragment = path.partition("#")
        if not (meant := by_bare_path.get(_bare(page))):
            return None
        query = request.scope["query_string"].decode("latin-1")
        return redirect(root + meant + (query and f"?{query}") + mark + fragment)

    async def health(request: Request) -> Response:
        return json_response(request, 200, {"status": "ok", "version": edition.version})

    def origin_of(request: Request) -> str:
        return origin or f"{request.url.scheme}://{request.url.netloc}"

    async def get_sitemap(request: Request) -> Response:
        return Resource("sitemap.xml", sitemap(origin_of(request), site.addresses)).respond(request)

    async def get_robots(request: Request) -> Response:
        return Resource("robots.txt", robots(origin_of(request), root)).respond(request)

    async def refuse(request: Request, refusal: Any) -> Response:
        return json_response(request, refusal.status_code, {"error": refusal.detail}, refusal.headers)

    def asking(home: str) -> list[Route]:
        return [
            Route(f"{home}/contact", contact.from_form, methods=["POST"]),
            Route(f"{home}/api/v1/feedback", contact.from_script, methods=["POST"]),
            Route(f"{home}/api", api),
            Route(f"{home}/api/{{route:path}}", api),
        ]

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        with closing(api):
            yield

    return Starlette(
        lifespan=lifespan,
        middleware=[Middleware(_by_language, root)],
        exception_handlers={HTTPException: refuse},
        routes=[
            *(route for language in languages() for route in asking(root + prefix_of(language))),
            Route(f"{root}/health", health),
            Route(f"{root}/sitemap.xml", get_sitemap),
            Route(f"{root}/robots.txt", get_robots),
            Route("/{path:path}", get),
        ],
    )
