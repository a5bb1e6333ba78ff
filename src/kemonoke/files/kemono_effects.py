"""The Kemono effect language: the English card text, read back."""

from typing import Any

from lark import Token, Transformer, Tree, v_args

from kemonoke.core.errors import KemonokeError
from kemonoke.files.language import Language, phrase, word
from kemonoke.games.kemono import skills
from kemonoke.games.kemono.skills import Cards, Effect, Fact, Script

GRAMMAR = """
start_skill: ["choose" naming] effects
effects: effect ("then" effect)*
?group: "(" effects ")"

naming: "one" "player"                        -> player
    | "one" "other" "player"                  -> other
    | "two" "player"                          -> two
    | "two" "other" "player"                  -> two_others
    | "a" "neighbour"                         -> neighbour

effect: "secretly" "see" cards                -> do_see
    | "show" cards                            -> do_show
    | "take" cards                            -> do_take
    | "give" cards "to" where                 -> do_give
    | "discard" cards                         -> do_discard
    | "swap" cards "with" cards               -> do_swap
    | "shuffle" "the" "card" "of" where ("and" where)* -> do_shuffle
    | "secretly" "learn" fact                 -> do_learn
    | "announce" fact                         -> do_announce
    | "mark" fact                             -> do_signal
    | "mark" who "with" NAME                  -> do_mark
    | "shield" who                            -> do_shield
    | "make" ballot "count" NUMBER            -> do_weigh
    | "if" question group ["otherwise" group] -> do_if
    | "either" group ("or" group)+            -> do_either

cards: NUMBER "random" "card" "from" where                -> random_cards
    | NUMBER "card" "of" "your" "choice" "from" where     -> users_cards
    | NUMBER "card" "of" "their" "choice" "from" where    -> holders_cards
    | "all" "card" "from" where                           -> all_cards
?where: who
    | "your" "hand"                           -> you
    | "their" "hand"                          -> them
    | "the" "centre"                          -> centre
    | "the" "discard"                         -> discards
who: "you"                                    -> you
    | "them"                                  -> them
    | "the" "first"                           -> first
    | "the" "second"                          -> second
    | "everyone"                              -> everyone
    | "everyone" "else"                       -> others

?fact: subject | "whether" question
question: subject "is" value                  -> equal
    | subject "matches" subject               -> match
    | subject "match"                         -> pair_match
subject: owner topic                          -> owned
    | "the" topic "of" who                    -> belonging
?ballot: owner "ballot" | "the" "ballot" "of" who
owner: "your" -> you | "their" -> them
!topic: "card" | "role" | "team" | "sign"
!value: "citizen" | "raccoon" | "fennec" | "cow" | "village"
    | "rock" | "scissors" | "paper" | "none" | NAME
"""

SYNONYMS = {
    "players": "player",
    "cards": "card",
    "roles": "role",
    "teams": "team",
    "signs": "sign",
    "discards": "discard",
    "center": "centre",
    "neighbor": "neighbour",
}

Effects = tuple[Effect, ...]


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    NUMBER = int

    def start_skill(self, naming: Tree[Token] | None, effects: Effects) -> Script:
        return Script(phrase(naming), effects)

    def effects(self, *effects: Effect) -> Effects:
        return effects

    def do_see(self, cards: Cards) -> Effect:
        return skills.Look("see", cards)

    def do_show(self, cards: Cards) -> Effect:
        return skills.Look("show", cards)

    def do_take(self, cards: Cards) -> Effect:
        return skills.Move("move", cards, "you")

    def do_give(self, cards: Cards, to: Tree[Token]) -> Effect:
        return skills.Move("move", cards, phrase(to))

    def do_discard(self, cards: Cards) -> Effect:
        return skills.Move("move", cards, "discards")

    def do_swap(self, cards: Cards, other: Cards) -> Effect:
        return skills.Swap("swap", cards, other)

    def do_shuffle(self, *places: Tree[Token]) -> Effect:
        return skills.Shuffle("shuffle", tuple(map(phrase, places)))

    def do_learn(self, fact: Fact) -> Effect:
        return skills.Tell("learn", fact)

    def do_announce(self, fact: Fact) -> Effect:
        return skills.Tell("announce", fact)

    def do_signal(self, fact: Fact) -> Effect:
        return skills.Tell("signal", fact)

    def do_mark(self, who: Tree[Token], marker: Token) -> Effect:
        return skills.Mark("mark", phrase(who), str(marker))

    def do_shield(self, who: Tree[Token]) -> Effect:
        return skills.Shield("shield", phrase(who))

    def do_weigh(self, who: Tree[Token], weight: int) -> Effect:
        return skills.Weigh("weigh", phrase(who), weight)

    def do_if(self, fact: Fact, then: Effects, otherwise: Effects | None) -> Effect:
        return skills.If("if", fact, then, otherwise or ())

    def do_either(self, *options: Effects) -> Effect:
        return skills.Either("either", options)

    def random_cards(self, count: int, where: Tree[Token]) -> Cards:
        return Cards(phrase(where), "random", count)

    def users_cards(self, count: int, where: Tree[Token]) -> Cards:
        return Cards(phrase(where), "user", count)

    def holders_cards(self, count: int, where: Tree[Token]) -> Cards:
        return Cards(phrase(where), "holder", count)

    def all_cards(self, where: Tree[Token]) -> Cards:
        return Cards(phrase(where), "all")

    def owned(self, owner: Tree[Token], topic: Tree[Token]) -> Fact:
        return Fact(word(topic), phrase(owner))

    def belonging(self, topic: Tree[Token], who: Tree[Token]) -> Fact:
        return Fact(word(topic), phrase(who))

    def equal(self, subject: Fact, value: Tree[Token]) -> Fact:
        return Fact(subject.topic, subject.who, equals=word(value))

    def match(self, subject: Fact, other: Fact) -> Fact:
        if subject.topic != other.topic:
            raise KemonokeError(f"a {subject.topic} cannot match a {other.topic}")
        return Fact(subject.topic, subject.who, other=other.who)

    def pair_match(self, subject: Fact) -> Fact:
        if subject.who != "them":
            raise KemonokeError('say what it matches, as in "your team matches their team"')
        return Fact(subject.topic, "first", other="second")


_LANGUAGE = Language(GRAMMAR, _Builder(), SYNONYMS)


def parse_script(text: str) -> Script:
    """
    >>> parse_script("Choose one other player. Mark their sign.").naming
    'other'
    """
    script: Script = _LANGUAGE.parse(text, "start_skill")
    return script
