"""Kemono Daare, as the rest of kemonoke knows it."""

from kemonoke.core.definition import GameDefinition, Lazy, Seating, SentTypes
from kemonoke.games.kemono.bots.roster import ROSTER
from kemonoke.games.kemono.cards.card_set import PLAYERS
from kemonoke.games.kemono.cards.deck_rules import RoleDeckRules
from kemonoke.games.kemono.cards.guide import KemonoGuide
from kemonoke.games.kemono.cards.set_format import KemonoSets
from kemonoke.games.kemono.rules.events import Event
from kemonoke.games.kemono.rules.game import REVISION, Kemono
from kemonoke.games.kemono.rules.options import KemonoOptions
from kemonoke.games.kemono.rules.talk_notes import TalkNotes
from kemonoke.games.kemono.rules.view import KemonoView

KEMONO = GameDefinition(
    name=Kemono.name,
    title="Kemono Daare",
    revision=REVISION,
    rules=Kemono,
    seating=Seating(PLAYERS, count_option="players", shared_device={"timed": False}),
    options=KemonoOptions,
    public_options=(
        "players",
        "skill_seconds",
        "talk_seconds",
        "pick_seconds",
        "timed",
        "share_skills",
        "ring_counts_cows",
        "deck",
        "skills",
    ),
    sent_types=SentTypes(view=KemonoView, event=Event, guide=KemonoGuide, talk_notes=TalkNotes),
    sets=KemonoSets(),
    decks=RoleDeckRules(),
    bots=ROSTER,
    lesson=Lazy("kemonoke.games.kemono.text.lesson:LESSON"),
    renderer=Lazy("kemonoke.games.kemono.text.renderer:KemonoRenderer"),
    terminal=Lazy("kemonoke.games.kemono.text.terminal:KemonoTerminalPlayer"),
    research=Lazy("kemonoke.games.kemono.research.adapter:KemonoAdapter"),
    routes=Lazy("kemonoke.games.kemono.routes:router"),
    commands=Lazy("kemonoke.games.kemono.commands:COMMANDS"),
)
