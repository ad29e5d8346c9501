"""`natlog verify`."""

from typing import Annotated

import typer

from natlog.cli.output import MISSED, complain, emit
from natlog.errors import InputError, InvalidProof


def verify(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE", help="What `entail --json` or `batch` wrote; - is standard input."
        ),
    ],
) -> None:
    """Check saved proofs, with no parser and no search.

    A valid proof holds given its listed readings, word relations and assumptions. The exit
    status is 1 if any proof is invalid.

    \b
    Example:
      natlog entail -p "No birds sing." -H "No crows sing." --json > proof.json
      natlog verify proof.json
    """
    from natlog import checker, reading, serialization
    from natlog.progress import counted

    valid = invalid = unproved = 0
    for line, data in counted(serialization.read_values(file), unit="results"):
        where = f"{reading.place(file)}:{line}"
        if isinstance(data, dict) and data.keys() == {"id", "error"}:
            unproved += 1
            continue
        try:
            if isinstance(data, InputError):
                raise data
            result = serialization.from_dict(data)
            checker.verify(result)
        except InvalidProof as error:
            complain(f"{where}: invalid proof: {error}")
            invalid += 1
        except InputError as error:
            raise InputError(f"{where}: {error}") from None
        else:
            proved = any(part.proved or part.inconsistent for part in (result, *result.claims))
            valid, unproved = valid + proved, unproved + (not proved)
    if not valid + invalid + unproved:
        raise InputError(f"{reading.place(file)}: is empty; save a proof with `entail --json`")
    emit(f"{valid:,} valid, {invalid:,} invalid, {unproved:,} with no proof to check")
    if invalid:
        raise typer.Exit(MISSED)
