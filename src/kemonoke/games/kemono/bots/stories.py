"""All that a player who follows a strategy might claim, each with its chance.

A bot draws its own claims from these chances, and weighs other players' claims by them. They depend
only on the speaker's cards and on what is public, so every listener can work them out.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, takewhile
from math import comb, fsum, prod
from typing import Final, NamedTuple, get_args

from kemonoke.core.game import Said
from kemonoke.games.kemono.bots.strategy import HandStory, LookedAt, LookStory, Mood, Strategy
from kemonoke.games.kemono.rules import events
from kemonoke.games.kemono.rules.contradictions import Hand, could_give
from kemonoke.games.kemono.rules.roles import MAX_HAND_SIZE, Role
from kemonoke.games.kemono.rules.round_config import RoundConfig
from kemonoke.games.kemono.rules.statements import verb_of
from kemonoke.games.kemono.rules.testimony import Testimony
from kemonoke.games.kemono.rules.timeline import timeline
from kemonoke.games.kemono.rules.view import KemonoView

# A liar's liking for a false hand, against one with no such flaw or merit.
ALREADY_CLAIMED: Final = 0.03
AGAINST_A_REPORT: Final = 0.1
AGAINST_A_MARKER: Final = 0.001
WITH_A_TRUE_CARD: Final = 6


class Setting(NamedTuple):
    """The public facts that bear on what a player claims to hold."""

    mood: Mood
    answers: tuple[events.Told | events.Seen, ...]
    """What skills have shown everyone about this hand."""
    reported: Hand
    """The cards that others say are in this hand."""
    elsewhere: Hand
    """The cards that are said to be in other places."""


def setting_for(config: RoundConfig, testimony: Testimony, seat: int) -> Setting:
    pile, words = testimony.now(seat), list(filter(testimony.is_current, testimony.words))
    said: defaultdict[object, Counter[str]] = defaultdict(Counter)
    for word in words:
        if (word.speaker, word.pile) != (seat, pile):
            said[word.pile] |= Counter(word.cards)
    reported = said.pop(pile, Counter())
    # The mood is that in which the seat began to speak of this hand.
    earlier = takewhile(lambda word: (word.speaker, word.pile) != (seat, pile), words)
    is_named = any(
        word.role == "raccoon" or any(config.cards[c].role == "raccoon" for c in word.cards)
        for word in earlier
        if isinstance(word.pile.place, int) and word.pile != pile
    )
    return Setting(
        "raccoon-named" if is_named else "calm",
        tuple(answer.event for answer in testimony.answers if answer.piles == (pile,)),
        tuple(sorted(reported.elements())),
        tuple(sorted(card for cards in said.values() for card in cards.elements())),
    )


def settings_in(config: RoundConfig, view: KemonoView, talk: Sequence[Said]) -> dict[Said, Setting]:
    """The setting in which each claim about a player's own hand was first made."""
    testimony, found = Testimony(replace(view, history=()), ()), {}
    for _, item in timeline(view, talk):
        if isinstance(item, Said) and verb_of(item) in ("role", "cards") and item not in found:
            found[item] = setting_for(config, testimony, item.seat)
        testimony.add(item)
    return found


def hand_stories(
    config: RoundConfig, strategy: Strategy, setting: Setting, hand: Hand
) -> Iterator[tuple[HandStory, Hand, float]]:
    """Each story and the hand that it would claim, with the chance of both."""
    role, covers = config.identity_of(hand).role, _covers(config, setting, len(hand))
    weights = {
        story: chance * (1 if story == role else covers[story].credibility)
        for story, chance in strategy.on_a_hand(role, setting.mood).items()
    }
    if not (total := fsum(weights.values())):
        yield role, hand, 1
    for story, weight in weights.items():
        if weight and story == role:
            yield story, hand, weight / total
        elif weight:
            liked = [
                (cover, liking * (WITH_A_TRUE_CARD if cover[0] in hand or cover[-1] in hand else 1))
                for cover, liking in covers[story].likings
            ]
            scale = weight / total / fsum([liking for _, liking in liked])
            yield from [(story, cover, liking * scale) for cover, liking in liked]


def look_stories(
    config: RoundConfig, strategy: Strategy, role: Role, looked_at: LookedAt, seen: Hand
) -> Iterator[tuple[LookStory, Hand, float]]:
    """Each story and the cards that it would report, with the chance of both."""
    seen = tuple(sorted(seen))[:MAX_HAND_SIZE]
    raccoons = [card for card in seen if config.cards[card].role == "raccoon"]
    for story, chance in strategy.on_a_look(role, looked_at).items():
        if story == "hide" and raccoons and (citizens := _cards_of(config, "citizen")):
            kept = [card for card in seen if card not in raccoons]
            reports = [[*kept, *false] for false in combinations(citizens, len(raccoons))]
        elif story == "frame" and not raccoons:
            reports = [
                [*kept, false]
                for kept in combinations(seen, len(seen) - 1)
                for false in _cards_of(config, "raccoon")
            ]
        else:
            reports = []
        for report in reports or [list(seen)]:
            yield story, tuple(sorted(report)), chance / (len(reports) or 1)


@lru_cache(maxsize=16)
def hands_dealt(deck: Hand, size: int) -> Counter[Hand]:
    """Each hand, and in how many ways the deck can deal it."""
    return Counter(combinations(sorted(deck), size))


class _Covers(NamedTuple):
    likings: list[tuple[Hand, float]]
    credibility: float
    """Small if the markers rule the story out, and 0 if the deck does."""


@lru_cache(maxsize=16)
def _covers(config: RoundConfig, setting: Setting, size: int) -> dict[HandStory, _Covers]:
    free = Counter(config.options.deck) - Counter(setting.elsewhere)
    likings: dict[HandStory, list[tuple[Hand, float]]] = {s: [] for s in get_args(HandStory)}
    credibility = dict.fromkeys(likings, 0.0)
    for hand, ways in hands_dealt(config.options.deck, size).items():
        fits_markers = all(could_give(config, event, (hand,)) for event in setting.answers)
        credible = 1 if fits_markers else AGAINST_A_MARKER
        fit = credible * (1 if set(setting.reported) <= set(hand) else AGAINST_A_REPORT)
        ways_left = prod(comb(free[card], hand.count(card)) for card in set(hand))
        plenty, role = ways_left + ALREADY_CLAIMED * ways, config.identity_of(hand).role
        stories: dict[HandStory, float] = {role: plenty}
        if role == "citizen":
            stories["scarce"] = 1 / plenty
        for story, liking in stories.items():
            likings[story].append((hand, fit * liking))
            credibility[story] = max(credibility[story], credible)
    return {story: _Covers(likings[story], credibility[story]) for story in likings}


def _cards_of(config: RoundConfig, role: Role) -> list[str]:
    return [card for card in config.options.deck if config.cards[card].role == role]
