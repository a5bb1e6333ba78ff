"""The public surface, described as JSON by using it.

`python -m tests.support.surface` prints it, to be pinned in `tests/contract/surfaces/`.
"""

import inspect
import json
import tempfile
from contextlib import contextmanager
from dataclasses import asdict, replace
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from random import Random
from unittest.mock import patch

import pyspiel
import typer

import kemonoke
from kemonoke.adapters import openspiel, pettingzoo  # noqa: F401 (it registers the games)
from kemonoke.cli.main import app
from kemonoke.core.definition import GameDefinition
from tests.support.playing import random_game
from tests.support.servers import Player, serving, sql, started, wait_for
from tests.support.sockets import open_socket

MODULES = ("kemonoke", "kemonoke.lab", "kemonoke.adapters.pettingzoo")
# The protocols had more members at 805186a, which docs/api.md called internal.
DOCUMENTED = {
    "Game": "name seats action_count options new_state sample action_text parse_action",
    "State": "chance_outcomes actors awaited legal_actions timers apply view result clone playout",
}
MATCHES = {
    "tsumi": ("tsumi", {}),
    **{f"kemono for {n}": ("kemono", {"players": n}) for n in range(3, 8)},
}


def python_names():
    return {
        module: {name: _described(name, getattr(imported, name)) for name in imported.__all__}
        for module, imported in zip(MODULES, map(import_module, MODULES), strict=True)
    }


def _described(name, value):
    if not inspect.isclass(value):
        return _parameters(value) if callable(value) else type(value).__name__
    members = DOCUMENTED.get(name, "").split() or [
        member
        for member in (*vars(value), *getattr(value, "__dataclass_fields__", ()))
        if not member.startswith("_")
    ]
    found = {member: inspect.getattr_static(value, member, None) for member in members}
    is_built = not issubclass(value, Exception) and name not in (*DOCUMENTED, "Bot", "Environment")
    return {
        "is": {base.__name__: True for base in value.__mro__ if issubclass(base, Exception)},
        "takes": _parameters(value) if is_built else {},
        "has": {m: _parameters(v) if inspect.isfunction(v) else {} for m, v in found.items()},
    }


def _parameters(function):
    def described(place, parameter):
        kind = parameter.kind.name if parameter.kind > parameter.POSITIONAL_OR_KEYWORD else place
        return (
            f"{kind}" if parameter.default is parameter.empty else f"{kind} = {parameter.default}"
        )

    parameters = inspect.signature(function).parameters.values()
    return {parameter.name: described(n, parameter) for n, parameter in enumerate(parameters)}


def commands():
    def flags(command):
        if hasattr(command, "commands"):
            return _flags(command) | {name: flags(each) for name, each in command.commands.items()}
        return _flags(command)

    return flags(typer.main.get_command(app))


def _flags(command):
    return {
        flag: f"default {each.default}, variable {each.envvar}, repeats {each.multiple}"
        for each in command.params
        for flag in each.opts
    }


def games():
    return {table: _game(name, options) for table, (name, options) in MATCHES.items()}


def _game(name, options):
    game = kemonoke.load(name, **options)
    views = [state.view(0) for state, _, _ in random_game(game, Random(0))]
    described = {
        "options": game.options,
        "actions": _digest(map(game.action_text, range(game.action_count))),
        "steps of a seeded game": len(views),
    }
    return described | ({"its last view": asdict(views[-1])} if game.seats <= 3 else {})


def environments():
    tables = MATCHES | {"kemono with statements": ("kemono", {"statements": True})}
    described = {table: _environment(name, options) for table, (name, options) in tables.items()}
    for name in ("kemonoke_kemono", "kemonoke_tsumi"):
        game = pyspiel.load_game(name)
        described[name] = {
            "parameters": game.get_parameters(),
            "kind": [str(game.get_type().information), str(game.get_type().utility)],
            "actions": game.num_distinct_actions(),
            "observation": game.observation_tensor_shape(),
        }
    return described


def _environment(name, options):
    env, rng, seen = pettingzoo.env(name, **options), Random(0), []
    env.reset(seed=0)
    for _ in env.agent_iter(300):
        observed, _, ended, cut_short, _ = env.last()
        seen.append(observed["observation"].tolist())
        legal = observed["action_mask"].nonzero()[0]
        env.step(None if ended or cut_short else rng.choice(legal))
    return {
        "actions": _digest(map(env.action_text, range(env.action_space("player_0").n))),
        "layout": _digest(env.axes.items()),
        "observations of a seeded game": _digest(seen),
    }


def _digest(items):
    return sha256(repr(list(items)).encode()).hexdigest()[:16]


def routes(url):
    schema = Player.http.get(f"{url}/openapi.json").json()
    return {
        f"{method.upper()} {path}": _route(route, schema["components"]["schemas"])
        for path, methods in schema["paths"].items()
        for method, route in methods.items()
    }


def _route(route, components):
    body = route.get("requestBody", {}).get("content", {}).get("application/json", {})
    choices = body.get("schema", {}).get("anyOf", [body.get("schema", {})])
    model = components.get(choices[0].get("$ref", "").rpartition("/")[2], {}) if choices else {}
    fields = {name: name in model.get("required", ()) for name in model.get("properties", ())}
    queried = {each["name"]: each["required"] for each in route.get("parameters", ())}
    return {
        name: "required" if needed else "optional" for name, needed in (fields | queried).items()
    }


def socket_messages(url):
    described = {}
    for game, seats, step in (("kemono", 3, "ready"), ("tsumi", 2, "end")):
        first, *_ = started(url, game, seats)
        with open_socket(first, brief=True) as socket:
            for _ in range(2):
                socket.send(type="act", id=str(_), action=step)
            messages = list(map(json.loads, socket.drain()))
            socket.send(type="ping")
            described[game] = {each["type"]: _keys(each, 3) for each in [*messages, socket.next()]}
    return described


def _keys(value, depth):
    """Its fields' names, without the values, which depend on the deal."""
    if not isinstance(value, dict) or not depth:
        return {}
    return {
        key: _keys(each, depth - 1 if key in ("room", "view", "options") else 0)
        for key, each in value.items()
    }


def stored_entries(folder):
    """For each kind of entry, the lists of fields that it is stored with."""
    with serving(folder, away_seconds=0.01) as url:
        _store_every_kind_of_entry(url, folder)
    shapes = {}
    for kind, data, cards in sql(folder, "SELECT kind, data, card_set FROM log"):
        shape = " ".join([*json.loads(data), *(["(with a set)"] if cards else [])])
        shapes.setdefault(kind, {})[shape] = True
    return shapes


def _store_every_kind_of_entry(url, folder):
    talker, *_ = started(url, "kemono", 3)
    talker.do("/statements", {"id": "s", "text": "abstain"})
    talker.do("/add-time")
    started(url, "tsumi", 2, clock_seconds=1)
    host = Player.host(url, "tsumi", decks=[None, "giants"])
    guest = host.invite("Guest")
    for method, path, body in (
        ("PATCH", "/options", {"turn_limit": 9}),
        ("PUT", "/keep", {"days": 7}),
        ("PUT", "/own-sets", {"allowed": True}),
        ("PUT", "/members/0/deck", {"deck": "king-rush", "set": "tsumi"}),
        ("PUT", "/own-sets", {"allowed": False}),
        ("POST", "/chat", {"id": "c", "text": "hello"}),
        ("POST", "/claims", {"member": 0}),
        ("POST", "/claims/1", {"granted": False}),
        ("POST", "/claims", {"member": 0}),
        ("POST", "/claims/2", {"granted": True}),
        ("PUT", "/lock", {"locked": True}),
        ("POST", "/start", {"first": 0}),
        ("POST", "/actions", {"id": "a", "action": None}),
        ("POST", "/take-back", {"id": "t"}),
        ("POST", "/pause", None),
        ("POST", "/resume", None),
        ("POST", "/draw", None),
        ("DELETE", "/draw", None),
        ("POST", "/resign", None),
        ("POST", "/rematch", None),
        ("POST", "/start", {"first": 0}),
        ("POST", "/stop", None),
        ("POST", "/start", {"first": 0}),
        ("POST", "/draw", None),
    ):
        if path == "/actions":
            body["action"] = _a_deployment(host)
        host.do(path, body, method)
    guest.do("/draw")
    guest.do("/members/1/cover", method="PUT")
    guest.do("/members/1/cover", method="DELETE")
    guest.do("/members/1/watching", {"watching": True}, "PUT")
    host.do("/bots")
    host.do("/host", {"member": 1}, "PUT")
    host.do("/members/0", method="DELETE")
    wait_for(
        lambda: (
            len(sql(folder, "SELECT DISTINCT kind FROM log WHERE kind IN ('tick', 'out-of-time')"))
            == 2
        )
    )


def _a_deployment(host):
    """Only a step that had an alternative can be taken back, and a first hand may offer none."""
    while len(legal := host.view()["legal"]) == 1:
        host.do("/stop")
        host.do("/start", {"first": 0})
    return legal[1]


@contextmanager
def rules_of(revision):
    """Seeded games are pinned under the rules of their release, which must never change."""
    newest = GameDefinition.setup

    def setup(*arguments):
        return replace(newest(*arguments), revision=revision)

    with patch.object(GameDefinition, "setup", setup if revision else newest):
        yield


def surface(folder, revision=None):
    with rules_of(revision):
        played = {"games": games(), "environments": environments()}
    with serving(folder) as url:
        served = {"routes": routes(url), "socket messages": socket_messages(url)}
    described = {
        "python names": python_names(),
        "commands": commands(),
        **played,
        **served,
        "stored entries": stored_entries(folder),
    }
    return json.loads(json.dumps(described))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(json.dumps(surface(Path(scratch)), ensure_ascii=False, indent=1))
