"""The app of `make site`, on a static host that knows nothing about it."""

import pickle
import threading
from base64 import b64decode
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import TimeoutError

from tests.support.servers import wait_for

SITE = Path(__file__).parents[2] / "site"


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


class _Evaluation:
    """Unpickled, it is a job that gives the value of an expression after running some source."""

    def __init__(self, source, expression):
        self._code = f"(lambda names: exec({source!r}, names) or eval({expression!r}, names))({{}})"

    def __reduce__(self):
        return partial, (eval, self._code)


def in_the_apps_python(page, source, expression, folder=SITE):
    """Runs it in the app's own worker, as it would an analysis."""
    [worker] = folder.glob("assets/worker-*.js")
    answer = page.evaluate(
        """([script, job]) => new Promise((resolve) => {
            const { port1, port2 } = new MessageChannel();
            window.tested ??= new Worker(script, { type: "module" });
            tested.postMessage({ type: "job", pickled: Uint8Array.from(job) }, [port2]);
            port1.onmessage = ({ data }) => resolve(btoa(Array.from(data, (byte) =>
                String.fromCharCode(byte)).join("")));
        })""",
        [f"assets/{worker.name}", list(pickle.dumps(_Evaluation(source, expression)))],
    )
    outcome = pickle.loads(b64decode(answer))
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def play_kemono_until(page, selector):
    """Agrees to move on, takes the first of any picks, and abstains."""
    steps = ".uncover, [data-step^=pick], [data-step='move on'], [data-step=abstain]"
    _tap_until(page, f"{steps}, dialog:has(.chapter) .primary", selector)


def end_turns_until(page, selector):
    _tap_until(page, ".anyway, .suggested, [data-step=end], .prompt [data-step]", selector)


def _tap_until(page, controls, selector):
    def has_come():
        with suppress(TimeoutError):
            page.locator(controls).last.tap(timeout=700)
        return page.locator(selector).count()

    wait_for(has_come, seconds=240)
