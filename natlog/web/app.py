"""The routes of `natlog serve`, as an ASGI application."""

import json
from collections.abc import Sequence
from importlib.resources import files
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from jinja2 import Environment, PackageLoader
from pydantic import BaseModel, ConfigDict, Field
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.trustedhost import TrustedHostMiddleware

from natlog.display import html
from natlog.display.wording import printable
from natlog.engine import Engine
from natlog.errors import InputError, NatlogError
from natlog.serialization import to_dict

REQUEST_BYTES = 200_000
LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
_POLICY = (
    "default-src 'none'; script-src 'self'; connect-src 'self'; img-src data:; "
    "style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"
)
_HEADERS = {"Content-Security-Policy": _POLICY, "X-Content-Type-Options": "nosniff"}


class Question(BaseModel):
    """A premise may be a document, and the hypothesis several claims."""

    # Any constraint on strings also makes pydantic refuse half a surrogate pair.
    model_config = ConfigDict(extra="forbid", str_min_length=1)

    premises: list[str] = Field(min_length=1, examples=[["No birds sing."]])
    hypothesis: str = Field(examples=["No crows sing."])


class Refusal(BaseModel):
    error: str


def create_app(engine: Engine, hosts: Sequence[str] = LOOPBACK) -> FastAPI:
    """`hosts` are the names it answers to, which keeps other sites' pages out (DNS rebinding)."""
    # FastAPI's own documentation pages load scripts from another site.
    app = FastAPI(title="natlog", docs_url=None, redoc_url=None)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=REQUEST_BYTES)
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=hosts, www_redirect=False)
    app.add_exception_handler(NatlogError, _refuse)
    app.add_exception_handler(RequestValidationError, _refuse)
    app.mount("/static", StaticFiles(packages=[("natlog.web", "static")]))
    templates = Environment(loader=PackageLoader("natlog.web"), autoescape=True)
    examples = json.loads((files("natlog.web") / "static" / "examples.json").read_bytes())
    home = templates.get_template("index.html").render(examples=examples, limit=REQUEST_BYTES)
    refusals: dict[int | str, dict[str, Any]] = {422: {"model": Refusal}}

    @app.get("/", include_in_schema=False)
    def index() -> HTMLResponse:
        return HTMLResponse(home, headers=_HEADERS)

    @app.post("/api/prove", responses=refusals)
    def prove(question: Question) -> JSONResponse:
        """The answer and its proof, as `natlog entail --json` prints them."""
        return JSONResponse(to_dict(engine.prove(question.premises, question.hypothesis)))

    @app.post("/api/picture", responses=refusals, response_class=HTMLResponse)
    def picture(question: Question) -> HTMLResponse:
        """The same result as a fragment of HTML."""
        result = engine.prove(question.premises, question.hypothesis)
        return HTMLResponse(
            html.fragment(result, html.markings_for(result, engine.mark)), headers=_HEADERS
        )

    return app


def _refuse(request: Request, error: Exception) -> JSONResponse:
    message, status = str(error), 422 if isinstance(error, InputError) else 503
    if isinstance(error, RequestValidationError):
        faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
        remedy = 'send application/json like {"premises": ["..."], "hypothesis": "..."}'
        message, status = f"{next(faults)}; {remedy}", 422
    return JSONResponse({"error": printable(message)}, status)
