"""Checks that hold for every screen."""

import re
from pathlib import Path

from tests.support import tour

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"
OWN_CHECKS = Path(__file__).with_suffix(".js").read_text("utf-8").rstrip().removesuffix(";")
# What these rules find is never serious, and they are slow.
MINOR = "^(region|landmark-.*|page-has-heading-one|heading-order|aria-allowed-role)$"
ON_ONE_SCREEN = re.compile(
    "kemono-(skills|pick|vote|lesson)|passed|tv-round|tsumi-(turn|odds|tuck)"
)
RUN_AXE = """async (minor) => (await axe.run({
    resultTypes: ["violations"],
    selectors: false,
    rules: Object.fromEntries(axe.getRules()
        .filter(({ruleId}) => ruleId.match(minor)).map(({ruleId}) => [ruleId, {enabled: false}])),
})).violations
    .filter(({impact}) => impact === "serious" || impact === "critical")
    .flatMap(({id, nodes}) => nodes.map(node => `${id}: ${node.html} ${node.failureSummary}`))"""


def faults_on_tour(phone, screen):
    """`screen` is the tour's name for it."""
    faults = faults_on(phone, (*tour.NAMES, tour.CHAT, tour.FILE))
    is_taller = phone.page.evaluate("document.documentElement.scrollHeight > innerHeight")
    if ON_ONE_SCREEN.match(screen) and is_taller:
        faults.append("it does not fit on one screen")
    return faults


def faults_on(phone, names=()):
    """`names` are texts that users wrote, which need no translation or furigana."""
    page = phone.page
    if page.evaluate("typeof axe === 'undefined'"):
        page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(RUN_AXE, MINOR) + own_faults_on(phone, names)


def own_faults_on(phone, names=()):
    setting = {"language": phone.locale[:2], "furigana": phone.preferences.get("furigana")}
    return phone.page.evaluate(OWN_CHECKS, setting | {"names": list(names)})
