"""Rules that an event sets off, and what they can do."""

import pytest

from sixgun.core import BROKEN, DAZED, DEAD, InputError, Severity, TurnStarted, Wound

CAL = {"name": "Cal", "side": "Outlaws", "at": [15, 20], "class": "citizen"}
DAN = {"name": "Dan", "side": "Law", "at": [15, 15.5]}


@pytest.fixture
def after_abe(rule):
    """A scene in which Abe's Pass sets off a house rule with the given `then`."""

    def play_it(then, more="", **kwargs):
        keys = f"on = 'turn-ended'\nwhen = {{ name = 'Abe' }}\nonce_per = 'round'\nthen = {then}\n{more}"
        play = rule(keys, **{"others": [CAL, DAN], **kwargs})
        play.do("pass")
        return play

    return play_it


def those(play, condition):
    return [figure.name for figure in play.game.figures.values() if condition in figure.conditions]


@pytest.mark.parametrize(
    ("who", "names"),
    [
        ("", ["Abe"]),
        ("who = 'figure',", ["Abe"]),
        ("who = ['bart', 'Dan'],", ["Dan", "Bart"]),
        ("who = { side = 'Outlaws' },", ["Bart", "Cal"]),
        ("who = 'Outlaws',", ["Bart", "Cal"]),
        ("who = 'all',", ["Abe", "Dan", "Bart", "Cal"]),
        ("who = 'Bart', within = 2,", ["Cal"]),
        ("who = 'Bart', within = 3,", ["Dan", "Cal"]),
        ("who = 'Bart', within = 3, only = { side = 'Law' },", ["Dan"]),
    ],
)
def test_who(after_abe, who, names):
    assert those(after_abe(f"{{ {who} impose = 'dazed' }}"), DAZED) == names


def test_a_die_is_rolled_for_each_figure(after_abe):
    play = after_abe(
        "{ who = { side = 'Outlaws' }, die = '2d6', on = '8+', remove = true }",
        dice=[3, 4, 4, 4],
        drop=["no-name-nerve"],
    )
    assert those(play, DEAD) == ["Cal"]


@pytest.mark.parametrize(("die", "times"), [(1, 1), (3, 0), (6, 1)])
def test_a_rule_is_told_and_counted_only_if_its_die_comes_up(after_abe, die, times):
    play = after_abe("{ die = 'd6', on = [1, 6], impose = 'dazed' }", dice=[die])
    assert play.text.count("House rule: Ours.") == play.game.tally["Ours"] == times


@pytest.mark.parametrize(("only", "times"), [("Outlaws", 1), ("Nobody", 0)])
def test_words_are_said_once_and_only_if_there_is_anybody(after_abe, only, times):
    play = after_abe(f"{{ who = 'all', only.side = '{only}', say = 'A bell rings' }}")
    assert play.text.count("A bell rings.") == times


def test_the_attacker_of_one_who_goes_down_is_whoever_did_it(rule):
    play = rule("on = 'down'\nthen = { who = 'attacker', points = 2 }")
    play.hit(severity=Severity.DEAD)
    assert "Points for Law: 2." in play.view().describe()


def test_tables_that_multiply_without_end_are_stopped(house):
    row = "rows = [{{ roll = '1+', then = [{{ table = 't{0}' }}, {{ table = 't{0}' }}] }}]"
    tables = "".join(f"[tables.t{n}]\ncards = 2\n{row.format(n + 1)}\n" for n in range(30))
    last = "[tables.t30]\ncards = 2\nrows = [{ roll = '1+' }]"
    play = house(f"actions = [{{ name = 'Go', then.table = 't0' }}]\n{tables}{last}")
    play.game.listener = None
    with pytest.raises(InputError, match=r"more than 20,\d00 effects .* in 'Go'"):
        play.do("go")


def test_steps_are_done_in_order(after_abe):
    play = after_abe("[{ impose = ['dazed', 'knocked down'] }, { clear = 'dazed' }]")
    assert play.attacker.conditions == ["knocked-down"]


def test_a_hit_goes_through_the_damage_rules(after_abe):
    play = after_abe("{ who = 'Bart', hit = { power = 1 } }", dice=[2, 1])
    assert play.target.wounds == [Wound(Severity.LIGHT, "chest")]
    assert after_abe("{ who = 'Bart', hit = true }", add=["one-wound"], drop=["no-name-nerve"]).target.down


def test_a_free_turn(after_abe):
    play = after_abe("{ who = 'Cal', free_turn = true }")
    turns = [(e.figure.name, e.free) for e in play.events if isinstance(e, TurnStarted)]
    assert turns == [("Abe", False), ("Cal", True)]


def test_a_morale_test(after_abe):
    assert those(after_abe("{ who = 'Bart', morale = true }", dice=[1] * 4), BROKEN) == ["Bart"]


def test_allies_stop_being_targets(after_abe):
    third = {"name": "Eli", "side": "Rustlers", "at": [10, 22]}
    play = after_abe("{ ally = ['Law', 'Outlaws'] }", others=[third])
    assert [figure.name for figure in play.game.enemies(play.attacker)] == ["Eli"]


@pytest.mark.parametrize(
    ("then", "winners"),
    [
        ("{ win = 'Outlaws' }", ("Outlaws",)),
        ("{ end = true }", ()),
        ("[{ points = 2 }, { who = 'Bart', points = 1 }, { end = true }]", ("Law",)),
    ],
)
def test_endings(after_abe, then, winners):
    play = after_abe(then, cards=["Joker"])
    play.step()
    assert play.game.state.outcome.winners == winners


def test_points_decide_a_game_at_its_round_limit(after_abe):
    play = after_abe("{ points = -1 }", cards=["Joker"], scenario={"max_rounds": 1})
    play.step()
    assert play.game.state.outcome.winners == ("Outlaws",)


def test_a_reserve_arrives_and_gets_his_card(rule):
    keys = "on = 'round-started'\nwhen = { round = 2 }\nthen = { who = 'Cal', arrive = true }"
    play = rule(keys, others=[CAL | {"reserve": True}], cards=["Joker", "Cal"])
    assert not play["Cal"].present
    play.step(2)
    assert (play["Cal"].present, play["Cal"].at, play["Cal"].acted) == (True, (15, 20), True)


@pytest.mark.parametrize(("span", "times"), [("turn", 3), ("round", 2), ("game", 1)])
def test_once_per(rule, span, times):
    keys = f"on = 'turn-ended'\nonce_per = '{span}'\nthen = {{ say = 'Tick.' }}"
    play = rule(keys, cards=["Abe", "Bart", "Joker", "Abe"])
    play.step(4)
    assert play.text.count("Tick.") == play.game.tally["Ours"] == times


def test_an_attack_is_lost_if_a_rule_fells_the_attacker_first(rule):
    play = rule("on = 'attack'\nthen = { who = 'attacker', impose = 'knocked down' }")
    play.do("deliberate")
    assert "lost his chance" in play.text


def test_rules_that_set_each_other_off_are_stopped(rule):
    play = rule("on = 'turn-ended'\nthen = { free_turn = true }", cards=["Abe"])
    with pytest.raises(InputError, match=r"'Ours'.*50 deep"):
        play.step()


def test_a_secret_rule_is_named_only_to_its_side(after_abe):
    play = after_abe("{ who = 'Bart', impose = 'dazed', say = 'Ours works' }", "secret = 'Law'")
    assert "Ours" in play.seen_by("Law")
    assert "is dazed" in play.seen_by("Outlaws")
    assert not [line for line in play.lines if line.shown_to("Outlaws") and "Ours" in repr(line)]


@pytest.mark.parametrize(("keys", "dice"), [("roll = 'shoot'\nmodifier = 1", 4), ("skip = 'shoot'", 0)])
def test_a_secret_change_to_a_roll_is_not_named_to_the_other_side(rule, keys, dice):
    play = rule(f"{keys}\nsecret = 'Law'", dice=[2] * dice)
    play.do("deliberate")
    assert not [line for line in play.lines if line.shown_to("Outlaws") and "Ours" in repr(line)]
    assert play.game.tally["Ours"] == 1


def test_text_is_never_a_template(house):
    text = "[[house_rules]]\nname = '{who.__class__}'\non = 'turn-ended'\nthen = { say = '{0} {his!r}' }"
    play = house(text)
    play.do("pass")
    assert "House rule: {who.__class__}.\n{0} {his!r}." in play.text


def test_a_free_shot_that_cannot_be_taken_says_why(rule):
    s = rule("on = 'down'\nthen = { free_shot = true }")
    s.game.impose(s.target, "dead", because=None)
    assert f"But {s.target} is in no state to shoot." in s.text
