import pickle

import pytest

from kemonoke import KemonokeError
from kemonoke.core.localized import Localized

EMPTY = Localized("空です", "it is empty")


@pytest.mark.parametrize(
    "as_text",
    [str, "{}".format, "%s".__mod__, lambda text: f"{text}", lambda text: "".join([text])],
)
def test_it_cannot_become_a_string_by_accident(as_text):
    with pytest.raises(TypeError):
        as_text(EMPTY)


def test_a_users_braces_stay_text():
    filled = Localized("{name}：{why}", "{name}: {why}").format(name="{why}", why=EMPTY)
    assert filled == Localized("{why}：空です", "{why}: it is empty")


def test_an_error_keeps_both_languages_when_it_is_placed_or_sent_from_a_worker():
    error = pickle.loads(pickle.dumps(KemonokeError(EMPTY, code="draft").within("a.csv")))
    assert (str(error), error.problems, error.code) == (
        "a.csv: it is empty",
        ("a.csv: it is empty",),
        "draft",
    )
    assert error.messages == (Localized("a.csv: 空です", "a.csv: it is empty"),)
