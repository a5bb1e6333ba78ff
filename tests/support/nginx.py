"""A real nginx with the file in deploy/, changed only in its ports, names and certificate."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.servers import wait_for

DEPLOY = Path(__file__).parents[2] / "deploy"
AROUND = """
    daemon off; master_process off; pid nginx.pid; events {}
    http {
        access_log off; client_body_temp_path body; proxy_temp_path proxy;
        fastcgi_temp_path unused; uwsgi_temp_path unused; scgi_temp_path unused;
        include kemonoke.conf;
    }"""


def find_nginx():
    return shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")


@contextmanager
def running_nginx(folder, port, servers, by_room=True):
    """Yields the TLS context that trusts it. Without `by_room` it takes the servers in turn."""
    making = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    files = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run(f"{making} {files}".split(), cwd=folder, check=True, capture_output=True)
    addresses = iter(url.removeprefix("http://") for url in servers)

    def ours(line):
        return f"server {address}{line[1]}" if (address := next(addresses, None)) else ""

    text = re.sub(r"server 127\.0\.0\.1:\d+(.*)", ours, (DEPLOY / "nginx.conf").read_text())
    text = text.replace("listen 443", f"listen 127.0.0.1:{port}")
    text = text.replace("/etc/letsencrypt/live/example.org", str(folder))
    (folder / "kemonoke.conf").write_text(text if by_room else re.sub(r"\bhash \$.*", "", text))
    (folder / "nginx.conf").write_text(AROUND)

    def listens():
        assert process.poll() is None, (folder / "errors").read_text()
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    command = [find_nginx(), "-p", folder, "-c", "nginx.conf", "-e", "errors"]
    with subprocess.Popen(command) as process:
        try:
            wait_for(listens)
            yield ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.kill()


def unit_command(settings_file, kemonoke, **changes):
    """The command and the environment that the service file gives, with a settings file."""
    [start] = re.findall(r"^ExecStart=\S+ (.*)", (DEPLOY / "kemonoke@.service").read_text(), re.M)
    pairs = re.findall(r"^(\w+)=(.*)", (DEPLOY / settings_file).read_text(), re.M)
    environment = dict(pairs) | {f"KEMONOKE_{name}": str(value) for name, value in changes.items()}
    assert environment.keys() == dict(pairs).keys()
    return [*kemonoke, *start.replace("1%i", "0").replace("%i", "0").split()], environment
