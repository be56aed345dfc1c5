"""`sixgun test-plugin --bot`, and the warning for a plugin whose secrets a copy would keep."""

import random

import pytest

from sixgun.api import Rules
from sixgun.bots import Tactician, _registry, imagine
from sixgun.core import Answer
from sixgun.testing import try_plugins

YARD = """
    max_rounds = 2
    table = { width = 12, depth = 6 }
    sides = [
      { name = "A", figures = [{ name = "Abe", weapons = "pistol", at = [1, 3] }] },
      { name = "B", figures = [{ name = "Bart", weapons = "pistol", at = [11, 3] }] },
    ]
"""


@pytest.fixture
def trial(sixgun, write, monkeypatch):
    """Runs the command for a bot called `mine`, which decides by the given function."""

    def run(decide):
        bot = type("Mine", (), {"__init__": lambda self, seed: None, "decide": staticmethod(decide)})
        monkeypatch.setattr(_registry, "_bot_class", {"mine": bot}.get)
        flags = ("--variant", "no-name", "--games", 1, "--scenario", write("yard.toml", YARD))
        return sixgun("test-plugin", "--bot", "mine", *flags)

    return run


def looks_ahead(view, decision):
    answer = Tactician(1).decide(view, decision)
    if view.mapped:
        imagine(view, answer, Tactician(1), 1)
    return answer


def test_a_sound_bot_passes(trial):
    result = trial(looks_ahead)
    assert (result.status, result.out.splitlines()[-1]) == (0, "Passed.")
    assert "the bot mine: 1 game" in result.out


@pytest.mark.parametrize(
    ("decide", "cause"),
    [
        (lambda view, decision: 1 / 0, "raises ZeroDivisionError: division by zero, at test_trying_a_bot.py"),
        (lambda view, decision: Answer(99), "there is no such option"),
        (lambda view, decision: 0, "expected an Answer"),
        (lambda view, decision: view.figures[0].tags.append("x") or Answer(), "changes a figure"),
        (lambda view, decision: Answer(int(random.random())), "uses Python's shared random"),
        (lambda view, decision: Answer(0 * int(view.figures[0].at[0])), "with no [table]"),
    ],
)
def test_a_faulty_bot_is_named_with_its_fault(trial, decide, cause):
    result = trial(decide)
    assert result.status == 1
    assert "the bot mine" in result.out.splitlines()[0]
    assert cause in result.out


def test_an_unknown_bot_is_refused(sixgun):
    result = sixgun("test-plugin", "--bot", "tactican")
    assert result.status
    assert "tactician" in result.err


def test_secrets_with_no_redraw_get_a_warning(plugin, write):
    source = """
        from attrs import define

        @define
        class Coin(Part):
            def secrets(self, side):
                return []

        MANIFEST = Manifest(name="coin", state=Coin)
    """
    rules = Rules("no-name", plugins=[plugin("coin", source)])
    trial = try_plugins("coin", rules, scenarios=[write("yard.toml", YARD)], games=1)
    assert trial.passed
    assert trial.warnings == [
        "coin has secrets but no `redraw` hook, so a bot's copy of the game keeps them."
    ]


def test_every_scenario_that_is_named_is_played_however_few_the_games(sixgun, write):
    named = [word for name in ("one", "two") for word in ("--scenario", write(f"{name}.toml", YARD))]
    result = sixgun("test-plugin", "--bot", "careful", "--variant", "no-name", "--games", 1, *named)
    assert "the bot careful: 2 games" in result.out
