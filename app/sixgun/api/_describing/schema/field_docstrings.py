"""Reading the docstrings that stand under a class's fields, which Python does not keep."""

import ast
import functools
import inspect
import itertools
import re
import sys
from types import ModuleType


def field_docstring(kind: type, field: str) -> str:
    """Return the first paragraph under a field of `kind`, on one line, or "" if its source has none."""
    for base in kind.__mro__:
        if text := _docstrings_in(sys.modules.get(base.__module__)).get((base.__name__, field)):
            return text
    return ""


@functools.cache
def _docstrings_in(module: ModuleType | None) -> dict[tuple[str, str], str]:
    """Return the docstrings of the fields of a module's classes, by the names of the class and the field."""
    try:
        tree = ast.parse(inspect.getsource(module) if module else "")
    except (OSError, TypeError, SyntaxError):
        return {}
    return {
        (kind.name, ast.unparse(line.target)): " ".join(re.split(r"\n\s*\n", after.value.value)[0].split())
        for kind in tree.body
        if isinstance(kind, ast.ClassDef)
        for line, after in itertools.pairwise(kind.body)
        if isinstance(line, ast.AnnAssign)
        and isinstance(after, ast.Expr)
        and isinstance(after.value, ast.Constant)
        and isinstance(after.value.value, str)
    }
