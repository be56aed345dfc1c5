"""What programs may rely on is listed in the text files here, a line each. A line never goes."""

import operator
from pathlib import Path

import pytest


@pytest.fixture
def keeps(request):
    """Compares today's names, each with its detail, with a file's. `--accept` adds, and never removes.

    A name whose detail has grown, as by a new argument, has a line for each form that was promised.
    """

    def compare(file, today, fits=operator.eq):
        path = Path(request.path).with_name(file)
        promised = {line.partition("\t")[::2] for line in path.read_text("utf-8").splitlines()}
        gone = sorted({name for name, _ in promised} - today.keys())
        assert not gone, f"promised in {file}, and gone: {gone}"
        changed = {name: (was, today[name]) for name, was in promised if not fits(was, today[name])}
        assert not changed, f"promised in {file}, and changed: {changed}"
        if request.config.option.accept:
            lines = (
                f"{name}\t{detail}".rstrip() + "\n" for name, detail in sorted({*promised, *today.items()})
            )
            path.write_text("".join(lines), "utf-8", newline="\n")
        else:
            new = [name for name, detail in today.items() if (name, detail) not in promised]
            assert not new, f"public, and not yet in {file}: {new}. Make it private, or `nox -s promise`"

    return compare
