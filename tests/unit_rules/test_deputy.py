import pytest

from sixgun.core import KNOCKED_OUT

pytestmark = pytest.mark.rule("UN-15")


@pytest.fixture
def posse(scene):
    def make(variant, gap=6, tag="marshal", deputy="deputy", cal=None, add=(), **keys):
        lawman = {"name": "Cal", "side": "Outlaws", "at": [15, 18 + gap], "tags": [tag], "class": "legend"}
        others = [lawman | (cal or {})]
        return scene(variant, add=["deputy", *add], target=deputy, others=others, **keys)

    return make


def grit(s):
    return s.game.prepare("grit", s.target).steps


@pytest.mark.parametrize("tag", ["marshal", "sheriff"])
def test_it_checks_grit_at_plus_one_near_a_lawman(posse, any_variant, tag):
    s = posse(any_variant, tag=tag, dice=[6])  # 6 + Grit 4 - piercing 1 would fail
    s.hit()
    assert "Bart shrugs off the shot" in s.text


@pytest.mark.parametrize(
    "keys", [{"gap": 6.1}, {"tag": "boss"}, {"cal": {"side": "Law"}}, {"deputy": "grit"}]
)
def test_the_bonus_needs_a_deputy_and_a_friendly_lawman_within_six_inches(posse, keys):
    assert grit(posse("exodus", **keys)) == 0


def test_neither_its_own_badge_nor_a_fallen_lawman_helps(posse):
    s = posse("exodus")
    s.target.tags.append("sheriff")
    assert grit(s) == 1
    s["Cal"].conditions.append(KNOCKED_OUT)
    assert grit(s) == 0


def test_it_uses_the_mind_of_a_marshal_in_sight(posse, any_variant):
    s = posse(any_variant, add=["yeller"], gap=15, dice=[4])
    assert s.game.test_morale(s.target, "a fright")


@pytest.mark.parametrize(
    "keys",
    [{"tag": "sheriff"}, {"terrain": [{"kind": "cliff", "rect": [14, 20, 2, 1]}]}, {"deputy": "pistol"}],
)
def test_a_sheriff_or_a_marshal_out_of_sight_lends_no_mind(posse, keys):
    s = posse("exodus", dice=[5], **keys)
    assert not s.game.test_morale(s.target, "a fright")


def test_it_keeps_its_own_mind_if_that_is_the_better(posse):
    s = posse("exodus", cal={"class": "citizen"}, dice=[6])
    assert s.game.test_morale(s.target, "a fright")


@pytest.mark.parametrize(("choices", "passes"), [([], True), (["Bart"], False)])
def test_its_side_chooses_where_mind_and_class_disagree(posse, choices, passes):
    s = posse("exodus", cal={"class": "citizen", "mind": 8}, choices=choices, dice=[2])
    assert s.game.test_morale(s.target, "a fright") is passes


def test_under_other_morale_rules_it_tests_as_his_class(posse):
    s = posse("no-name", dice=[2] * 20)
    s.game.test_morale(s.target, "a fright")
    s.script.dice.clear()
    assert "(Legend " in s.text


def test_two_marshals_who_are_deputies_do_not_pass_the_test_back_and_forth(posse):
    s = posse("exodus", cal={"traits": ["deputy"]}, dice=[4])
    s.target.tags.append("marshal")
    assert s.game.test_morale(s.target, "a fright")
