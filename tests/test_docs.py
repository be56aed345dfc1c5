"""The examples in the manual work: files are written, commands are run, and Python is executed.

The `sh` blocks install packages or start servers, so tests/authors/shell_blocks.py runs those.
"""

import os
import re
import shlex
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
BLOCK = re.compile(r"^```(\w*)(?: file=(\S+))?\n(.*?)^```", re.MULTILINE | re.DOTALL)
MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PAGES = [
    *MANUAL,
    ROOT / "CONTRIBUTING.md",
    *sorted((ROOT / "examples").glob("[!.]*/README.md")),
    ROOT / "examples" / "README.md",
]
COMMANDS = [line.split("\t")[0] for line in (ROOT / "tests/promises/commands.txt").read_text().splitlines()]
PYTEST_FLAGS = ("--full", "--accept", "--rule")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


@each_page
def test_a_page_s_examples_work(page, sixgun, write):
    """Each line of a `text` block must be in the output of the page's commands. `py` blocks are not run."""
    blocks, said = BLOCK.findall(page.read_text("utf-8")), ""
    run = "".join(body for language, _, body in blocks if language in ("console", "python", "sh"))
    for language, name, body in blocks:
        if name:
            write(name, body)
            assert name.partition("/")[0] in run, f"nothing on the page uses {name}"
        elif language == "python":
            exec(body, {})
        elif language == "console":
            for line in body.splitlines():
                result = sixgun(*shlex.split(line.removeprefix("$ sixgun ")), typed="\n" * 5)
                assert result.status == 0, f"{line}\n{result.err}"
                said += (result.out + result.err).replace(os.sep, "/")
        elif language == "toml":
            assert tomllib.loads(body)
        else:
            assert language in ("sh", "text", "py", "diagram")
    said = " ".join(said.split())  # lines wrap at the terminal's width
    for body in (body for language, _, body in blocks if language == "text"):
        assert [line for line in body.splitlines() if " ".join(line.split()) not in said] == []


@each_page
def test_what_a_page_mentions_is_there(page):
    text = BLOCK.sub("", page.read_text("utf-8"))
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
    sessions = re.findall(r"(?m)^def (\w+)\(session", (ROOT / "noxfile.py").read_text())
    for code in re.findall(r"`([^`]+)`", text):
        flags = re.findall(r"(?<!\S)--[a-z][\w-]*", code)
        if session := re.match(r'nox -s "?(\w+)', code):
            assert session[1] in sessions
        elif command := re.match(r"sixgun( campaign)?( [a-z][a-z-]*)?(?= |$)", code):
            assert {command[0], *(f"{command[0]} {flag}" for flag in flags)} <= set(COMMANDS), code
        elif not code.startswith(("nox", "pip")):
            assert set(flags) <= {*PYTEST_FLAGS, *(each.split()[-1] for each in COMMANDS)}, code


def test_the_readme_leads_to_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in MANUAL[1:] if f"(docs/{page.name})" not in readme] == []


def test_ci_runs_the_readme_s_test_command():
    command = (ROOT / ".ci" / "run").read_text().splitlines()[-1]
    assert f"\n{command}\n" in (ROOT / "README.md").read_text("utf-8")
