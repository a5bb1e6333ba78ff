"""`--encoding`, which every command that reads a file takes."""

import sys
from functools import cache, partial
from typing import Annotated

import typer

from kemonoke import loading


def _apply(context: typer.Context, name: str | None) -> str | None:
    # A command may read a file more than once, but should name its encoding only once.
    tell = cache(partial(print, file=sys.stderr))
    context.with_resource(loading.files_in(name, tell))
    return name


Encoding = Annotated[
    str | None,
    typer.Option(
        callback=_apply,
        help="That of the text files, such as windows-1252. By default UTF-8, UTF-16 or CP932.",
    ),
]
"""It holds for every file that is read until the command ends, so a command need not pass it on."""
