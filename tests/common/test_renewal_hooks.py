"""The `renewal` hook, by which the `impose` effect restarts a condition that an add-on times."""

from sixgun.core import DAZED


def test_renewal__is_called_when_a_condition_is_imposed_again(scene, plugin):
    source = """
        @hookimpl
        def renewal(game, figure, condition):
            return lambda: game.say(f"The clock restarts on {condition}.")
    """
    rule = {"name": "Din", "on": "acted", "then": {"who": "Bart", "impose": DAZED}}
    s = scene("no-name", plugins=[plugin("clock", source)], scenario={"house_rules": [rule]})
    s.do("pass")
    assert "The clock restarts" not in s.text
    s.do("pass")
    assert "The clock restarts on dazed." in s.text
