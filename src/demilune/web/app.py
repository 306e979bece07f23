"""The server: which address gets which answer. It keeps no games."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from functools import cache

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from demilune.coach.pool import Pool
from demilune.web.assets import Assets, media_type
from demilune.web.calls import Api
from demilune.web.contact import Contact
from demilune.web.joining import join_modules, join_styles
from demilune.web.responses import FOR_EVER, Resource
from demilune.web.settings import Settings
from demilune.web.site import Site

HTML = media_type("page.html")


def create_app(settings: Settings | None = None) -> Starlette:
    settings = settings or Settings()
    coach = Pool(settings.workers)
    assets = Assets.from_package()
    site = Site(assets, contact_link=settings.contact)
    contact = Contact(settings, site)
    joined = join_styles(join_modules(assets.files))
    files = {path: Resource(body, media_type(path)) for path, body in joined.items()}

    @cache
    def rendered(path: str | None) -> Resource:
        return Resource((site.not_found() if path is None else site.pages[path]()).encode(), HTML)

    async def page(request: Request) -> Response:
        path = "/" + request.path_params["path"]
        if path in site.pages:
            return rendered(path).respond(request)
        if (meant := path.lower().rstrip("/")) in site.pages:
            query = request.scope["query_string"].decode("latin-1")
            return RedirectResponse(site.root + meant + (query and f"?{query}"), 308)
        # Some chat apps escape the # of a link to a position.
        meant, _, fragment = path.partition("#")
        if meant in site.pages:
            return RedirectResponse(f"{site.root}{meant}#{fragment}", 308)
        return rendered(None).respond(request, status=404)

    async def static(request: Request) -> Response:
        file = files.get(request.path_params["path"])
        if file is None:
            return rendered(None).respond(request, status=404)
        # A tab left open across an upgrade asks under the old version. That answer must not be kept.
        current = request.path_params["version"] == assets.version
        return file.respond(request, caching=FOR_EVER) if current else file.respond(request)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        with closing(coach):
            yield

    return Starlette(
        lifespan=lifespan,
        routes=[
            Route("/contact", contact.from_form, methods=["POST"]),
            Route("/api/v1/feedback", contact.from_script, methods=["POST"]),
            Route("/api", Api(coach)),
            Route("/api/{route:path}", Api(coach)),
            Route("/static/{version}/{path:path}", static),
            Route("/{path:path}", page),
        ],
    )
