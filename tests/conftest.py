import pytest
from hypothesis import settings

from sixgun.testing import Scene

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def scene():
    """Makes `Scene`s, and fails a test that leaves scripted dice, cards or choices unused."""
    made = []

    def make(*args, **kwargs):
        made.append(Scene(*args, **kwargs))
        return made[-1]

    yield make
    for each in made:
        script = each.script
        assert not [*script.dice, *script.cards, *script.choices], (
            f"unused: dice {script.dice}, cards {script.cards}, choices {script.choices}\n{each.text}"
        )
