"""Doctoring in the middle of a fight."""

from collections.abc import Iterator

from attrs import evolve

from sixgun.core import (
    DAZED,
    KNOCKED_DOWN,
    KNOCKED_OUT,
    Figure,
    Game,
    Goal,
    Imposed,
    Kind,
    Offer,
    Option,
    Severity,
    Tone,
    Turn,
    View,
    hookimpl,
    on,
)

from .state import Options, Tally

RULE = "CA-7"
DOCTOR = "doctor"
TREAT, ROUSE = "treat", "rouse"

_KNOCK_OUT = -1
_AT_HIS_SIDE = 0.95


def _untried(tally: Tally, patient: Figure) -> list[int]:
    ills = [index for index, wound in enumerate(patient.wounds) if wound.severity is Severity.SERIOUS]
    ills += [_KNOCK_OUT] * (KNOCKED_OUT in patient.conditions)
    tried = tally.treated.get(patient.side, {}).get(patient.name, [])
    return [ill for ill in ills if ill not in tried] if patient.present else []


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    """At a real table the players can see for themselves who is in contact."""
    doctor = turn.figure
    if DOCTOR not in doctor.tags or not (turn.wants(Kind.OTHER) and doctor.able):
        return
    for patient in game.friends(doctor):
        ills = _untried(game.part(Tally), patient)
        if ills and (not game.space.mapped or patient in game.space.contacts(doctor)):
            for name, label, needed in (
                (TREAT, f"Treat {patient}", ills[0] != _KNOCK_OUT),
                (ROUSE, f"Bring {patient} round", _KNOCK_OUT in ills),
            ):
                if needed:
                    yield Offer(name, label, value=patient.name, figure=doctor, perform=_doctor, rule=RULE)


def _doctor(game: Game, offer: Offer) -> None:
    doctor, patient, tally = offer.figure, game.figures[offer.value], game.part(Tally)
    ills = [ill for ill in _untried(tally, patient) if (ill == _KNOCK_OUT) == (offer.name == ROUSE)]
    if not ills:
        return
    tally.treated.setdefault(patient.side, {}).setdefault(patient.name, []).append(ills[0])
    words = "{who} tries to bring {patient} round." if offer.name == ROUSE else "{who} sees to {patient}."
    game.say(words, doctor, rule=RULE, patient=patient)
    if game.d6("doctoring", doctor, RULE, patient) < game.options(Options).doctor_needs:
        game.say("It does no good.", doctor, tone=Tone.SEQUEL, patient=patient)
    elif offer.name == ROUSE:
        game.impose(patient, KNOCKED_DOWN, because=RULE, words="")
        game.impose(patient, DAZED, because=RULE, words="")
        game.clear(patient, KNOCKED_OUT, because=RULE)
    else:
        _mend(patient, ills[0])
        game.say("{name} has only a flesh wound there now.", patient, tone=Tone.SEQUEL)


def _mend(patient: Figure, index: int) -> None:
    """A limb comes back with its last serious wound, but no legs carry a man who is shot in the belly."""
    wound = patient.wounds[index] = evolve(patient.wounds[index], severity=Severity.LIGHT)
    left = [w.location for w in patient.wounds if w.severity is Severity.SERIOUS or w.location == "belly"]
    if wound.location and wound.location not in left:
        walks = wound.location == "legs" and "belly" not in left
        for lost in ("move", "turn") if walks else (wound.location,):
            patient.cannot.pop(lost, None)


@on(Imposed)
def each_knock_out_gets_a_try(game: Game, event: Imposed) -> None:
    if event.condition == KNOCKED_OUT:
        tried = game.part(Tally).treated.get(event.figure.side, {}).get(event.figure.name, [])
        tried[:] = [ill for ill in tried if ill != _KNOCK_OUT]


@hookimpl
def appraise(option: Option) -> float | None:
    return 0.35 if option.name in (TREAT, ROUSE) else None


@hookimpl
def goals(view: View, figure: Figure) -> Iterator[Goal]:
    if DOCTOR in figure.tags:
        for patient in view.figures:
            friend = patient.side == figure.side and patient is not figure and patient.counts
            if friend and patient.at and _untried(view.part(Tally), patient):
                yield Goal.near(patient.name, patient.at, _AT_HIS_SIDE, 0.3)
