"""The belief, against every way that the engine itself could have come to the same view."""

from collections import Counter

import pytest

from kemonoke import CHANCE
from kemonoke.core.game import Said
from kemonoke.games.kemono.bots.inference.belief import believe
from kemonoke.games.kemono.bots.inference.by_strategy import NAMING_CARDS
from kemonoke.games.kemono.bots.inference.by_trust import LIAR_ROLE_CLAIMS, Trust
from kemonoke.games.kemono.bots.inference.worlds import chances_of
from kemonoke.games.kemono.bots.stories import hand_stories, hands_dealt, look_stories, settings_in
from kemonoke.games.kemono.bots.strategy import learned_strategy
from kemonoke.games.kemono.rules.events import Acted, begins_a_step
from tests.support.kemono import Round

DEAL = (
    ("citizen-rock", "citizen-scissors"),
    ("raccoon-paper", "citizen-scissors"),
    ("cow-rock", "citizen-scissors"),
    ("raccoon-rock", "citizen-rock", "citizen-scissors"),
)
NO_LIMIT = 10**12
WARY = Trust(0.04, 0.75)
ROUNDS = {
    "nothing": lambda r: r,
    "a look": lambda r: r.play(0, "use scent 1").chance("pick raccoon-paper"),
    "a marker": lambda r: r.play(2, "use pit-organ 1"),
    "poles, then an unseen theft": lambda r: (
        r.play(0, "use magnetic-sense 1 2")
        .play(1, "use snatch 2")
        .chance("pick cow-rock")
        .play(1, "pick citizen-scissors")
    ),
    "the centre seen, then taken from": lambda r: (
        r.play(0, "use night-eyes", "touch left", "touch middle")
        .play(2, "use burrow", "touch left", "pick cow-rock")
        .play(1, "use pit-organ 2")
    ),
    "a hand seen, then a swap": lambda r: (
        r.play(0, "use ultrasound 1")
        .play(1, "use groom 2", "pick raccoon-paper")
        .play(2, "pick cow-rock")
    ),
    "robbed": lambda r: (
        r.play(2, "use snatch 0").chance("pick citizen-rock").play(2, "pick cow-rock")
    ),
    "a shuffle": lambda r: (
        r.play(0, "use ultrasound 1")
        .play(2, "use own1 1")
        .chance(*(f"deal {card}" for card in DEAL[2] + DEAL[1]))
    ),
}


def small_round():
    return Round("Choose one other player. Shuffle the cards of them and you.", deal=DEAL)


def every_way(game, view):
    """Each state that gives the view, with its chance. An unseen pick is of any card alike."""

    def ways(state, chance):
        seen = state.events(view.seat)
        if seen != view.history[: len(seen)]:
            return
        if seen == view.history:
            yield state, chance
            return
        event, answers = view.history[len(seen)], state.resolution.answers()
        if isinstance(event, Acted):
            actor, answers = event.actor, Counter([event.action])
        else:
            actor = getattr(event, "by", CHANCE)
        for text, copies in answers.items():
            after = state.clone()
            after.apply(actor, game.parse_action(text))
            yield from ways(after, chance * copies / answers.total())

    return ways(game.new_state(), 1)


def enumerated(round_, likelihood=lambda _: 1):
    found = Counter()
    for state, chance in every_way(round_.game, round_.state.view(0)):
        found[tuple(state.zones.piles.values())] += chance * likelihood(state)
    return {piles: chance / found.total() for piles, chance in found.items() if chance}


def believed(round_, *statements, trust=WARY, max_guesses=NO_LIMIT):
    view = round_.state.view(0)
    talk = [Said(*each, sum(map(begins_a_step, view.history))) for each in statements]
    return believe(round_.game, view, talk, trust, max_guesses)


def by_piles(belief):
    return {world.piles: weight for world, weight in belief.items() if weight}


@pytest.mark.parametrize("name", ROUNDS)
def test_it_matches_exact_enumeration(name):
    round_ = ROUNDS[name](small_round())
    exact = pytest.approx(enumerated(round_))
    assert by_piles(believed(round_)) == exact
    assert by_piles(believed(round_, trust=learned_strategy())) == exact


def test_it_matches_when_the_others_speak_by_the_strategy():
    round_ = small_round().play(2, "use scent 1").chance("pick raccoon-paper")
    config, strategy, view = round_.game.config, learned_strategy(), round_.state.view(0)
    said = (
        (2, "saw 1 raccoon-paper"),
        (1, "role citizen"),
        (1, "cards citizen-rock citizen-scissors"),
    )
    talk = [Said(*each, sum(map(begins_a_step, view.history))) for each in said]
    setting = settings_in(config, view, talk)[talk[-1]]

    def chance(stories, told, truth):
        by_the_strategy = sum(each for _, cards, each in stories if cards == told)
        at_random = 1 / len(hands_dealt(config.options.deck, len(told)))
        return NAMING_CARDS.chance(by_the_strategy, told == truth, at_random)

    def says_so(state):
        seen = tuple(event.card for event in state.zones.history if event.kind == "seen")
        hand, role = state.zones.piles[1], state.identity(2).role
        report = chance(
            look_stories(config, strategy, role, "hand", seen), ("raccoon-paper",), seen
        )
        return report * chance(hand_stories(config, strategy, setting, hand), DEAL[0], hand)

    exact = believed(round_, *said, trust=strategy)
    assert by_piles(exact) == pytest.approx(enumerated(round_, says_so))
    thinned = believed(round_, *said, trust=strategy, max_guesses=300)
    assert chances_of(thinned, "raccoon") == pytest.approx(chances_of(exact, "raccoon"), abs=0.1)


def test_it_matches_when_nobody_lies():
    round_ = small_round().play(2, "use scent 1").chance("pick raccoon-paper")
    said = ((2, "saw 1 raccoon-paper"), (2, "cards cow-rock citizen-scissors"), (1, "role raccoon"))

    def all_true(state):
        [sight] = (event.card for event in state.zones.history if event.kind == "seen")
        told = (sight, state.zones.piles[2], state.identity(1).role)
        return told == ("raccoon-paper", ("citizen-scissors", "cow-rock"), "raccoon")

    found = by_piles(believed(round_, *said, trust=Trust(0, 0)))
    assert found == pytest.approx(enumerated(round_, all_true))


def test_it_matches_when_a_claim_may_be_a_lie():
    def says_citizen(state):
        is_citizen = state.identity(1).role == "citizen"
        lying = WARY.citizen if is_citizen else WARY.other
        return (1 - lying) * is_citizen + lying * LIAR_ROLE_CLAIMS["citizen"]

    found = by_piles(believed(small_round(), (1, "role citizen")))
    assert found == pytest.approx(enumerated(small_round(), says_citizen))


@pytest.mark.parametrize("name", ROUNDS)
def test_thinned_it_stays_near_the_exact_chances(name):
    round_ = ROUNDS[name](small_round())
    exact, thinned = (
        chances_of(believed(round_, max_guesses=n), "raccoon") for n in (NO_LIMIT, 300)
    )
    assert thinned == pytest.approx(exact, abs=0.1)


def test_a_claim_is_about_the_hand_at_the_time():
    round_ = small_round()
    before = sum(map(begins_a_step, round_.state.zones.history))
    ROUNDS["a hand seen, then a swap"](round_)
    talk = [Said(2, "cards cow-rock citizen-scissors", before)]
    belief = believe(round_.game, round_.state.view(0), talk, Trust(0, 0), NO_LIMIT)
    # The raccoon's paper wins only beside the cow's rock, which takes one swap in four each way.
    assert chances_of(belief, "raccoon") == pytest.approx([0, 0.25, 0.25])


@pytest.mark.parametrize("trust", [WARY, learned_strategy()])
def test_a_claim_to_cards_that_the_seat_holds_marks_a_liar(trust):
    round_ = Round().play(0, "use night-eyes", "touch middle", "touch right")
    claims = ((1, "cards citizen-paper citizen-rock"), (2, "cards citizen-none citizen-scissors"))
    raccoon = chances_of(believed(round_, *claims, trust=trust, max_guesses=400), "raccoon")
    assert raccoon[1] > raccoon[2] + 0.2
