"""Writing the package that `new-plugin` creates, and a new pack's noxfile, from `_new_plugin/`."""

import importlib.metadata
import importlib.util
import json
import os
import re
from collections.abc import Mapping
from pathlib import Path

import jinja2

from sixgun.api import Rules
from sixgun.core import InputError, normalise, title
from sixgun.files._internal import write_file

_TEMPLATE_FOLDER = Path(__file__).with_name("_new_plugin")
_VALID_PLUGIN_NAME = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_MAX_NAME_LENGTH = 40
_PATH_BY_TEMPLATE = {
    "pyproject.toml": "pyproject.toml",
    "README.md": "README.md",
    "noxfile.py": "noxfile.py",
    "gitignore": ".gitignore",
    "plugin.py": "src/{module}/__init__.py",
    "rules.toml": "src/{module}/rules.toml",
    "pack.py": "src/{module}/pack/__init__.py",
    "pack.toml": "src/{module}/pack/pack.toml",
    "variant.toml": "src/{module}/pack/variants/{name}.toml",
    "regression_pack.toml": "regression/pack.toml",
    "tests.py": "tests/test_scenes.py",
}


def write_package(wanted: str) -> tuple[Path, list[Path]]:
    """Write a plugin package named `wanted` into the current folder. Return its folder and its files."""
    name, rules = normalise(wanted), Rules()
    if not _VALID_PLUGIN_NAME.fullmatch(name) or len(name) > _MAX_NAME_LENGTH:
        raise InputError(
            f"{wanted[:80]!r} will not do as a name; use up to {_MAX_NAME_LENGTH} letters from a to z, "
            "digits and hyphens, and begin with a letter, as in lucky-flask"
        )
    module, folder = f"sixgun_{name.replace('-', '_')}", Path(name)
    if os.path.lexists(folder):
        raise InputError("this exists already; choose another name, or move it away", str(folder))
    _refuse_if_taken(name, module, rules)
    standard = next(pack for pack in rules.library.packs if pack.name == "standard")
    variants = sorted(standard.files("variants"))
    words = {"name": name, "title": title(name), "module": module, "variants": variants}
    texts = {Path(place.format(**words)): _render(each, words) for each, place in _PATH_BY_TEMPLATE.items()}
    for variant in variants:
        path = Path("regression", "variants", f"{variant}.toml")
        texts[path] = _render("regression_variant.toml", {**words, "variant": variant})
    texts[Path("src", module, "py.typed")] = ""
    for path, text in texts.items():
        try:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot be written: {error.strerror}", str(folder)) from None
        write_file(folder / path, text)
    return folder, list(texts)


def pack_noxfile() -> str:
    """Return the text of a new pack's noxfile, which has a session for each of its variants."""
    return _render("pack_noxfile.py", {})


def _render(template: str, words: Mapping[str, object]) -> str:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_TEMPLATE_FOLDER),
        undefined=jinja2.StrictUndefined,
        keep_trailing_newline=True,
    )
    return templates.get_template(f"{template}.jinja").render(words, source=json.dumps(source_of_sixgun()))


def _refuse_if_taken(name: str, module: str, rules: Rules) -> None:
    """Raise `InputError` if an installed plugin, pack, variant or Python package has the new name."""
    taken = {
        "plugin": name in rules.catalog.plugins or name in rules.catalog.broken,
        "pack": name in [pack.name for pack in rules.library.packs],
        "variant": name in [each.rpartition("/")[2] for each in rules.library.names("variants")],
        "Python package": importlib.util.find_spec(module) is not None,
    }
    for what, clash in taken.items():
        if clash:
            raise InputError(f"an installed {what} has the name {name!r} already; choose another")


def source_of_sixgun() -> str:
    """Return the URL from which pip installed Sixgun (see PEP 610), or an empty string if there is none."""
    record = json.loads(importlib.metadata.distribution("sixgun").read_text("direct_url.json") or "{}")
    url: str = record.get("url", "")
    if vcs := record.get("vcs_info"):
        url = f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
    return f"{url}#subdirectory={record['subdirectory']}" if "subdirectory" in record else url
