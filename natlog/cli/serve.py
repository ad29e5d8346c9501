"""`natlog serve`."""

import sys
from typing import Annotated

import typer

from natlog.cli import options
from natlog.errors import InputError, ResourceError


def serve(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where to listen. The page has no login.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")
    ] = 8000,
    names: Annotated[
        list[str] | None,
        typer.Option("--allow-host", metavar="NAME", help="Another name to answer to. Repeatable."),
    ] = None,
    lexicons: options.Lexicons = None,
    parser: options.ParserName = "spacy",
    same_scene: options.SameScene = False,
    guess: options.Guess = False,
    guess_model: options.GuessModel = None,
) -> None:
    """Serve a local page for trying problems, and a JSON endpoint.

    \b
    Example:
      natlog serve --port 8080
    """
    import socket

    try:
        import uvicorn

        from natlog.web import LOOPBACK, create_app
    except ImportError as error:
        raise ResourceError(f"serve needs {error.name}; install natlog-nli[serve]") from error

    if wild := [name for name in names or () if "*" in name.removeprefix("*.")]:
        raise InputError(f"--allow-host {wild[0]}: give a name, or *.DOMAIN")
    family, shown = (socket.AF_INET6, f"[{host}]") if ":" in host else (socket.AF_INET, host)
    try:
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        reason = (error.strerror or str(error)).partition(" (")[0]
        raise InputError(f"{shown}:{port}: {reason}; choose another --host or --port") from error
    with listener:
        # Without this a response's second packet waits 40 ms for the first to be acknowledged.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        engine = options.load_engine(parser, lexicons, same_scene, guess, guess_model)
        # Loading now makes a missing model an error here, and the first request quick.
        engine.prove("No birds sing.", "Some crows swim.")
        app = create_app(engine, [*LOOPBACK, shown, *(names or ())])
        address = f"http://{shown}:{listener.getsockname()[1]}/"
        print(f"natlog: serving {address} (Ctrl-C stops it)", file=sys.stderr, flush=True)
        uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
