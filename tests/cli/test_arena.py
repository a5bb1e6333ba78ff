import json

import pytest

from tests.support.commands import mistakes, output


def test_it_gives_wins_in_the_order_of_the_bots_and_a_seed_repeats():
    arguments = ("arena", "tsumi", "--bots", "random,easy", "--games", 10, "--seed", 3, "--json")
    found = json.loads(printed := output(*arguments))
    assert (found["games"], sum(found["wins"]) + found["no_winner"]) == (10, 10)
    assert found["wins"][1] >= 8
    assert found["intervals"][1][0] < found["wins"][1] / 10 <= found["intervals"][1][1]
    assert output(*arguments, "--jobs", 1) == printed


def test_a_kemono_table_is_as_large_as_the_list_of_bots():
    printed = output(
        "arena", "kemono", "--bots", "strong,honest,random", "--games", 3, "--think-ms", 5
    )
    assert [line.split()[0] for line in printed.splitlines()[:5]] == [
        "bot",
        "strong",
        "honest",
        "random",
        "3",
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("chess", "--bots", "easy,easy"), '"chess" is no game'),
        (("tsumi", "--bots", "honest,easy"), '"honest" is no bot of this game; use easy, normal'),
        (("tsumi", "--bots", "easy"), "tsumi takes 2 bots, one a seat, not 1"),
        (("kemono", "--bots", "easy,easy"), "kemono takes 3 to 7 bots"),
        (("tsumi", "--bots", "easy,easy", "--games", 0), "--games"),
        (("tsumi", "--bots", "easy,easy", "--think-ms", "nan"), "--think-ms"),
        (("tsumi", "--bots", "easy,easy", "--think-ms", 5, "--searches", 5), "not both"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(arguments, cause):
    [line] = mistakes("arena", *arguments)
    assert cause in line
