"""The events that make a figure hate or fear an enemy."""

from sixgun.core import Aspect, AttackEnded, Figure, Game, HitsTaken, Kind, Severity, Tone, hookimpl, on

from .state import FEARLESS_TRAIT, Feeling, Grudge, Grudges, Options, feeling_toward

RULE, MIXED_FEELINGS_RULE = "GR-1", "GR-4"

_NEW_FEELING_NARRATION = {
    Feeling.HATES: "{who} will not forgive {foe}.",
    Feeling.FEARS: "{who} has learnt to fear {foe}.",
    Feeling.LOATHES: "{who} is torn between hate and fear of {foe}, and it turns to loathing.",
    Feeling.DREADS: "{who} is torn between hate and fear of {foe}, and it turns to dread.",
}


def add_feeling(game: Game, figure: Figure, foe: Figure, new: Feeling, *, quietly: bool = False) -> None:
    """Make a figure hate or fear a foe. If it already feels the opposite, a die picks loathing or dread.

    `quietly` is for a grudge from before the fight: every side knows of it, and only a die's result is told.
    """
    old, rule = feeling_toward(game, figure, foe), RULE
    if old is new or (old and old.extreme) or (figure.has(FEARLESS_TRAIT) and not new.hatred):
        return
    if old:
        dreads = (
            game.d6("hate or fear", figure, MIXED_FEELINGS_RULE, foe) <= game.options(Options).dreads_up_to
        )
        new, rule = Feeling.DREADS if dreads else Feeling.LOATHES, MIXED_FEELINGS_RULE
    told = tuple(game.sides) if quietly else game.onlookers([figure, foe])
    game.part(Grudges).held.setdefault(figure.name, {})[foe.name] = Grudge(new, told)
    if old or not quietly:
        game.say(
            _NEW_FEELING_NARRATION[new],
            figure,
            rule=rule,
            tone=Tone.STORY if quietly else Tone.SEQUEL,
            foe=foe,
        )


def _can_hold_grudge(game: Game, figure: Figure, foe: Figure) -> bool:
    known = game.hostile(figure, foe) and not game.concealed(foe, figure.side)
    return figure.human and figure.present and known


@on(HitsTaken)
def roll_for_grudge_when_hurt(game: Game, event: HitsTaken) -> None:
    options = game.options(Options)
    hurt = [harm.hit for harm in event.harms if harm.severity is not Severity.NONE]
    for figure, foe in dict.fromkeys((hit.target, hit.source) for hit in hurt):
        if foe and _can_hold_grudge(game, figure, foe):
            face = game.d6("a grudge", figure, RULE, foe)
            if face <= options.fears_up_to:
                add_feeling(game, figure, foe, Feeling.FEARS)
            elif face >= options.hates_from:
                add_feeling(game, figure, foe, Feeling.HATES)


@on(AttackEnded)
def hate_attacker_who_shot_from_behind(game: Game, event: AttackEnded) -> None:
    attack = event.attack
    from_behind = attack.kind is Kind.SHOOT and attack.situation.aspect is Aspect.REAR
    if from_behind and _can_hold_grudge(game, attack.target, attack.attacker):
        add_feeling(game, attack.target, attack.attacker, Feeling.HATES)


@hookimpl
def challenge_refused(game: Game, figure: Figure, challenger: Figure) -> None:
    add_feeling(game, challenger, figure, Feeling.HATES)


@hookimpl
def redraw(game: Game, side: str) -> None:
    """Drop the grudges that `side` did not see begin."""
    state = game.part(Grudges)
    state.held = state.seen_by(side).held
