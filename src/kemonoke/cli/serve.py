"""`kemonoke serve`: run the table."""

import errno
import re
import socket
import sys
from contextlib import closing, suppress
from dataclasses import fields
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import segno
import typer

from kemonoke.cli.data import Data, Database, database_path
from kemonoke.core.errors import KemonokeError, did_you_mean, one_of, quoted
from kemonoke.server.lan import lan_addresses
from kemonoke.server.settings import CLIENT, Limits, Settings


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8765,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network join.")] = False,
    data: Data = None,
    database: Database = None,
    public_url: Annotated[str | None, typer.Option(help="The address that links show.")] = None,
    keep_days: Annotated[
        int | None, typer.Option(min=1, help="Delete rooms unused for so long.")
    ] = None,
    limit: Annotated[list[str] | None, typer.Option(help="NAME=N; may be repeated.")] = None,
) -> None:
    """Run the table. Without --lan only this machine can reach it."""
    # Imported here, so that the other commands start quickly.
    from kemonoke.server.runner import tune_process, web_server
    from kemonoke.store.sqlite import SqliteStore

    if not (CLIENT / "index.html").is_file():
        raise KemonokeError(
            "the browser client is missing, because Node was not there when kemonoke was "
            "installed; install Node 20 or newer, then install kemonoke again"
        )
    path, public_url = database_path(data, database), _checked_url(public_url)
    limits = _limits(limit or [])
    with _listen(port, lan=lan) as listener, closing(SqliteStore(path)) as store:
        port = listener.getsockname()[1]
        links = [f"http://{address}:{port}/" for address in (lan_addresses() if lan else [])]
        settings = Settings(public_url or next(iter(links), None), keep_days, limits)
        _announce(port, path, links, settings.public_url, lan=lan)
        server = web_server(store, settings)
        tune_process(settings)
        with suppress(KeyboardInterrupt):
            server.run([listener])


def _limits(given: list[str]) -> Limits:
    names, chosen = [field.name for field in fields(Limits)], {}
    for each in given:
        name, _, value = each.replace("-", "_").partition("=")
        if name not in names:
            hint = did_you_mean(name, names) or f"; use {one_of(names)}"
            raise KemonokeError(f"--limit: {quoted(name)} is no limit{hint}")
        if not re.fullmatch(r"[1-9][0-9]{0,9}", value):
            raise KemonokeError(f"--limit: give a whole number above 0, as in {name}=100")
        chosen[name] = int(value)
    return Limits(**chosen)


def _checked_url(url: str | None) -> str | None:
    if url is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.netloc and not parts.query + parts.fragment:
            return url.rstrip("/") + "/"
    raise KemonokeError(
        f"--public-url: {quoted(url)} is no address like https://example.org/games/"
    )


def _listen(port: int, *, lan: bool) -> socket.socket:
    try:
        return socket.create_server(("0.0.0.0" if lan else "127.0.0.1", port))
    except OSError as error:
        why = "it is already in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise KemonokeError(
            f"cannot listen on port {port}: {why}; choose another with --port"
        ) from None


def _announce(port: int, path: Path, links: list[str], best: str | None, *, lan: bool) -> None:
    print(f"On this machine / このパソコンから: http://127.0.0.1:{port}/")
    if best is not None:
        print(f"On phones / スマホから: {best}")
        segno.make_qr(best).terminal(compact=True)
    elif lan:
        print("No local network was found; connect to Wi-Fi and start again.")
    else:
        print("Add --lan to let phones join. / スマホから入るには --lan をつけてください。")
    if others := [link for link in links if link != best]:
        print(f"If that does not open, try / 開けないときは: {'  '.join(others)}")
    print(f"Rooms are kept in {path}. Ctrl-C stops the server.")
    sys.stdout.flush()
