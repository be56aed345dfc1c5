import textwrap
import tomllib

import pytest

from sixgun.bots import Tactician
from sixgun.core import Decision


@pytest.fixture
def field(scene):
    """A scene whose scenario also holds this TOML. Its `plan()` is the offer that the tactician takes."""

    def make(text, *args, scenario=None, **keys):
        s = scene(*args, scenario=tomllib.loads(textwrap.dedent(text)) | (scenario or {}), **keys)

        def plan(figure=s.attacker):
            offers = s.game.offers(figure, free=True)
            answer = Tactician(0).decide(s.view(figure.side), Decision(figure.side, "", offers))
            offers[answer.option].point = answer.point
            return offers[answer.option]

        s.plan = plan
        s.goals = lambda figure=s.attacker: [goal.name for goal in s.view(figure.side).goals(figure)]
        return s

    return make


@pytest.fixture
def order(field):
    """A scene with a Well to the north of Abe, and one order for the Law with these keys."""
    well = 'zones = [{ name = "Well", circle = [10, 30, 2] }]'
    return lambda keys, *args, **more: field(f"{well}\n[[orders]]\nwho = 'Law'\n{keys}", *args, **more)
