"""`kemonoke serve`: run the server."""

import errno
import re
import socket
from contextlib import AbstractContextManager, ExitStack, closing, suppress
from dataclasses import fields
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal
from urllib.parse import urlsplit

import typer

from kemonoke import __version__
from kemonoke.cli.announcements import (
    EVERYWHERE,
    LOOPBACK,
    announce_lost_tunnel,
    announce_start,
    announce_tunnel,
    local_address,
    url_of,
)
from kemonoke.cli.data import Data, Database, open_store, store_location
from kemonoke.core.errors import KemonokeError
from kemonoke.core.messages import did_you_mean, one_of, quoted
from kemonoke.server.limits import Limits
from kemonoke.server.ops.lan import lan_addresses
from kemonoke.server.ops.tunnel import find_cloudflared, quick_tunnel
from kemonoke.server.settings import CLIENT, Settings

if TYPE_CHECKING:
    from kemonoke.server.web_server import WebServer


def _setting(name: str, purpose: str, **bounds: Any) -> Any:
    variable = f"KEMONOKE_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", envvar=variable, help=purpose, **bounds)


def serve(
    port: Annotated[int, _setting("port", "0 takes any free port.", min=0, max=65535)] = 8765,
    lan: Annotated[bool, _setting("lan", "Let phones on this network join.")] = False,
    data: Data = None,
    database: Database = None,
    public_url: Annotated[str | None, _setting("public-url", "The address in links.")] = None,
    keep_days: Annotated[
        int | None, _setting("keep-days", "Delete rooms unused for so long.", min=1)
    ] = None,
    limit: Annotated[list[str] | None, _setting("limit", "NAME=N; may be repeated.")] = None,
    host: Annotated[str | None, _setting("host", "The one IP address to listen on.")] = None,
    trusted_proxy: Annotated[
        list[str] | None, _setting("trusted-proxy", "An address or network; may be repeated.")
    ] = None,
    drain_seconds: Annotated[
        int, _setting("drain-seconds", "Serve on for so long when told to stop.", min=0, max=600)
    ] = 0,
    metrics: Annotated[
        str | None, _setting("metrics", "PORT or ADDRESS:PORT, for Prometheus.")
    ] = None,
    log_format: Annotated[
        Literal["text", "json"], _setting("log-format", "Of the log on stderr.")
    ] = "text",
    log_level: Annotated[
        Literal["error", "warning", "info", "debug"], _setting("log-level", "debug has requests.")
    ] = "warning",
    share: Annotated[
        bool, _setting("share", "Make it public, at a link that Cloudflare carries.")
    ] = False,
) -> None:
    """Run the table. Without --lan, --share or --host only this machine can reach it."""
    # Imported here, so that the other commands start quickly.
    from kemonoke.server.ops.logs import log, start_logging
    from kemonoke.server.ops.metrics import served
    from kemonoke.server.web_server import WebServer, tune_process
    from kemonoke.store.sqlite import sole_use

    if not (CLIENT / "index.html").is_file():
        raise KemonokeError(
            "the browser client is missing, because Node was not there when kemonoke was "
            "installed; install Node 20 or newer, then install kemonoke again"
        )
    place, public_url = store_location(data, database), _checked_url(public_url)
    limits, proxies = _limits(limit or []), _networks(trusted_proxy or [])
    host = host or (EVERYWHERE if lan else LOOPBACK)
    if share and public_url:
        raise KemonokeError("--share makes its own public address; leave --public-url out")
    cloudflared = find_cloudflared() if share else None
    start_logging(log_level, as_json=log_format == "json")
    with ExitStack() as stack, suppress(KeyboardInterrupt):
        listener = stack.enter_context(_listen(host, port))
        metrics_port = stack.enter_context(served(*_metrics_address(metrics))) if metrics else None
        if isinstance(place, Path):
            stack.enter_context(sole_use(place))
        store = stack.enter_context(closing(open_store(place)))
        port = listener.getsockname()[1]
        links = [url_of(address, port) for address in _for_phones(host, lan=lan)]
        link = public_url or next(iter(links), None)
        settings = Settings(
            limits=limits,
            public_url=link,
            keep_days=keep_days,
            trusted_proxies=(*proxies, local_address(host)) if share else proxies,
            drain_seconds=drain_seconds,
        )
        announce_start(host, port, store.name, links, link, lan=lan, share=share)
        server = WebServer(store, settings)
        if cloudflared:
            stack.enter_context(_shared(server, cloudflared, url_of(host, port)))
        tune_process(settings)
        about = {"version": __version__, "port": port, "metrics_port": metrics_port}
        log.info("serving", extra=about | {"store": store.name})
        server.run([listener])


def _limits(given: list[str]) -> Limits:
    names, chosen = [field.name for field in fields(Limits)], {}
    for each in given:
        name, _, value = each.replace("-", "_").partition("=")
        if name not in names:
            hint = did_you_mean(name, names, f"; use {one_of(names)}").en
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


def _networks(given: list[str]) -> tuple[str, ...]:
    try:
        return tuple(str(ip_network(each)) for each in " ".join(given).replace(",", " ").split())
    except ValueError as error:
        raise KemonokeError(f"--trusted-proxy: {error}; write 10.0.0.7 or 10.0.0.0/24") from None


def _metrics_address(given: str) -> tuple[str, int]:
    host, _, port = given.rpartition(":")
    if not re.fullmatch("[0-9]{1,5}", port) or int(port) > 65535:
        raise KemonokeError(f"--metrics: {quoted(given)} is no port; write 9100 or 10.0.0.7:9100")
    return host.strip("[]") or LOOPBACK, int(port)


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ip_address(host).version == 6 else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except ValueError:
        raise KemonokeError(f"--host: {quoted(host)} is no IP address") from None
    except OSError as error:
        if error.errno == errno.EADDRNOTAVAIL:
            raise KemonokeError(f"--host: {host} is not an address of this machine") from None
        why = "it is already in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise KemonokeError(
            f"cannot listen on port {port}: {why}; choose another with --port"
        ) from None


def _for_phones(host: str, *, lan: bool) -> list[str]:
    address = ip_address(host)
    if address.is_unspecified:
        return lan_addresses() if lan else []
    return [host] if lan and not address.is_loopback else []


def _shared(server: "WebServer", program: str, origin: str) -> AbstractContextManager[None]:
    """Links name the tunnel while it is open, and otherwise the local network."""
    services, local_link = server.services, server.services.public_url

    def on_open(link: str) -> None:
        services.public_url = link
        announce_tunnel(link)

    def on_end(last_line: str) -> None:
        services.public_url = local_link
        if not server.should_exit:
            announce_lost_tunnel(last_line, local_link or origin)

    return quick_tunnel(program, origin.removesuffix("/"), on_open, on_end)
