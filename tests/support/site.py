"""The app of `make site`, on a static host that knows nothing about it."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import TimeoutError

from tests.support.servers import wait_for

SITE = Path(__file__).parents[2] / "site"
KEMONO_CONTROLS = (
    ".uncover, [data-step^=pick], [data-step='move on'], [data-step=abstain], "
    "dialog:has(.chapter) .primary"
)
TSUMI_CONTROLS = ".anyway, .suggested, [data-step=end], .prompt [data-step], .lit[data-step]"


class StaticHost(ThreadingHTTPServer):
    """It serves `folder` under /games/, at a name that browsers trust as they do HTTPS."""

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.url = f"http://localhost:{self.server_port}/games"
        self.is_down = False
        self.asked = []
        self.cut_short = set()
        """The paths of which it sends only the beginning."""

    def handle_error(self, request, client_address):
        """A browser may drop a download at any time."""


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.server.is_down:
            return
        path = self.path.partition("?")[0].removeprefix("/games/") or "index.html"
        self.server.asked.append(path)
        if (file := self.server.folder / path.lstrip("/")).is_file():
            self._send(file, 1000 if path in self.server.cut_short else None)
        else:
            self.send_error(404)

    def _send(self, file, length):
        body = file.read_bytes()[:length]
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def static_host(folder=SITE):
    assert (SITE / "service-worker.js").is_file(), "run `make site` first"
    with StaticHost(folder) as host:
        thread = threading.Thread(target=host.serve_forever, args=(0.05,))
        thread.start()
        try:
            yield host
        finally:
            host.shutdown()
            thread.join()


def until_ready(page):
    page.locator(".top").wait_for()
    page.locator(".startup").wait_for(state="detached")


def in_the_apps_python(page, source, expression):
    """The value of an expression, as JSON, after running some source in the app's own worker."""
    until_ready(page)
    code = f"{source}\n__import__('json').dumps({expression})"
    return json.loads(
        page.workers[-1].evaluate("async (code) => (await python).runPython(code)", code)
    )


def play_kemono_until(page, selector):
    """Agrees to move on, takes the first of any picks, and abstains."""
    _tap_until(page, KEMONO_CONTROLS, selector)


def end_turns_until(page, selector):
    _tap_until(page, TSUMI_CONTROLS, selector)


def _tap_until(page, controls, selector):
    def has_come():
        with suppress(TimeoutError):
            page.locator(controls).last.tap(timeout=700)
        return page.locator(selector).count()

    wait_for(has_come, seconds=240)
