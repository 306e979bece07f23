"""The server: which address gets which answer. It keeps no games."""

from functools import cache

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route, request_response
from starlette.types import Receive, Scope, Send

from demilune import api
from demilune.web.assets import Assets, media_type
from demilune.web.joining import join_modules
from demilune.web.responses import FOR_EVER, Resource, json_response
from demilune.web.site import Site

LARGEST_BODY = 256 * 1024
HTML = media_type("page.html")


def create_app() -> Starlette:
    assets = Assets.from_package()
    site = Site(assets)
    files = {path: Resource(body, media_type(path)) for path, body in join_modules(assets.files).items()}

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
        return rendered(None).respond(request, status=404)

    async def static(request: Request) -> Response:
        file = files.get(request.path_params["path"])
        if file is None:
            return rendered(None).respond(request, status=404)
        # A tab left open across an upgrade asks under the old version. That answer must not be kept.
        current = request.path_params["version"] == assets.version
        return file.respond(request, caching=FOR_EVER) if current else file.respond(request)

    return Starlette(
        routes=[
            Route("/api", _Api()),
            Route("/api/{route:path}", _Api()),
            Route("/static/{version}/{path:path}", static),
            Route("/{path:path}", page),
        ]
    )


class _Api:
    """An ASGI endpoint rather than a function, so that every method reaches it and is refused in JSON."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await request_response(_call_api)(scope, receive, send)


async def _call_api(request: Request) -> Response:
    version, _, route = request.path_params.get("route", "").partition("/")
    if version != "v1" or route not in api.ROUTES:
        known = ", ".join(f"POST /api/v1/{name}" for name in api.ROUTES)
        return json_response(request, 404, {"error": f"The API has no such route. It has: {known}."})
    if request.method != "POST":
        refusal = json_response(request, 405, {"error": f"/api/v1/{route} takes POST, not {request.method}."})
        refusal.headers["Allow"] = "POST"
        return refusal
    try:
        body = await _read_body(request)
    except ClientDisconnect:
        return json_response(request, 400, {"error": "The request broke off before its end."})
    if body is None:
        return json_response(request, 413, {"error": f"A request holds at most {LARGEST_BODY // 1024} KB."})
    # An answer takes about a millisecond, too little to be worth a thread.
    return json_response(request, *api.answer(route, body))


async def _read_body(request: Request) -> bytes | None:
    """The body, or None as soon as it proves too large."""
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and float(declared) > LARGEST_BODY:
        return None
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_BODY:
            return None
    return bytes(body)
