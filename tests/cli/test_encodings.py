import json

import pytest

from tests.support.commands import mistakes, run
from tests.support.set_files import WESTERN, WESTERN_NAME


def test_check_names_the_encoding_that_it_guessed_and_takes_another(tmp_path):
    (path := tmp_path / "western.csv").write_bytes(WESTERN)
    guessed = run("check", path)
    assert guessed.returncode == 0
    assert guessed.stderr == (
        f"{path}: read as cp932; if its names look wrong, give another --encoding\n"
    )
    chosen = run("check", path, "--encoding", "windows-1252", "--json")
    assert json.loads(chosen.stdout)["tiles"][0]["name"] == WESTERN_NAME
    assert chosen.stderr == f"{path}: read as cp1252\n"


def test_check_names_what_it_passed_over(tmp_path):
    (path := tmp_path / "set.csv").write_text("id,kind,name,memo\nk,king,K,cute")
    assert run("check", path).stderr == f'{path}: passed over the column "memo"\n'


@pytest.mark.parametrize(
    "command",
    [
        "arena kemono --bots easy,easy,easy --deck",
        "play kemono --deck",
        "odds --deck",
        "balance kemono --deck",
        "balance tsumi --deck",
        "replay",
    ],
)
def test_every_command_that_reads_a_file_takes_its_encoding(tmp_path, command):
    (path := tmp_path / "deck.txt").write_bytes("3 妖精".encode("euc-jp"))
    notice, problem, *_ = mistakes(*command.split(), path, "--encoding", "euc-jp")
    assert notice == f"{path}: read as euc_jp"
    assert ("not a kemonoke record" if command == "replay" else '"妖精" is no card') in problem


def test_an_unknown_encoding_is_a_mistake():
    [problem] = mistakes("check", "set.csv", "--encoding", "klingon")
    assert problem.startswith('"klingon" is no encoding')
