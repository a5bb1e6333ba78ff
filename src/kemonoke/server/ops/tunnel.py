"""A Cloudflare quick tunnel, which gives a local server a public HTTPS address."""

import os
import platform
import re
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread
from typing import Final

from kemonoke.core.errors import KemonokeError
from kemonoke.core.messages import printable

# It prints the address inside a box. Its errors name other addresses, such as its own API's.
_ADDRESS: Final = re.compile(r"\|\s+(https://[a-z0-9.-]+)/?\s+\|")
_CONNECTED: Final = "Registered tunnel connection"
_RELEASES: Final = "https://github.com/cloudflare/cloudflared/releases/latest"
STOP_SECONDS: Final = 3
# Ctrl-C reaches cloudflared as well as us, and its end is then no news.
SETTLE_SECONDS: Final = 0.5


def find_cloudflared() -> str:
    if program := shutil.which("cloudflared"):
        return program
    raise KemonokeError(
        "--share needs Cloudflare's program cloudflared. Install it, and start again:\n"
        f"  {install_command(sys.platform, platform.machine())}"
    )


def install_command(system: str, machine: str) -> str:
    """
    >>> install_command("darwin", "arm64")
    'brew install cloudflared'
    """
    if system == "win32":
        return "winget install --id Cloudflare.cloudflared"
    if system == "darwin":
        return "brew install cloudflared"
    if system != "linux":
        return f"see {_RELEASES}"
    builds = {"aarch64": "arm64", "armv6l": "arm", "armv7l": "armhf", "i686": "386"}
    target = "/usr/local/bin/cloudflared"
    source = f"{_RELEASES}/download/cloudflared-linux-{builds.get(machine, 'amd64')}"
    return f"sudo curl -fL -o {target} {source} && sudo chmod +x {target}"


@contextmanager
def quick_tunnel(
    program: str, origin: str, on_open: Callable[[str], None], on_end: Callable[[str], None]
) -> Iterator[None]:
    """Another thread calls `on_open` with the address, and `on_end` with the program's last line
    if it ends by itself."""
    # An empty configuration, since one that names a tunnel of the user's own would be run instead.
    command = [program, "tunnel", "--config", os.devnull, "--no-autoupdate", "--url", origin]
    # Variables may name such a tunnel too, or hide the lines that are read here.
    environment = {name: v for name, v in os.environ.items() if not name.startswith("TUNNEL_")}
    try:
        process = subprocess.Popen(
            [*command, "--grace-period", "0s"],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=environment,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        raise KemonokeError(f"--share: cannot run {program}: {error.strerror}") from None
    is_closing = Event()

    def follow() -> None:
        last_line = _read_log(process.stdout or (), on_open)
        if not is_closing.wait(SETTLE_SECONDS):
            on_end(printable(last_line[:300]))

    Thread(target=follow, name="cloudflared", daemon=True).start()
    try:
        yield
    finally:
        is_closing.set()
        process.terminate()
        with suppress(subprocess.TimeoutExpired):
            process.wait(STOP_SECONDS)
        process.kill()


def _read_log(lines: Iterable[str], on_open: Callable[[str], None]) -> str:
    """Reads it to its end, and returns the last line. The address works once it has connected."""
    address, last_line = None, ""
    for line in filter(None, map(str.strip, lines)):
        last_line = line
        if found := _ADDRESS.search(line):
            address = found[1]
        elif address and _CONNECTED in line:
            on_open(f"{address}/")
            address = None  # It says so again after every reconnection.
    return last_line
