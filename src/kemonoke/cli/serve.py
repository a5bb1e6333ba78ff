"""`kemonoke serve`: run the table."""

import errno
import socket
import sys
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import platformdirs
import segno
import typer

from kemonoke.core.errors import KemonokeError, quoted
from kemonoke.server.lan import lan_addresses
from kemonoke.server.settings import CLIENT, Settings

SQLITE = "sqlite:///"


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8765,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on this network join.")] = False,
    data: Annotated[Path | None, typer.Option(help="The folder that keeps the rooms.")] = None,
    database: Annotated[
        str | None, typer.Option(help="sqlite:///FILE, in place of --data.")
    ] = None,
    public_url: Annotated[str | None, typer.Option(help="The address that links show.")] = None,
) -> None:
    """Run the table. Without --lan only this machine can reach it."""
    # Imported here, so that the other commands start quickly.
    import uvicorn

    from kemonoke.server.app import create_app
    from kemonoke.store.sqlite import SqliteStore

    if not (CLIENT / "index.html").is_file():
        raise KemonokeError(
            "the browser client is missing, because Node was not there when kemonoke was "
            "installed; install Node 20 or newer, then install kemonoke again"
        )
    path, public_url = _database_path(data, database), _checked_url(public_url)
    with _listen(port, lan=lan) as listener, closing(SqliteStore(path)) as store:
        port = listener.getsockname()[1]
        links = [f"http://{address}:{port}/" for address in (lan_addresses() if lan else [])]
        settings = Settings(public_url=public_url or next(iter(links), None))
        _announce(port, path, links, settings.public_url, lan=lan)
        config = uvicorn.Config(
            create_app(store, settings),
            log_level="warning",
            ws_max_size=settings.most_bytes,
            timeout_graceful_shutdown=3,
        )
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])


def _database_path(data: Path | None, database: str | None) -> Path:
    if database is None:
        return (data or platformdirs.user_data_path("kemonoke", appauthor=False)) / "kemonoke.db"
    if not database.startswith(SQLITE):
        # The URL is not repeated: it may hold a password.
        raise KemonokeError(f"--database: this version keeps rooms in SQLite; use {SQLITE}FILE")
    return Path(database.removeprefix(SQLITE))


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
