import textwrap
import tomllib

import pytest


@pytest.fixture
def house(scene):
    """A scene whose scenario also holds this TOML."""

    def make(text, *args, scenario=None, **kwargs):
        return scene(*args, scenario=tomllib.loads(textwrap.dedent(text)) | (scenario or {}), **kwargs)

    return make


@pytest.fixture
def rule(house):
    """A scene with one house rule, named Ours, of these keys."""
    return lambda keys, *args, **kwargs: house(
        f"[[house_rules]]\nname = 'Ours'\n{textwrap.dedent(keys)}", *args, **kwargs
    )
