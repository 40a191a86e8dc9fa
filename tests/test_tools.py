"""The tools are seldom run, so these tests catch what a rename has left behind in them."""

import ast
import contextlib
import importlib
import re
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
FILES = sorted(
    path.relative_to(ROOT)
    for path in ROOT.glob("tools/**/*.py")
    if "node_modules" not in path.parts
)
FIT_EXTRA = ("cma", "numpy", "scipy", "sklearn")


@pytest.fixture
def without_the_fit_extra(monkeypatch):
    """Its libraries are slow to import, and the result must not depend on having them."""
    for library in FIT_EXTRA:
        monkeypatch.setitem(sys.modules, library, None)


@contextlib.contextmanager
def excusing_the_fit_extra():
    try:
        yield
    except ModuleNotFoundError as error:
        if error.name.split(".")[0] not in FIT_EXTRA:
            raise


def import_statements(file):
    tree = ast.parse((ROOT / file).read_text("utf-8"))
    statements = [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    return [ast.unparse(statement) for statement in statements]


@pytest.mark.parametrize("file", FILES, ids=Path.as_posix)
def test_every_module_can_be_imported(file, without_the_fit_extra):
    package = ".".join(file.parent.parts)
    module = package if file.stem == "__init__" else f"{package}.{file.stem}"
    with excusing_the_fit_extra():
        importlib.import_module(module)
    # A fit stops at its first numerical library, so each of its imports is also tried alone.
    for statement in import_statements(file):
        with excusing_the_fit_extra():
            exec(statement, {"__package__": package})


def test_no_tool_imports_the_tests():
    for file in FILES:
        for statement in import_statements(file):
            assert not re.match(r"(from|import) tests\b", statement), file
