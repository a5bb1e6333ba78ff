"""Who wins a Kemono round, and what each skill does about it, by player count."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from kemonoke.core.match import Setup
from kemonoke.games.kemono.cards.skills import Skill
from kemonoke.games.kemono.lab.rounds import Rounds, Withholding, game_of
from kemonoke.lab.figures import Figure, change, rate
from kemonoke.lab.findings import Label, Row, Table, named
from kemonoke.lab.runner import Runner
from kemonoke.lab.trial import Player, Tally

TEAMS: Final = (
    Label("village", "市民陣営 the village"),
    Label("raccoon", "アライグマ陣営 the raccoons"),
    Label("cow", "牛 a cow"),
)
OUTCOMES: Final = (*TEAMS, Label("nobody", "nobody"), Label("peace", "平和村 at peace"))
ALL_SIZES: Final = Label("all", "all sizes")

# A skill should be worth taking, and should not decide the round.
MIN_EFFECT: Final = 0.01
MAX_EFFECT: Final = 0.20

BySize = Mapping[Label, Tally]


def study_player_counts(
    runner: Runner, setups: Sequence[Setup], player: Player, seed: int, games: int
) -> tuple[Table, ...]:
    opened = [game_of(setup) for setup in setups]
    sizes = [Label(str(game.seats), f"{game.seats} players") for game in opened]
    seeded = [(setup, f"{seed} {size.id}") for setup, size in zip(setups, sizes, strict=True)]
    trials = [Rounds(setup, player, f"{each} rounds") for setup, each in seeded]
    rounds = dict(zip(sizes, runner.play("Rounds", trials, games), strict=True))
    found = (outcomes_table("rounds", "Who wins", rounds), _teams(rounds))

    laid_out = {skill for game in opened for skill in game.config.options.skills}
    skills = [skill for skill in opened[0].config.card_set.skills if skill.id in laid_out]
    if not skills:
        return found
    lots = [Withholding(setup, player, f"{each} skills") for setup, each in seeded]
    withheld = dict(zip(sizes, runner.play("Skills", lots, games), strict=True))
    if len(sizes) > 1:
        withheld[ALL_SIZES] = sum(withheld.values(), Tally())
    return (*found, *_skill_tables(skills, withheld))


def outcomes_table(table_id: str, title: str, rounds: BySize) -> Table:
    rows = tuple(
        Row(group, outcome, rate(tally[outcome.id], tally["games"]))
        for group, tally in rounds.items()
        for outcome in OUTCOMES
    )
    note = "Shares of all rounds. A cow can win beside a team. At peace, no player is a raccoon."
    return Table(table_id, title, note, "rate", rows, is_grid=True)


def flag(effect: Figure | None) -> str:
    """A question mark means that the interval leaves it open.

    >>> flag(Figure(0.004, -0.03, 0.04, 2000)), flag(Figure(-0.3, -0.35, -0.25, 2000))
    ('under 1 point?', 'over 20 points')
    """
    if effect is None:
        return "never chosen, or too few rounds"
    if abs(effect.value) < MIN_EFFECT:
        return "under 1 point" + "?" * (max(-effect.low, effect.high) >= MIN_EFFECT)
    if abs(effect.value) > MAX_EFFECT:
        return "over 20 points" + "?" * (max(effect.low, -effect.high) <= MAX_EFFECT)
    return ""


def _teams(rounds: BySize) -> Table:
    rows = tuple(
        Row(size, team, rate(tally[team.id], tally[f"has {team.id}"]))
        for size, tally in rounds.items()
        for team in TEAMS
    )
    note = "Of the rounds that end with the team at the table."
    return Table("teams", "Each team's win rate", note, "rate", rows, is_grid=True)


def _skill_tables(skills: Sequence[Skill], withheld: BySize) -> Iterator[Table]:
    note = (
        "In points: rounds in which a bot chose the skill and used it, against those in which "
        "it chose the skill and, by lot, lost the use."
    )
    for whose in (Label("user", "its user"), *TEAMS):
        rows = []
        for skill in skills:
            label = named(skill.id, skill.name, skill.name_en)
            for size, tally in withheld.items():
                effect = _effect(tally, skill.id, whose.id)
                # The last size is all of them together, which has the most rounds to judge by.
                is_judged = whose.id == "user" and size == list(withheld)[-1]
                rows.append(Row(label, size, effect, flag(effect) if is_judged else ""))
        title = f"Each skill's effect on the win rate of {whose.text}"
        yield Table(f"skills-{whose.id}", title, note, "change", tuple(rows), is_grid=True)


def _effect(tally: Tally, skill: str, winner: str) -> Figure | None:
    arms = ("used", "withheld")
    return change(*(rate(tally[skill, arm, winner], tally[skill, arm, "games"]) for arm in arms))
