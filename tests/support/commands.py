"""The command, run as a person would."""

import io
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

from kemonoke.cli.main import main
from tests.support.servers import KEMONOKE

# These start no process and change none of this one's settings, so they need not wait for a Python
# of their own to start. tests/install runs the command itself.
PLAIN = ("check", "odds", "puzzles", "replay")


def run(*arguments):
    arguments = list(map(str, arguments))
    if arguments[0] in PLAIN:
        return _run_here(arguments)
    command = [*KEMONOKE, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, timeout=60)


def _run_here(arguments):
    out, errors = io.StringIO(), io.StringIO()
    with (
        patch.object(sys, "argv", ["kemonoke", *arguments]),
        redirect_stdout(out),
        redirect_stderr(errors),
    ):
        try:
            main()
        except SystemExit as end:
            status = end.code or 0
    return subprocess.CompletedProcess(arguments, status, out.getvalue(), errors.getvalue())


def notice_of(guessed):
    """All that may be on standard error, given the one file that is in CP932, if any."""
    notice = f"{guessed}: read as cp932; if its names look wrong, give another --encoding\n"
    return notice if guessed else ""


def output(*arguments, guessed=None):
    done = run(*arguments)
    assert (done.returncode, done.stderr) == (0, notice_of(guessed))
    return done.stdout


def mistakes(*arguments):
    done = run(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Traceback" not in done.stderr
    return done.stderr.splitlines()
