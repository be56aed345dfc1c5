"""Effects that change the situation, picking one figure, and what does not count as taking effect."""

import pytest

from sixgun.bots._internal import make_bot
from sixgun.core import DAZED, DEAD, Decision, InputError, RoundEnded, Severity, Tone, Wound

CAL = {"name": "Cal", "side": "Outlaws", "at": [15, 25], "class": "legend"}
DAN = {"name": "Dan", "side": "Law", "at": [17, 10], "class": "citizen"}
RESERVES = [
    {"name": name, "side": "Law", "at": [x, 2], "reserve": True} for name, x in (("Eli", 2), ("Fay", 5))
]
YARD = {"zones": [{"name": "Jail", "rect": [0, 8, 4, 4]}]}
CASH = {"tokens": [{"name": "Cash", "at": [3, 3]}, {"name": "Deed", "carried_by": "Bart"}]}


@pytest.fixture
def after_abe(rule):
    """A scene in which Abe's Pass has set off a house rule with the given `then`."""

    def play_it(then, more="", *args, **kwargs):
        keys = f"on = 'acted'\nwhen = {{ name = 'Abe', action = 'pass' }}\nthen = {then}\n{more}"
        play = rule(keys, *args, **{"others": [CAL, DAN], **kwargs})
        play.do("pass")
        return play

    return play_it


def dazed(play):
    return [figure.name for figure in play.game.figures.values() if DAZED in figure.conditions]


@pytest.mark.parametrize(
    "then",
    [
        "{ arrive = true }",
        "{ clear = 'dazed' }",
        "{ heal = true }",
        "{ gun = 'ready' }",
        "{ side = 'Law' }",
        "{ controller = 'own side' }",
        "{ follow = 'nobody' }",
        "{ revive = true }",
        "{ take = 'Cash' }",
        "{ break_alliance = 'Law' }",
        "{ switch_on = 'Ours' }",
        "{ who = 'Law', pick = 'random', arrive = true }",
    ],
)
def test_a_change_that_cannot_apply_is_not_announced_or_counted(after_abe, then):
    play = after_abe(then, "once_per = 'game'", scenario=CASH)
    assert ("Ours" in play.text, play.game.tally["Ours"]) == (False, 0)


@pytest.mark.parametrize(
    "then", ["{ clear = 'dazed' }", "{ who = { conditions = 'dazed' }, clear = 'dazed' }"]
)
def test_a_once_is_used_up_the_first_time_that_its_when_holds(after_abe, then):
    play = after_abe(then, "once_per = 'game'")
    play.game.impose(play.attacker, DAZED, because=None)
    play.do("pass")
    assert dazed(play) == ["Abe"]


def test_a_quiet_rule_is_counted_and_not_told(after_abe):
    play = after_abe("{ die = 'd6', on = '4+', points = 2 }", "quiet = true", dice=[4])
    assert (play.game.state.points, play.game.tally["Ours"]) == ({"Law": 2}, 1)
    assert [line.text for line in play.lines if line.tone is not Tone.DETAIL][-1] == "Abe waits."


def test_a_rule_does_what_a_ruling_can(after_abe):
    wound = "{ severity = 'serious', location = 'legs', loses = 'move' }"
    play = after_abe(f"{{ place = [4, 5], wound = {wound}, gun = 'jammed', modifier = {{ shoot = -2 }} }}")
    abe = play.attacker
    assert (abe.at, abe.wounds, list(abe.cannot)) == ((4, 5), [Wound(Severity.SERIOUS, "legs")], ["move"])
    assert abe.weapons[0].state == "jammed"
    assert ("Ours", -2) in [(m.label, m.steps) for m in play.game.prepare("shoot", abe).modifiers]


@pytest.mark.parametrize(("value", "left"), [("true", "ls"), ("'serious'", "ll"), ("1", "sl"), ("'all'", "")])
def test_heal(after_abe, value, left):
    play = after_abe(
        f"[{{ wound = 'light' }}, {{ wound = 'serious' }}, {{ wound = 'light' }}, {{ heal = {value} }}]"
    )
    assert "".join(wound.severity[0] for wound in play.attacker.wounds) == left


def test_the_dead_are_revived(after_abe):
    play = after_abe(
        "[{ who = 'Dan', remove = true }, { who = 'Dan', revive = 'Jail' }]",
        scenario=YARD,
        drop=["no-name-nerve"],
    )
    assert DEAD not in play["Dan"].conditions
    assert play.game.space.inside(play["Dan"], play.game.state.markers["Jail"])


def test_a_timed_condition_starts_afresh(after_abe):
    play = after_abe("{ who = 'Dan', impose = 'rattled' }", "[conditions.rattled]\nlasts = { turns = 2 }")
    play.do("pass", play["Dan"])
    play.do("pass")
    play.do("pass", play["Dan"])
    assert "rattled" in play["Dan"].conditions
    play.do("pass", play["Dan"])
    assert "rattled" not in play["Dan"].conditions


@pytest.mark.parametrize(
    ("keys", "cards", "picked"),
    [
        ("pick = 'random'", ["Cal"], "Cal"),
        ("pick = 'nearest'", [], "Bart"),
        ("who = 'Law', pick = 'nearest'", [], "Dan"),
        ("pick = { nearest = 'Cal' }", [], "Bart"),
        ("pick = { highest = 'class' }", [], "Cal"),
        ("pick = { lowest = 'class' }", [], "Dan"),
        ("pick = { highest = 'class' }, except = { side = 'Outlaws' }", [], "Abe"),
        ("pick = { highest = 'wounds' }", [], "Bart"),
        ("pick = { lowest = 'luck' }", [], "Cal"),
        ("pick = { highest = 'points' }", ["Dan"], "Dan"),
    ],
)
def test_pick(after_abe, keys, cards, picked):
    first = "{ who = 'Bart', wound = 'light' }, { who = 'Cal', add = { luck = -1 } }, { points = 1 }"
    play = after_abe(f"[{first}, {{ {keys}, impose = 'dazed' }}]", "[counters.luck]\nstart = 3", cards=cards)
    assert dazed(play) == [picked]


def test_a_real_table_says_who_is_nearest(after_abe):
    others = [{"name": "Cal", "side": "Outlaws"}]
    play = after_abe(
        "{ pick = 'nearest', impose = 'dazed' }",
        others=others,
        scenario={"table": None},
        choices=["Nobody", "Cal"],
    )
    assert (play.script.asked[-1].prompt, dazed(play)) == ("Who is nearest to Abe?", ["Cal"])


@pytest.mark.parametrize(
    ("keys", "side", "best"),
    [
        ("pick = 'player', impose = 'dazed'", "Law", "Cal"),
        ("pick = 'player', modifier = { shoot = 1 }", "Law", "Abe"),
        ("who = 'Law', pick = 'player', wound = 'light'", "Law", "Dan"),
        ("who = 'Law', pick = { player = 'Outlaws' }, wound = 'light'", "Outlaws", "Abe"),
    ],
)
def test_a_bot_harms_the_best_enemy_and_helps_the_best_friend(after_abe, keys, side, best):
    play = after_abe(f"{{ {keys} }}")
    decision: Decision = play.script.asked[-1]
    answer = make_bot("tactician", 1).decide(play.view(side), decision)
    assert (decision.side, decision.options[answer.option].label) == (side, best)


def test_a_player_is_not_offered_a_figure_that_is_hidden_from_him(after_abe, plugin):
    veil = plugin("veil", "\n    @hookimpl\n    def conceals(figure): return figure.name == 'Cal'\n")
    play = after_abe("{ pick = 'player', impose = 'dazed' }", plugins=[veil])
    assert [option.label for option in play.script.asked[-1].options] == ["Abe", "Dan", "Bart"]


def test_reserves_come_one_at_a_time(after_abe):
    play = after_abe("{ pick = 'random', arrive = true }", others=RESERVES, cards=["Fay"])
    assert (play["Eli"].present, play["Fay"].present) == (False, True)
    play.do("pass")
    play.do("pass")
    assert (play["Eli"].present, play.game.tally["Ours"]) == (True, 2)


@pytest.mark.rule("CO-33")
def test_a_figure_that_is_sent_walks_there_turn_by_turn(after_abe):
    play = after_abe("{ who = 'Dan', send = 'Jail' }", scenario=YARD, dice=[3, 3, 3, 4, 4, 4])
    dan, jail = play["Dan"], play.game.state.markers["Jail"]
    assert "move" not in play.offered(dan)
    play.game.take_turn(dan)
    assert dan.at == pytest.approx((8, 10))
    play.game.take_turn(dan)
    assert play.game.space.inside(dan, jail)
    assert "move" in play.offered(dan)
    assert [event.figure for event in play.events if event.type == "reached"] == [dan]


@pytest.mark.rule("CO-33")
def test_a_follower_keeps_up_until_its_leader_is_down(after_abe):
    play = after_abe("{ who = 'Cal', follow = 'figure' }", dice=[6, 6, 5], drop=["no-name-nerve"])
    play.game.take_turn(play["Cal"])
    assert play.game.space.distance(play["Cal"], play.attacker) <= 2
    assert "move" not in play.offered(play["Cal"])
    play.game.impose(play.attacker, DEAD, because=None)
    assert "move" in play.offered(play["Cal"])


@pytest.mark.rule("CO-33")
def test_a_figure_with_no_turns_walks_as_the_round_ends(after_abe):
    play = after_abe("{ who = 'Dan', send = [7, 10] }", dice=[1, 2, 2])
    play["Dan"].actor = False
    play.game.emit(RoundEnded(1))
    assert play["Dan"].at == pytest.approx((12, 10))


@pytest.mark.rule("CO-33")
@pytest.mark.parametrize("variant", ["no-name", "liberty", "exodus"])
def test_a_controller_takes_the_figure_s_turn(after_abe, variant):
    play = after_abe("{ who = 'Cal', controller = 'figure' }", "", variant)
    assert play.offered(play["Cal"]) == ["pass"]
    assert not play.game.start_turn(play["Cal"])
    asked = play.script.asked[-1]
    assert (asked.side, asked.prompt, play["Cal"].side) == ("Law", "What does Cal do?", "Outlaws")
    assert "Cal is run by Law." in play.view("Outlaws").describe()


def test_a_figure_is_handed_to_another_player_of_its_side(after_abe):
    play = after_abe("{ controller = 'Jo' }", others=[DAN | {"player": "Jo"}])
    assert (play.attacker.player, play.attacker.side) == ("Jo", "Law")


def test_sides_and_alliances_change(after_abe):
    third = [CAL, DAN, {"name": "Gus", "side": "Drifters", "at": [2, 2]}]
    allied = "{ ally = ['Law', 'Drifters'] }, { who = 'Cal', side = 'figure' }"
    play = after_abe(f"[{allied}]", others=third)
    assert (play["Cal"].side, play.game.hostile(play["Gus"], play["Cal"])) == ("Law", False)
    play = after_abe(f"[{allied}, {{ break_alliance = 'Drifters' }}]", others=third)
    assert [side.allies for side in play.game.sides.values()] == [[], [], []]


def test_tokens_are_given_and_taken(after_abe):
    play = after_abe(
        "[{ who = 'Bart', take = 'Deed' }, { give = 'Cash' }, { who = 'Dan', give = 'Deed' }]", scenario=CASH
    )
    assert {"Abe has the Cash.", "Dan has the Deed."} <= set(play.view().describe())
    assert not play.game.state.markers


@pytest.mark.parametrize(
    ("then", "message"),
    [
        ("{ pick = 'best', remove = true }", "then.pick: unknown way to pick 'best'"),
        ("{ pick = { highest = 'side' }, remove = true }", "then.pick: unknown number of a figure 'side'"),
        ("{ pick = {}, remove = true }", "then.pick: give one of"),
        ("{ pick = 'nearest', remove = true }", "then.pick: there is no figure here"),
        ("{ who = 'all', follow = 'attacker' }", "then.follow: there is no attacker here"),
        ("{ who = 'all', place = true }", "then.place: say where"),
        ("{ who = 'all', place = {} }", "then.place: say where"),
        ("{ who = 'all', send = [900, 2] }", "then.send: .* off the table"),
        ("{ who = 'all', modifier = 1 }", "then.modifier: give a roll"),
        ("{ who = 'all', wound = 'dead' }", "then.wound"),
        ("{ who = 'all', except = { colour = 1 }, remove = true }", "then.except: unknown fact"),
        ("{ switch_off = 'Theirs' }", "then.switch_off: unknown house rule"),
    ],
)
def test_a_mistake_is_named(rule, then, message):
    with pytest.raises(InputError, match=f"'Ours'.*{message}"):
        rule(f"on = 'round-started'\nthen = {then}")
