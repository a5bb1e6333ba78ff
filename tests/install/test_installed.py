"""The package as people get it: installed afresh, away from the checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from tests.support.servers import Player, play_to_the_end, serve_command, started

ROOT = Path(__file__).parents[2]
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def install(folder, source, **environment):
    """Returns the command."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "venv"], check=True)
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    python = shutil.which("python", path=programs)
    pip = [sys.executable, "-m", "pip", "--python", python, "install", "-q", "--no-cache-dir"]
    pinned = ["--no-compile", "-c", ROOT / "requirements/dev.txt"]
    subprocess.run([*pip, *pinned, source], check=True, env=ENVIRONMENT | environment)
    return [shutil.which("kemonoke", path=programs)]


def printed(command, *arguments):
    done = subprocess.run(
        [*command, *arguments], capture_output=True, encoding="utf-8", check=False, timeout=60
    )
    return done.stdout + done.stderr


def from_git():
    return f"git+{ROOT.as_uri()}"


def from_wheel():
    [wheel] = (ROOT / "dist").glob("*.whl")
    return wheel


@pytest.mark.parametrize("source", [from_wheel, from_git])
def test_it_serves_the_client_and_plays_both_games(source, tmp_path):
    compiler = tmp_path / "cc"  # Optimising is most of an install's time, and is not tested here.
    compiler.write_text('#!/bin/sh\nexec cc "$@" -O0\n')
    compiler.chmod(0o755)
    command = install(tmp_path, source(), CC=str(compiler))
    assert "engine compiled" in printed(command, "--version")
    with serve_command(tmp_path, command=command) as url:
        page = Player.http.get(url).text
        script = page.partition('src="./')[2].partition('"')[0]
        assert "WebSocket" in Player.http.get(f"{url}/{script}").text
        assert play_to_the_end(started(url, "kemono", 3), Random(0))
        assert play_to_the_end(started(url, "tsumi", 2, turn_limit=40), Random(0))


def test_without_node_or_a_compiler_the_library_installs_and_says_what_is_missing(tmp_path):
    only_git = tmp_path / "programs"
    only_git.mkdir()
    (only_git / "git").symlink_to(shutil.which("git"))
    command = install(tmp_path, from_git(), PATH=str(only_git))
    assert "uncompiled" in printed(command, "--version")
    assert "install Node 20" in printed(command, "serve", "--port", "0", "--data", tmp_path)
    assert "10 yokai" in printed(command, "check", ROOT / "tests" / "cases" / "plain-tiles.csv")
