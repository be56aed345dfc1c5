"""What programs may rely on is listed in the text files here, a line each. A line never goes."""

import operator
from pathlib import Path

import pytest


@pytest.fixture
def keeps(request):
    """Compares today's names, each with its detail, with a file's. `--accept` adds, and never removes."""

    def compare(file, today, fits=operator.eq):
        path = Path(request.path).with_name(file)
        promised = dict(line.partition("\t")[::2] for line in path.read_text("utf-8").splitlines())
        gone = [name for name in promised if name not in today]
        assert not gone, f"promised in {file}, and gone: {gone}"
        changed = {name: (was, today[name]) for name, was in promised.items() if not fits(was, today[name])}
        assert not changed, f"promised in {file}, and changed: {changed}"
        if request.config.option.accept:
            lines = (f"{name}\t{detail}".rstrip() + "\n" for name, detail in sorted(today.items()))
            path.write_text("".join(lines), "utf-8", newline="\n")
        else:
            new = [name for name, detail in today.items() if promised.get(name) != detail]
            assert not new, f"public, and not yet in {file}: {new}. Make it private, or `nox -s promise`"

    return compare
