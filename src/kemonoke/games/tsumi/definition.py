"""Yokai Tsumi Tsumi Shogi, as the rest of kemonoke knows it."""

from kemonoke.core.definition import GameDefinition, Lazy, Seating, SentTypes
from kemonoke.games.tsumi.bots.roster import ROSTER
from kemonoke.games.tsumi.cards.deck_rules import TileDeckRules
from kemonoke.games.tsumi.cards.guide import TsumiGuide
from kemonoke.games.tsumi.cards.set_format import TsumiSets
from kemonoke.games.tsumi.rules.compiled_set import CompiledSet
from kemonoke.games.tsumi.rules.engine.build import COMPILED
from kemonoke.games.tsumi.rules.events import TsumiEvent
from kemonoke.games.tsumi.rules.game import REVISION, Tsumi
from kemonoke.games.tsumi.rules.hints import TsumiHints
from kemonoke.games.tsumi.rules.options import PUBLIC_OPTIONS, TsumiOptions
from kemonoke.games.tsumi.rules.view import TsumiView

_BUILD = "compiled" if COMPILED else "uncompiled, which is slower but plays the same"

TSUMI = GameDefinition(
    name=Tsumi.name,
    title="Yokai Tsumi Tsumi Shogi",
    revision=REVISION,
    rules=Tsumi,
    compile_set=CompiledSet,
    seating=Seating(
        range(2, 3),
        takes_turns=True,
        per_seat=("decks", "handicaps"),
        clock_option="clock_seconds",
        concessions=True,
    ),
    options=TsumiOptions,
    public_options=PUBLIC_OPTIONS,
    sent_types=SentTypes(view=TsumiView, event=TsumiEvent, guide=TsumiGuide, hints=TsumiHints),
    sets=TsumiSets(),
    decks=TileDeckRules(),
    bots=ROSTER,
    lesson=Lazy("kemonoke.games.tsumi.text.lesson:LESSON"),
    renderer=Lazy("kemonoke.games.tsumi.text.renderer:TsumiRenderer"),
    terminal=Lazy("kemonoke.games.tsumi.text.terminal:TsumiTerminalPlayer"),
    research=Lazy("kemonoke.games.tsumi.research.adapter:TsumiAdapter"),
    routes=Lazy("kemonoke.games.tsumi.routes:router"),
    commands=Lazy("kemonoke.games.tsumi.commands:COMMANDS"),
    build_note=f"Tsumi engine {_BUILD}",
)
