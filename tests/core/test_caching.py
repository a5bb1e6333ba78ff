from dataclasses import replace

from kemonoke.core.caching import cached_by_size
from kemonoke.games.tsumi.definition import TSUMI
from tests.support.heavy_sets import TILE_SETS


def test_the_results_used_longest_ago_go_once_the_sizes_pass_the_limit():
    made = []

    @cached_by_size(1, lambda _, kilobytes: 1000 * kilobytes)
    def make(kilobytes):
        made.append(kilobytes)
        return -kilobytes

    asked = [1, 600, 1, 500, 1, 600, 2000, 2000, 1]
    assert [-make(kilobytes) for kilobytes in asked] == asked
    assert made == [1, 600, 500, 600, 2000, 2000]


def test_edits_of_a_large_set_do_not_pile_up():
    setup = TILE_SETS["2,000 tiles"]()
    edits = [replace(setup, cards=setup.cards.replace("妖0", f"改{n}")) for n in range(4)]
    first = TSUMI.playable_set(edits[0].cards)
    assert TSUMI.playable_set(edits[0].cards) is first
    for edit in edits[1:]:
        TSUMI.open(edit)
    assert TSUMI.playable_set(edits[0].cards) is not first
