"""The `sixgun campaign` commands."""

import contextlib
import io
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option, Typer

from . import _flags as flags
from ._game_commands import Dice
from ._output import complain, note, say, say_columns, say_json, stray_prints_aside, write

if TYPE_CHECKING:
    from sixgun.api import Rules
    from sixgun.campaign import Fight
    from sixgun.core import Career

app = Typer(name="campaign", help="Keep a roster from one fight to the next.", no_args_is_help=True)
"""The group of commands under `sixgun campaign`."""

File = Annotated[Path, Argument(metavar="FILE", help="The campaign's TOML file.")]
Roster = Annotated[Path, Option("--roster", metavar="ROSTER", help="The figures, as CSV or xlsx.")]
Output = Annotated[Path | None, Option(metavar="FILE", help="Default: print it.")]


@app.command()
@flags.takes_rules
def new(
    rules: "Rules", file: File, roster: Roster, force: flags.Force = False, json: flags.Json = False
) -> None:
    """Begin a campaign. The rules that you choose here hold for all its fights."""
    from sixgun import campaign

    note(campaign.new(file, roster, rules, force=force))
    show(file, json)


@app.command()
@flags.takes_rules
def play(
    rules: "Rules",
    file: File,
    scenario: flags.Scenario,
    seed: flags.Seed = None,
    human: Annotated[list[str] | None, Option(metavar="SIDE", help="Play this side yourself.")] = None,
    bot: flags.Bots = None,
    side: Annotated[
        list[str] | None, Option(metavar="OURS=THEIRS", help="The scenario's side for one of the campaign's.")
    ] = None,
    rest: Annotated[list[str] | None, Option(metavar="NAME", help="Leave this figure at home.")] = None,
    dice: Annotated[
        Dice, Option(case_sensitive=False, help="manual: type in real dice and cards.")
    ] = Dice.AUTO,
    brief: flags.Brief = False,
    working: flags.AllWorking = False,
    json: flags.Json = False,
) -> None:
    """Play a scenario with the campaign's fit figures, and enter the fight."""
    from sixgun import api, campaign
    from sixgun.api._internal import command_line

    from ._terminal import Terminal

    if wrong := next((flag for flag in side or () if "=" not in flag), None):
        raise api.InputError("expected the campaign's side, =, and the scenario's", f"--side {wrong}")
    match = campaign.start(
        file,
        scenario,
        rules,
        seed=seed,
        humans=human or (),
        bots=flags.bots_of(bot),
        manual_dice=dice is Dice.MANUAL,
        sides=flags.by_side(side),
        resting=rest or (),
    )
    fight = None
    try:
        with contextlib.redirect_stdout(io.StringIO() if json else sys.stdout):  # the JSON is printed below
            Terminal(match, flags.working_of(brief, working), json).run()
        with stray_prints_aside(json):
            fight = campaign.enter(file, match, rules) if match.outcome else None
    finally:
        if match.outcome is None:
            complain(f"When it is over: sixgun campaign enter {command_line(file, match.record)}")
    if json:
        say_json(match.summary(*match.humans) | {"fight": fight and _fight_json(fight)})
    elif fight:
        say()
        _print_entered_fight(fight, False)


@app.command()
@flags.takes_rules
def enter(
    rules: "Rules",
    file: File,
    fight: Annotated[Path, Argument(metavar="RECORD_OR_RESULTS", help="A .jsonl record, or a results file.")],
    json: flags.Json = False,
) -> None:
    """Enter a fight that is over: a recorded one, or one from a real table."""
    from sixgun import campaign

    _note_encodings(file, fight)
    with stray_prints_aside(json):
        entered = campaign.enter(file, fight, rules)
    _print_entered_fight(entered, json)


@app.command()
def template(file: File, output: Output = None, force: flags.Force = False) -> None:
    """Write a results file to fill in at the table, for `enter`."""
    from sixgun import campaign
    from sixgun.files._internal import write_file

    _note_encodings(file)
    text = campaign.template(file)
    if output:
        write_file(output, text, force=force)
        say(f"Wrote {output}.")
    else:
        write(text)


@app.command()
def undo(file: File, json: flags.Json = False) -> None:
    """Take out the last fight."""
    from sixgun import campaign

    _note_encodings(file)
    fight = campaign.undo(file)
    if json:
        say_json(_fight_json(fight))
    else:
        say(f"Taken out: {fight.name}.{f' Its record is still {fight.record}.' if fight.record else ''}")


@app.command()
@flags.takes_rules
def recruit(
    rules: "Rules",
    file: File,
    roster: Roster,
    side: Annotated[str | None, Option("--side", metavar="SIDE", help="They all join this side.")] = None,
) -> None:
    """Add a roster's figures."""
    from sixgun.campaign._internal import recruit_with_notes

    recruits, notes = recruit_with_notes(file, roster, rules, side)
    note(notes)
    for career in recruits:
        say(f"{career.name} joins {career.side}.")


@app.command()
@flags.takes_rules
def buy(
    rules: "Rules",
    file: File,
    item: Annotated[str, Argument(metavar="ITEM", help="One of the prices that `show` gives.")],
    name: Annotated[
        str, Option("--for", metavar="NAME", help="The figure that gets it, or a recruit's name.")
    ] = "",
    side: Annotated[
        str | None, Option("--side", metavar="SIDE", help="Who pays. Default: that figure's side.")
    ] = None,
) -> None:
    """Spend loot on a recruit, a gun, a skill or anything else that has a price."""
    from sixgun import campaign

    _note_encodings(file)
    purchase = campaign.buy(file, item, rules, name=name, side=side)
    say(" ".join([*purchase.news, _loot_left(file, purchase.side)]))


@app.command()
def refund(file: File) -> None:
    """Take back the last purchase."""
    from sixgun import campaign

    _note_encodings(file)
    purchase = campaign.refund(file)
    say(f"Taken back: {purchase.item}. {_loot_left(file, purchase.side)}")


@app.command()
def export(file: File, output: Output = None, force: flags.Force = False) -> None:
    """Write the living figures as a CSV roster."""
    from sixgun import campaign

    _note_encodings(file)
    text = campaign.export(file, output, force=force)
    if output:
        say(f"Wrote {output}.")
    else:
        write(text.removeprefix("\ufeff"))


@app.command()
def show(file: File, json: flags.Json = False) -> None:
    """Show the figures, the loot, the fights and purchases so far, and the club's rules and prices."""
    import attrs

    from sixgun import campaign
    from sixgun.campaign._internal import loot_text
    from sixgun.core import listing, title

    _note_encodings(file)
    saved = campaign.read(file)
    note(saved.unclaimed(file))
    so_far, house_rules = saved.so_far(), _house_rules(file)
    if json:
        figures = [
            {k.rstrip("_"): v for k, v in attrs.asdict(c).items()} | {"fit": c.fit} for c in saved.figures
        ]
        loot = {side: saved.loot(side) for side in saved.sides}
        say_json(
            {
                "name": saved.name,
                "figures": figures,
                "loot": loot,
                "fights": list(map(_fight_json, saved.fights)),
                "purchases": [
                    {"item": p.item, "side": p.side, "after": p.after, "loot": p.loot, "news": p.news}
                    for p in saved.purchases
                ],
                "counters": so_far.counters,
                "house_rules": house_rules,
            }
        )
        return
    for side in saved.sides:
        taken = loot_text(saved.loot(side))
        wins = sum(side in winners for winners in so_far.winners)
        say(f"{side}: won {wins} of {len(saved.fights)}.{f' Loot: {taken}.' if taken else ''}")
        headings = ["", "name", "class", "fights", "kills", "state", "arms and skills"]
        say_columns([headings, *(_career_row(career) for career in saved.figures if career.side == side)])
        say()
    for number, fight in enumerate([None, *saved.fights]):
        if fight:
            record, date = f" ({fight.record})" * bool(fight.record), f", on {fight.date}" * bool(fight.date)
            say(f"{number}. {_fight_headline(fight)}{record}{date}")
        for purchase in saved.purchases:
            if purchase.after == number:
                say(f"   {' '.join(purchase.news)}")
    for name, values in so_far.counters.items():
        say(f"{title(name)}: {listing(f'{holder} {value}' for holder, value in values.items())}.")
    if house_rules:
        say("\nRules and prices; `sixgun rules` gives them with their tables:")
        say_columns([["", name, text] for name, text in house_rules.items()])


def _house_rules(file: Path) -> dict[str, str]:
    """Return the text of each of a campaign's house rules that is no secret, and warn of an uneven fight.

    A campaign whose rules cannot be loaded, say for want of a plugin file, can still be shown.
    """
    from sixgun import api, campaign
    from sixgun.campaign._internal import uneven_notes

    try:
        rules = api.load_roster(file).ruleset.house_rules
        with contextlib.suppress(api.InputError):  # nobody may be fit
            note(uneven_notes(campaign.cast(file)))
    except api.InputError as error:
        note([f"its rules are not shown: {error}"])
        return {}
    return {name: rule.text for name, rule in rules.items() if rule.secret is None}


def _loot_left(file: Path, side: str) -> str:
    from sixgun import campaign
    from sixgun.campaign._internal import loot_text

    return f"{side} has {loot_text(campaign.read(file).loot(side)) or 'no loot'}."


def _note_encodings(*files: Path) -> None:
    """Say how each of the files is read, if it has accents and is not Unicode. A record is always UTF-8."""
    from sixgun.files._internal import encoding_notes, is_record

    note(text for file in files if not is_record(file) for text in encoding_notes(file))


def _career_row(career: "Career") -> list[str]:
    from sixgun.core import title

    state = "dead" if career.dead else f"misses {career.misses}" if career.misses else "fit"
    keys = (f"{k} {', '.join(map(str, v)) if isinstance(v, list) else v}" for k, v in career.keys.items())
    has = "; ".join(filter(None, [", ".join(career.weapons), ", ".join(map(title, career.traits)), *keys]))
    return ["", career.name, title(career.class_), str(career.fights), str(career.kills), state, has]


def _fight_json(fight: "Fight") -> dict[str, Any]:
    import attrs

    return attrs.asdict(fight)


def _fight_headline(fight: "Fight") -> str:
    from sixgun.core import listing

    return f"{fight.name}: {f'won by {listing(fight.winners)}' if fight.winners else 'no winner'}"


def _print_entered_fight(fight: "Fight", json: bool) -> None:
    if json:
        say_json(_fight_json(fight))
    else:
        say("\n  ".join([f"Entered {_fight_headline(fight)}.", *fight.news]))
