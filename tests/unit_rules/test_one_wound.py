import pytest

from sixgun.core import DAZED, DEAD, Severity

pytestmark = pytest.mark.rule("UN-22")

FIST = {"kind": "blow", "weapon": "fists", "power": -2}


@pytest.mark.parametrize(
    ("hit", "first", "second"),
    [
        ({}, [DEAD], [DEAD]),
        ({"kind": "blow", "power": -1}, [DEAD], [DEAD]),
        ({"kind": "blast", "weapon": None}, [DEAD], [DEAD]),
        ({"severity": Severity.SERIOUS}, [DEAD], [DEAD]),
        (FIST, [DAZED], [DEAD]),
        ({"severity": Severity.LIGHT}, [DAZED], [DEAD]),
        ({"severity": Severity.GRAZE}, [], []),
    ],
)
def test_a_hit_kills_but_a_fist_or_a_light_one_dazes_first(scene, hit, first, second):
    s = scene(add=["one-wound"])
    s.hit(**hit)
    assert s.target.conditions == first
    s.hit(**hit)
    assert (s.target.conditions, s.target.wounds) == (second, [])
