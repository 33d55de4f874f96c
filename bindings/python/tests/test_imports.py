"""How the modules of the package depend on one another."""

import ast
import graphlib
from pathlib import Path

import chessrules as cr
import pytest
from support import python

MODULES = {path.stem: path for path in Path(cr.__file__).parent.glob("*.py")}


def imported(node):
    """The modules of the package that some code imports when it runs, in functions too."""
    if isinstance(node, ast.ImportFrom) and node.level:
        yield from [node.module] if node.module else (alias.name for alias in node.names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING")):
        for child in ast.iter_child_nodes(node):
            yield from imported(child)


def test_no_modules_import_each_other_in_a_circle():
    graph = {name: set(imported(ast.parse(path.read_bytes()))) for name, path in MODULES.items()}
    assert "errors" in graph["_calls"]
    graphlib.TopologicalSorter(graph).prepare()


def test_competitions_and_trees_are_loaded_on_first_use():
    loaded = python("-c", "import chessrules, sys; print(*sys.modules)").split()
    assert "chessrules.game" in loaded
    words = "competition", "pairing", "standings", "tree"
    assert not [name for name in loaded if "chessrules" in name and any(w in name for w in words)]


def test_every_public_name_can_be_found():
    assert set(cr.__all__) <= set(dir(cr))
    assert all(getattr(cr, name) for name in cr.__all__)
    with pytest.raises(AttributeError, match="no attribute 'Board'"):
        _ = cr.Board
