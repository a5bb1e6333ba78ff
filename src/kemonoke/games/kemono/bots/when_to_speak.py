"""When a bot speaks, and on what topic.

Only public facts decide it, so that neither speech nor silence reveals the bot's role.
"""

from collections.abc import Sequence
from typing import Final, Literal

from kemonoke.core.game import Said
from kemonoke.games.kemono.rules import events
from kemonoke.games.kemono.rules.timeline import Look, looks, timeline
from kemonoke.games.kemono.rules.view import KemonoView

Topic = Look | Literal["role", "cards", "opinion"] | int
"""A look to report, a topic, or a seat to ask."""

MAX_OPINIONS: Final = 3


def is_time_to_talk(view: KemonoView) -> bool:
    return view.phase in ("skills", "talk") and not view.ask and view.identity is not None


def next_topic(view: KemonoView, talk: Sequence[Said], *, repeats: bool = True) -> Topic | None:
    """With `repeats`, it answers an accusation by claiming its role again, and asks a silent player
    although another has just been asked.
    """
    if not is_time_to_talk(view):
        return None
    own = [said.statement.partition(" ")[0] for said in talk if said.seat == view.seat]
    taken = [look for look in looks(view.history) if look.seat == view.seat]
    if own.count("saw") < len(taken):
        return taken[own.count("saw")]
    if _hands_may_change(view) and not talk:
        return None
    owed = _topics_due(view, talk, repeats=repeats)
    if "role" in owed or "cards" in owed:
        return "role" if "role" in owed else "cards"
    opinions = own.count("suspect") + own.count("abstain")
    if _hands_may_change(view):
        return "opinion" if "retort" in owed and opinions < MAX_OPINIONS - 1 else None
    heard = {said.seat for said in talk if said.statement.startswith(("role", "cards"))}
    asked = {said.statement for said in talk}
    silent = (s for s in range(len(view.players)) if s not in heard and f"ask {s}" not in asked)
    recent = talk[-2 * len(view.players) :]
    may_ask = repeats or not any(said.statement.startswith("ask") for said in recent)
    if may_ask and "ask" not in own and (seat := next(silent, None)) is not None:
        return seat
    return "opinion" if "opinion" in owed and opinions < MAX_OPINIONS else None


def _hands_may_change(view: KemonoView) -> bool:
    return view.phase == "skills" and not view.skills_used_up


def _topics_due(view: KemonoView, talk: Sequence[Said], *, repeats: bool) -> set[str]:
    """The topics on which the bot should speak.

    It claims its hand once others claim theirs or the skills are over, and again if the hand
    changes. It answers every question, retorts to the first accusation, and gives an opinion after
    new claims.
    """
    unclaimed, owed, is_time = {"role", "cards"}, {"opinion"}, not _hands_may_change(view)
    was_accused = False
    for _, item in timeline(view, talk):
        match item:
            case events.Moved(place, _, to) if view.seat in (place, to):
                unclaimed = {"role", "cards"}
            case events.Gathered(places) if view.seat in places:
                unclaimed = {"role", "cards"}
            case Said(seat, statement) if seat == view.seat:
                verb = statement.partition(" ")[0]
                unclaimed.discard(verb)
                owed -= {"opinion", "retort"} if verb in ("suspect", "abstain") else {verb}
            case Said(_, statement) if statement == f"suspect {view.seat}" and not was_accused:
                denial = {"role"} if repeats else {"role"} & unclaimed
                owed, was_accused = owed | denial | {"opinion", "retort"}, True
            case Said(_, statement) if statement == f"ask {view.seat}":
                owed |= {"role", "cards"}
            case Said(_, statement) if statement.startswith(("role", "cards", "saw")):
                owed.add("opinion")
                is_time = is_time or not statement.startswith("saw")
    return owed | unclaimed if is_time else owed
