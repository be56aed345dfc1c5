import pytest


@pytest.fixture
def table(scene):
    """A scene with no map. `questions` are the prompts put to the person at the table so far."""

    def make(*args, scenario=None, **keys):
        made = scene(*args, scenario={"table": None, **(scenario or {})}, **keys)
        made.questions = lambda: [each.prompt for each in made.script.asked if each.side is None]
        return made

    return make
