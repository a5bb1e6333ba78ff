"""The command, run as a person would."""

import subprocess

from tests.support.servers import KEMONOKE


def run(*arguments):
    command = [*KEMONOKE, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, timeout=60)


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
