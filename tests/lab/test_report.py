import csv
import io
import json
import re
from html.parser import HTMLParser

import pytest

from kemonoke import KemonokeError
from kemonoke.core import extras
from kemonoke.lab import Lab, Report
from kemonoke.lab.figures import change, rate
from kemonoke.lab.findings import Conditions, Label, Row, Table

AWKWARD = "=河童 <script>$x^$ [b]&amp; :smile:"
KAPPA, TENGU = Label("kappa", AWKWARD), Label("tengu", "天狗 Tengu")
REPORT = Report(
    "題 <b>",
    Conditions("tsumi", "strong", 50, 7, {"late_deploy": True}, stand_in=True),
    (
        Table("field", "Field", "", "rate", (Row(None, KAPPA, rate(81, 263), "outside?"),)),
        Table(
            "tiles",
            "Tiles",
            "",
            "change",
            (Row(TENGU, KAPPA, change(rate(48, 80), rate(56, 70))), Row(TENGU, TENGU, None)),
            is_grid=True,
        ),
    ),
    {"winner": ("kappa", "kappa")},
    ("kappa", "kappa"),
)
PLAYED_BY = "Bot play: strong in every seat, 50 searches a decision, seed 7."


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.plot_texts = [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name.endswith(("href", "src"))]

    def handle_data(self, data):
        self.plot_texts += [data] * (self.tags[-1:] == ["text"])


def test_the_text_gives_each_rate_with_its_interval_its_games_and_its_bots():
    text = REPORT.to_text(120)
    assert re.search(rf"{re.escape(AWKWARD)} +30.8% +25.5% to 36.6% +263 +outside\?", text)
    assert PLAYED_BY in text
    assert "stand-ins" in text
    assert text.endswith("2 kappa")


def test_a_grid_too_wide_for_the_terminal_becomes_a_list():
    report = Lab(bot="random", jobs=1).tsumi(games=2, turn_limit=1)
    assert "A cell gives" in report.to_text(80)
    assert "A cell gives" not in report.to_text(60)
    assert "…" not in report.to_text(60)


def test_json_and_csv_hold_the_same_figures():
    found, rows = json.loads(REPORT.to_json()), list(csv.DictReader(io.StringIO(REPORT.to_csv())))
    listed = [row for table in found["tables"].values() for row in table["rows"]]
    keys = ("value", "low", "high", "games")
    assert [[row[key] for key in keys] for row in listed] == [
        [0.308, 0.2553, 0.3662, 263],
        [-0.2, -0.3339, -0.0524, 150],
        [None, None, None, 0],
    ]
    assert [[json.loads(row[key] or "null") for key in keys] for row in rows] == [
        [row[key] for key in keys] for row in listed
    ]
    assert {found["played_by"], *(row["played_by"] for row in rows)} == {PLAYED_BY}
    assert (listed[0]["name"], rows[0]["name"]) == (AWKWARD, f"'{AWKWARD}")


def test_the_page_loads_nothing_and_its_plots_keep_their_labels_as_text():
    page = Page(html := REPORT.to_html())
    assert page.tags.count("svg") == 2
    assert {AWKWARD, "天狗 Tengu", "30.8% (25.5% to 36.6%) in 263"} <= set(page.plot_texts)
    assert "script" not in page.tags
    assert all(link.startswith(("#", "data:")) for link in page.links)
    assert not re.search(r"url\((?!#)|@import", html)
    assert PLAYED_BY in html
    assert html == REPORT.to_html()


def test_a_missing_extra_is_named_with_its_install_command(monkeypatch):
    monkeypatch.setattr(extras, "find_spec", lambda _: None)
    with pytest.raises(KemonokeError, match=re.escape('pip install ".[lab]"')):
        REPORT.to_html()
    with pytest.raises(KemonokeError, match=re.escape('pip install ".[cluster]"')):
        Lab(scheduler="tcp://127.0.0.1:1").tsumi()
