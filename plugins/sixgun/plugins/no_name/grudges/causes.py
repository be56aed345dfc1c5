"""How hatred and fear begin."""

from sixgun.core import Aspect, AttackEnded, Figure, Game, HitsTaken, Kind, Severity, Tone, hookimpl, on

from .state import FEARLESS, Feeling, Grudge, Grudges, Options, feeling

RULE, TORN = "GR-1", "GR-4"

_WORDS = {
    Feeling.HATES: "{who} will not forgive {foe}.",
    Feeling.FEARS: "{who} has learnt to fear {foe}.",
    Feeling.LOATHES: "{who} is torn between hate and fear of {foe}, and it turns to loathing.",
    Feeling.DREADS: "{who} is torn between hate and fear of {foe}, and it turns to dread.",
}


def feel(game: Game, figure: Figure, foe: Figure, new: Feeling, *, quietly: bool = False) -> None:
    """Give a figure a feeling. If it has the opposite one, a die settles the matter for good."""
    old, rule = feeling(game, figure, foe), RULE
    if old is new or (old and old.extreme) or (figure.has(FEARLESS) and not new.hatred):
        return
    if old:
        dreads = game.d6("hate or fear", figure, TORN, foe) <= game.options(Options).dreads_up_to
        new, rule = Feeling.DREADS if dreads else Feeling.LOATHES, TORN
    told = tuple(game.sides) if quietly else game.onlookers([figure, foe])
    game.part(Grudges).held.setdefault(figure.name, {})[foe.name] = Grudge(new, told)
    if old or not quietly:
        game.say(_WORDS[new], figure, rule=rule, tone=Tone.STORY if quietly else Tone.SEQUEL, foe=foe)


def _could_resent(game: Game, figure: Figure, foe: Figure) -> bool:
    known = game.hostile(figure, foe) and not game.concealed(foe, figure.side)
    return figure.human and figure.present and known


@on(HitsTaken)
def blood_is_drawn(game: Game, event: HitsTaken) -> None:
    options = game.options(Options)
    hurt = [harm.hit for harm in event.harms if harm.severity is not Severity.NONE]
    for figure, foe in dict.fromkeys((hit.target, hit.source) for hit in hurt):
        if foe and _could_resent(game, figure, foe):
            face = game.d6("a grudge", figure, RULE, foe)
            if face <= options.fears_up_to:
                feel(game, figure, foe, Feeling.FEARS)
            elif face >= options.hates_from:
                feel(game, figure, foe, Feeling.HATES)


@on(AttackEnded)
def a_shot_in_the_back(game: Game, event: AttackEnded) -> None:
    attack = event.attack
    from_behind = attack.kind is Kind.SHOOT and attack.situation.aspect is Aspect.REAR
    if from_behind and _could_resent(game, attack.target, attack.attacker):
        feel(game, attack.target, attack.attacker, Feeling.HATES)


@hookimpl
def challenge_refused(game: Game, figure: Figure, challenger: Figure) -> None:
    feel(game, challenger, figure, Feeling.HATES)
