"""The layout's promises: which way imports run, and that nothing in the middle names a plugin."""

import ast
import itertools
import re
from pathlib import Path

import pytest

from sixgun import bots, core
from sixgun.core import Catalog, Game

ROOT = Path(__file__).parent.parent
SHIPPED = {n: p for n, p in Catalog.installed().plugins.items() if p.module.__name__.startswith("sixgun.")}

MAY_IMPORT = {
    "core/sixgun/core": ["core"],
    "core/sixgun/table": ["core", "table"],
    "core/sixgun/files": ["core", "files"],
    "app/sixgun/bots": ["core", "table", "bots"],
    "app/sixgun/api": ["core", "table", "files", "bots", "api"],
    "app/sixgun/testing": ["core", "table", "files", "bots", "api", "studies", "testing"],
    "app/sixgun/printing": ["core", "table", "files", "api", "printing"],
    "app/sixgun/cli": [
        "core",
        "table",
        "files",
        "api",
        "testing",
        "printing",
        "campaign",
        "studies",
        "web",
        "cli",
    ],
    "app/sixgun/web": ["core", "table", "files", "bots", "api", "printing", "studies", "campaign", "web"],
    "app/sixgun/studies": ["core", "table", "files", "api", "studies"],
    "app/sixgun/campaign": ["core", "files", "api", "campaign"],
}
# A figure's key, a command and a kind of file have the same names as plugins.
NAMESAKES = re.compile(r""""[sS]kills"|Typer\(name="campaign"|Checked\("campaign"|"Campaign",""")


def imports(path):
    """Every dotted name that a file imports, with relative ones made absolute."""
    package = path.relative_to(ROOT).parts[1:-1]
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) - node.level + 1] if node.level else ()
            yield from (".".join([*base, *filter(None, [node.module]), a.name]) for a in node.names)


def files_of(plugin):
    path = Path(plugin.module.__file__)
    return sorted(path.parent.rglob("*.py")) if path.name == "__init__.py" else [path]


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_imports_run_one_way_and_use_what_a_package_lists(folder):
    own = folder.rpartition("/")[2]
    for path in (ROOT / folder).rglob("*.py"):
        for top, *parts in (name.split(".") for name in imports(path)):
            if top == "sixgun":
                assert parts[0] in MAY_IMPORT[folder], path
                private = [part for part in parts if part.startswith("_") and part != "_internal"]
                assert parts[0] == own or not private, path


@pytest.mark.parametrize("name", SHIPPED)
def test_a_plugin_imports_only_the_public_core_and_what_it_needs(name):
    plugin = SHIPPED[name]
    needed = [plugin]
    for each in needed:
        needed += [SHIPPED[need] for need in each.manifest.needs]
    allowed = ("sixgun.core.", *(f"{each.module.__name__}." for each in needed))
    for path in files_of(plugin):
        for imported in (each for each in imports(path) if each.startswith("sixgun")):
            assert f"{imported}.".startswith(allowed), path
            assert imported.startswith(plugin.module.__name__) or "._" not in imported, path


def members(folder):
    """Each member of each class under a folder, as (class, name, whether its docstring marks it Internal)."""
    trees = (ast.parse(path.read_text("utf-8")) for path in (ROOT / folder).rglob("*.py"))
    for kind in (node for tree in trees for node in tree.body if isinstance(node, ast.ClassDef)):
        methods = [node for node in kind.body if isinstance(node, ast.FunctionDef)]
        yield from (
            (kind.name, m.name, (ast.get_docstring(m) or "").startswith("Internal.")) for m in methods
        )
        for body in (kind.body, *(method.body for method in methods if method.name == "__init__")):
            for line, after in itertools.pairwise([*body, ast.Pass()]):
                if isinstance(line, ast.Assign | ast.AnnAssign):
                    name = re.match(r"(?:self\.)?(\w*)", ast.unparse(line))[1]
                    yield kind.name, name, ast.unparse(after)[1:].startswith("Internal.")


def test_no_plugin_uses_an_internal_member_of_the_core():
    """A name that some other member has too counts only after its class's name, as in `game.chance`."""
    core = list(members("core/sixgun/core"))
    internal = {(kind.lower(), name) for kind, name, hidden in core if hidden} | {("game", "guard")}
    assert {("game", "listener"), ("ruleset", "host"), ("view", "board")} <= internal
    sources = {
        str(path.relative_to(ROOT)): path.read_text("utf-8") for path in (ROOT / "plugins").rglob("*.py")
    }
    namesakes = {name for _, name, hidden in core if not hidden}
    namesakes |= set(re.findall(r"\n    (?:def )?(\w+)(?:: |\(self)", "".join(sources.values())))
    patterns = (rf"(?<={kind})\.{name}" if name in namesakes else rf"\.{name}" for kind, name in internal)
    use = re.compile(rf"(?=\.)(?:{'|'.join(patterns)})\b")
    used = [(path, found) for path, source in sources.items() for found in use.findall(source)]
    assert used == []


BOT_TOOLS = {"__init__", "_internal", "_registry", "_solo_table", "_ground", "_copies", "_trail", "_unseen"}
"""The modules of `sixgun.bots` that serve every bot. All the others are the shipped bots."""


def test_the_shipped_bots_use_only_public_names():
    paths = [path for path in (ROOT / "app/sixgun/bots").rglob("*.py") if path.stem not in BOT_TOOLS]
    assert {"_tactician", "_random"} <= {path.stem for path in paths}
    public = {f"{package.__name__}.{name}" for package in (core, bots) for name in package.__all__}
    own = tuple(f"sixgun.bots.{path.stem}." for path in paths)
    known = list(members("core/sixgun/core"))
    internal = {name for _, name, hidden in known if hidden} - {n for _, n, hidden in known if not hidden}
    for path in paths:
        used = [name for name in imports(path) if name.startswith("sixgun")]
        assert [name for name in used if name not in public and not name.startswith(own)] == [], path
        source = path.read_text("utf-8")
        reached = {node.attr for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Attribute)}
        private = {name for name in reached if name.startswith("_") or name in internal}
        assert [n for n in private if not re.search(rf"(self\.|def ){n}\b", source)] == [], path


def test_the_core_and_the_app_name_no_plugin():
    names = "|".join(map(re.escape, SHIPPED))
    naming = re.compile(rf"""["'`]({names})["'`]|sixgun\.plugins|liberty""", re.IGNORECASE)
    for path in (
        p for top in ("core", "app") for p in (ROOT / top).rglob("*") if p.suffix in (".py", ".toml")
    ):
        assert not naming.search(NAMESAKES.sub("", path.read_text("utf-8"))), path


def test_sixgun_is_a_namespace_package_whose_parts_are_typed():
    assert not list(ROOT.glob("*/sixgun/__init__.py"))
    packages = [path.parent for path in ROOT.glob("*/sixgun/*/__init__.py")]
    assert len(packages) > 4
    assert [package for package in packages if not (package / "py.typed").exists()] == []


def lines_of_code(path):
    """Lines that are not blank, a comment or part of a docstring."""
    source = path.read_text("utf-8")
    statements = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Expr))
    docstrings = [
        n for n in statements if isinstance(n.value, ast.Constant) and isinstance(n.value.value, str)
    ]
    skipped = {line for node in docstrings for line in range(node.lineno, node.end_lineno + 1)}
    lines = (line.strip() for number, line in enumerate(source.splitlines(), 1) if number not in skipped)
    return sum(bool(line) and not line.startswith("#") for line in lines)


@pytest.mark.parametrize(
    ("patterns", "most"), [(["_model/*.py", "hookspecs.py", "_engine/*.py"], 2_000), (["**/*.py"], 3_800)]
)
def test_the_kernel_and_the_core_stay_small(patterns, most):
    """A new word is paid for by moving out something that is a rule or a tool."""
    files = [path for pattern in patterns for path in (ROOT / "core/sixgun/core").glob(pattern)]
    assert most / 2 < sum(map(lines_of_code, files)) <= most


def test_game_gains_no_members():
    """A new verb is a function that takes the game."""
    assert len([name for name in vars(Game) if not name.startswith("_")]) == 61
