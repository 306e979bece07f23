"""The server: which address gets which answer. It keeps no games."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from functools import cache

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from demilune.server.api import Api
from demilune.server.contact import Contact
from demilune.server.files import Files
from demilune.server.pool import Pool
from demilune.server.responses import Resource, json_response, redirect
from demilune.site import sitemap as listings
from demilune.site.assets import Assets, media_type
from demilune.site.pages import Site
from demilune.site.settings import Settings

HTML = media_type("page.html")


def create_app(settings: Settings | None = None) -> Starlette:
    settings = settings or Settings()
    root, origin = settings.prefix, settings.origin
    coach = Pool(settings.workers)
    assets = Assets.from_package(settings=f"{root} {origin} {settings.contact} {settings.offline}")
    site = Site(assets, settings)
    contact, api = Contact(settings, site), Api(coach)
    files = Files(assets, site, settings.offline)

    @cache
    def rendered(path: str | None) -> Resource:
        return Resource((site.not_found() if path is None else site.pages[path]()).encode(), HTML)

    async def get(request: Request) -> Response:
        asked = "/" + request.path_params["path"]
        if not asked.startswith(f"{root}/"):
            return (
                redirect(f"{root}/") if asked in ("/", root) else rendered(None).respond(request, status=404)
            )
        path = asked.removeprefix(root)
        if path in site.pages:
            return rendered(path).respond(request)
        return (
            files.respond(request, path)
            or mended(request, path)
            or rendered(None).respond(request, status=404)
        )

    def mended(request: Request, path: str) -> Response | None:
        """The page that was meant: in capitals, with a slash after it, or with an escaped #."""
        page, mark, fragment = path.partition("#")
        if (meant := page.lower().rstrip("/")) not in site.pages:
            return None
        query = request.scope["query_string"].decode("latin-1")
        return redirect(root + meant + (query and f"?{query}") + mark + fragment)

    async def health(request: Request) -> Response:
        return json_response(request, 200, {"status": "ok", "version": assets.version})

    def base(request: Request) -> str:
        return (origin or f"{request.url.scheme}://{request.url.netloc}") + root

    async def sitemap(request: Request) -> Response:
        return Resource(listings.sitemap(base(request), site.pages), "application/xml").respond(request)

    async def robots(request: Request) -> Response:
        return Resource(listings.robots(base(request), root), media_type("robots.txt")).respond(request)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        with closing(coach):
            yield

    return Starlette(
        lifespan=lifespan,
        routes=[
            Route(f"{root}/contact", contact.from_form, methods=["POST"]),
            Route(f"{root}/api/v1/feedback", contact.from_script, methods=["POST"]),
            Route(f"{root}/api", api),
            Route(f"{root}/api/{{route:path}}", api),
            Route(f"{root}/health", health),
            Route(f"{root}/sitemap.xml", sitemap),
            Route(f"{root}/robots.txt", robots),
            Route("/{path:path}", get),
        ],
    )
