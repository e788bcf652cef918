"""import-linter checks imports. This checks strings, which can name a module or a model too."""

import ast
import re
from pathlib import Path

from django.apps import apps

ROOT = Path(__file__).parents[2]
# Each layer may name only those before it. A mode may name only the first.
LAYERS = [
    "tilelight",
    "works",
    "demo_works",
    "puzzle_runtime.leaderboards",
    "puzzle_runtime.tiles",
    "challenges",
    "plaza",
    "modes",
]
# The settings list the apps, and a released migration cannot be changed.
EXEMPT = re.compile(r"tilelight/settings\.py$|/migrations/")


def is_within(module, layers):
    return any(f"{module}.".startswith(f"{layer}.") for layer in layers)


def mentions(source, layers):
    """The strings that name a module, model or table of these layers. Docstrings are prose."""
    models = [model for model in apps.get_models() if is_within(model.__module__, layers)]
    names = [rf"{re.escape(layer)}\.(?!json|css|js|html)\w" for layer in layers]
    names += [rf"{re.escape(model._meta.label)}\b" for model in models]
    names += [rf"{model._meta.db_table}\b" for model in models if not model._meta.proxy]
    pattern = re.compile(rf"(?<![\w./-])({'|'.join(names)})", re.IGNORECASE)
    nodes = list(ast.walk(ast.parse(source)))
    prose = {node.value for node in nodes if isinstance(node, ast.Expr)}
    strings = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in prose)
    return [text for text in strings if isinstance(text, str) and pattern.search(text)]


def test_no_layer_names_a_higher_one():
    found = {}
    for height, layer in enumerate(LAYERS):
        folder = ROOT / ("platform" if layer == "tilelight" else "") / layer.replace(".", "/")
        forbidden = LAYERS[1:-1] if layer == "modes" else LAYERS[height + 1 :]
        files = [path for path in folder.rglob("*.py") if not EXEMPT.search(path.as_posix())]
        assert files, layer
        for path in files:
            if strings := mentions(path.read_text(), forbidden):
                found[str(path.relative_to(ROOT))] = strings
    assert found == {}


def test_the_check_sees_modules_models_and_tables():
    source = 'f("works.urls", "search.Listing", f"FROM works_work {x}", "works.json", "It works.")'
    assert mentions(source, ["works"]) == ["works.urls", "search.Listing", "FROM works_work "]
