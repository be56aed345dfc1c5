"""The examples in the manual work: files are written, commands are run, and Python is executed."""

import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
BLOCK = re.compile(r"^```(\w+)(?: file=(\S+))?\n(.*?)^```", re.MULTILINE | re.DOTALL)
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_s_examples_and_links_work(page, sixgun, write):
    text = page.read_text("utf-8")
    for language, name, body in BLOCK.findall(text):
        if name:
            write(name, body)
        elif language == "python":
            exec(body, {})
        elif language == "console":
            for line in body.splitlines():
                result = sixgun(*shlex.split(line.removeprefix("$ sixgun ")), typed="\n" * 5)
                assert result.status == 0, f"{line}\n{result.err}"
    for link in re.findall(r"\]\((?!http)([^)#]+)", text):
        assert (page.parent / link).exists(), link


def test_ci_runs_the_readme_s_test_command():
    command = (ROOT / ".ci" / "run").read_text().splitlines()[-1]
    assert f"\n{command}\n" in (ROOT / "README.md").read_text("utf-8")
