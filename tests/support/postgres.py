"""A real PostgreSQL of the system's, on loopback, with its files in a folder of its own."""

import itertools
import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg

from tests.support.servers import wait_for

# PostgreSQL refuses to run as root.
USER = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None


def find_postgres():
    """The folder of its programs, which Debian keeps off the path."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    return next((Path(each).resolve().parent for each in reversed(found) if each), None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    def __init__(self, folder, settings):
        self.programs, self.port = find_postgres(), free_port()
        self._folder, self._names = folder, itertools.count()
        self._settings = {"listen_addresses": "127.0.0.1", "unix_socket_directories": ""} | settings
        self._how = {"user": USER, "cwd": folder, "stdout": subprocess.DEVNULL}
        making = ["-D", folder, "-U", "admin", "-A", "trust", "-E", "UTF8", "--no-locale", "-N"]
        subprocess.run([self.programs / "initdb", *making], check=True, **self._how)

    def start(self):
        flags = [f"--{name}={value}" for name, value in self._settings.items()]
        command = [self.programs / "postgres", "-D", self._folder, "-p", str(self.port), *flags]
        self.process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **self._how)

        def answers():
            with suppress(psycopg.OperationalError):
                return query(self.url("postgres"), "SELECT 1")

        wait_for(answers, 60)

    def crash(self):
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    @contextmanager
    def down(self):
        self.crash()
        try:
            yield
        finally:
            self.start()

    @contextmanager
    def frozen(self):
        """As behind a cut cable: connections stay open, and nothing answers."""
        ours = "SELECT pid FROM pg_stat_activity WHERE application_name = 'kemonoke'"
        processes = [self.process.pid, *(pid for (pid,) in query(self.url("postgres"), ours))]
        try:
            for pid in processes:
                os.kill(pid, signal.SIGSTOP)
            yield
        finally:
            for pid in processes:
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGCONT)

    def url(self, database, user="admin"):
        return f"postgresql://{user}@127.0.0.1:{self.port}/{database}"

    def new_database(self, how=""):
        """Owned by an ordinary user of the same name, as the manual has it."""
        name = f"club{next(self._names)}"
        query(self.url("postgres"), f"CREATE USER {name}")
        query(self.url("postgres"), f"CREATE DATABASE {name} OWNER {name} {how}")
        return self.url(name, user=name)


def query(url, statement):
    with psycopg.connect(url, autocommit=True, options="-c search_path=kemonoke") as database:
        cursor = database.execute(statement)
        return cursor.fetchall() if cursor.description else None


@contextmanager
def running_postgres(parent=None, **settings):
    with tempfile.TemporaryDirectory(dir=parent) as folder:
        if USER:
            shutil.chown(folder, USER)
        server = Postgres(folder, settings)
        server.start()
        try:
            yield server
        finally:
            server.crash()
