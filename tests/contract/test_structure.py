"""What import-linter cannot say about the package's shape. Its contracts are in pyproject.toml."""

import ast
import re
from dataclasses import fields
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

from kemonoke import catalog
from kemonoke.core.definition import Lazy

PACKAGE = Path(__file__).parents[2] / "src" / "kemonoke"
# The list of games, and the public names that promise one.
MAY_NAME_A_GAME = ("catalog.py", "lab/__init__.py", "lab/questions.py")


def test_no_files_import_each_other_in_a_circle():
    graph = grimp.build_graph("kemonoke", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(graph.modules) > 200


def test_shared_code_names_no_game():
    names = re.compile(r"(?i)(?<![a-z])(tsumi|kemono(?!ke))")
    found = [
        f"{name}, line {line}"
        for path in PACKAGE.rglob("*.py")
        if not (name := path.relative_to(PACKAGE).as_posix()).startswith(
            ("games/", *MAY_NAME_A_GAME)
        )
        for line, text in words_of_code(path)
        if names.search(text)
    ]
    assert found == []


def words_of_code(path):
    """Its names and strings, but not its docstrings, whose examples may use a game."""
    nodes = list(ast.walk(ast.parse(path.read_text("utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        if node not in docstrings and hasattr(node, "lineno"):
            yield from ((node.lineno, v) for _, v in ast.iter_fields(node) if isinstance(v, str))


@pytest.mark.parametrize("game", catalog.GAMES.values(), ids=catalog.GAMES)
def test_each_lazy_part_of_a_definition_loads_and_its_public_options_exist(game):
    parts = [part for field in fields(game) if isinstance(part := getattr(game, field.name), Lazy)]
    assert len(parts) >= 4
    assert all(part.load() is not None for part in parts)
    assert set(game.public_options) <= set(game.options.model_fields)
