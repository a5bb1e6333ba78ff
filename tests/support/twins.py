"""Pairs of games that differ only in what seat 0 has not seen."""

from collections import Counter

import kemonoke
from kemonoke.games.tsumi.cards.set_format import built_in_tiles
from tests.support.playing import random_game


def any_decks(rng):
    tiles = built_in_tiles().tiles
    yokai, kings = ([tile.id for tile in tiles if tile.kind == kind] for kind in ("yokai", "king"))
    return [rng.sample(yokai * 3, 12) + rng.sample(kings, 3) for _ in range(2)]


def kemono_twins(rng, **options):
    """The same round but for two cards that seat 0 never held, and everyone else's ballots."""
    # Markers tell everyone something true about the hands, so those two skills stay out.
    skills = ["ultrasound", "scent", "night-eyes", "burrow", "snatch", "threaten", "groom"]
    game = kemonoke.load("kemono", players=rng.randint(5, 7), skills=skills, **options)
    steps, held = [], set()
    for state, actor, action in random_game(game, rng, idle=0):
        steps.append((actor, game.action_text(action)))
        held.update(state.zones.piles[0])
    single = [
        card for card, n in Counter(game.options["deck"]).items() if n == 1 and card not in held
    ]
    one, other = rng.sample(single, 2)

    def changed(actor, text):
        verb, _, word = text.partition(" ")
        if verb in ("vote", "abstain") and actor != 0:
            return "vote 0" if verb == "abstain" else "abstain"
        return f"{verb} {other if word == one else one}" if word in (one, other) else text

    steps.pop()  # The last step shows everything.
    return (game, steps), (game, [(actor, changed(actor, text)) for actor, text in steps])


def tsumi_twins(rng):
    """The same opening, against an opponent whose undrawn tiles are all different."""
    decks = any_decks(rng)
    game, steps = kemonoke.load("tsumi", decks=decks), []
    for state, actor, action in random_game(game, rng):
        if state.view(1).sides[1].deck_size < 4:
            break
        steps.append((actor, game.action_text(action)))
    side = state.view(1).sides[1]
    unseen = Counter(side.deck + side.kings) - Counter(side.restored)
    deck = list((Counter(decks[1]) - unseen).elements())
    kinds = {tile.id: tile.kind for tile in built_in_tiles().tiles}
    for tile in unseen.elements():
        deck.append(
            rng.choice([t for t in kinds if kinds[t] == kinds[tile] and t not in deck + decks[1]])
        )
    return (game, steps), (kemonoke.load("tsumi", decks=[decks[0], deck]), steps)
