"""The `natlog` command. Each command imports what it needs when it runs, so help is quick."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from typing import Annotated, NoReturn

import typer

from natlog import __version__
from natlog.cli import batch, entail, evaluate, infer, learn, mark, serve, verify
from natlog.cli.output import BAD_INPUT, FAULT, INTERRUPTED, complain
from natlog.errors import NatlogError

app = typer.Typer(
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command("entail")(entail.entail)
app.command("batch")(batch.batch)
app.command("eval")(evaluate.evaluate)
app.command("mark")(mark.mark)
app.command("infer")(infer.infer)
app.command("verify")(verify.verify)
app.command("learn-operators")(learn.learn_operators)
app.command("serve")(serve.serve)


@app.callback(invoke_without_command=True)
def natlog(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Does this follow from that? Natural-logic inference for English, with proofs.

    \b
    Example:
      natlog entail -p "No birds sing." -H "No crows sing."
    """
    if version or context.invoked_subcommand is None:
        print(f"natlog {__version__}" if version else context.get_help())
        raise typer.Exit


def run(arguments: Sequence[str] | None = None) -> int:
    """Run a command and give its exit status. Every error becomes one line."""
    try:
        return app(arguments, prog_name="natlog", standalone_mode=False) or 0
    except (KeyboardInterrupt, typer.Abort):
        return INTERRUPTED
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        message = getattr(error, "format_message", error.__str__)().rstrip(".")
        complain(f"{message}; see `{context.command_path if context else 'natlog'} --help`")
        return BAD_INPUT
    except Exception as error:
        if os.environ.get("NATLOG_DEBUG"):
            raise
        from natlog.faults import describe

        complain(describe(error))
        return BAD_INPUT if isinstance(error, NatlogError | OSError | MemoryError) else FAULT


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # The parser's matrices are too small for threads, and batches use processes.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Loading makes many objects and next to no garbage.
    gc.set_threshold(100_000, 20, 20)
    status = run()
    gc.freeze()  # spares the last collections, which would walk the whole model
    sys.exit(status)
