"""A doctor's actions during a fight: treating a serious wound, and bringing a knocked-out friend round."""

from collections.abc import Iterator

from attrs import evolve

from sixgun.core import (
    DAZED,
    KNOCKED_DOWN,
    KNOCKED_OUT,
    Figure,
    Game,
    Imposed,
    Kind,
    Offer,
    Severity,
    Tone,
    Turn,
    hookimpl,
    on,
)

from .state import FightRecord, Options

RULE = "CA-7"
DOCTOR_TAG = "doctor"
# Offer names: treating a serious wound, and waking a knocked-out figure.
TREAT, ROUSE = "treat", "rouse"

_KNOCK_OUT_INDEX = -1
"""Stands for being knocked out, in a list that otherwise holds indexes into `figure.wounds`."""


def untreated_injuries(record: FightRecord, patient: Figure) -> list[int]:
    """Return the indexes of the serious wounds, and `_KNOCK_OUT_INDEX`, that no doctor has tried to treat."""
    injuries = [index for index, wound in enumerate(patient.wounds) if wound.severity is Severity.SERIOUS]
    injuries += [_KNOCK_OUT_INDEX] * (KNOCKED_OUT in patient.conditions)
    tried = record.treated.get(patient.side, {}).get(patient.name, [])
    return [injury for injury in injuries if injury not in tried] if patient.present else []


@hookimpl
def offers(game: Game, turn: Turn) -> Iterator[Offer]:
    """Offer to treat each friend in contact. At a real table, the players judge contact for themselves."""
    doctor = turn.figure
    if DOCTOR_TAG not in doctor.tags or not (turn.wants(Kind.OTHER) and doctor.able):
        return
    for patient in game.friends(doctor):
        injuries = untreated_injuries(game.part(FightRecord), patient)
        if injuries and (not game.space.mapped or patient in game.space.contacts(doctor)):
            for name, label, needed in (
                (TREAT, f"Treat {patient}", injuries[0] != _KNOCK_OUT_INDEX),
                (ROUSE, f"Bring {patient} round", _KNOCK_OUT_INDEX in injuries),
            ):
                if needed:
                    yield Offer(
                        name, label, value=patient.name, figure=doctor, perform=_attempt_treatment, rule=RULE
                    )


def _attempt_treatment(game: Game, offer: Offer) -> None:
    doctor, patient, record = offer.figure, game.figures[offer.value], game.part(FightRecord)
    injuries = [
        each
        for each in untreated_injuries(record, patient)
        if (each == _KNOCK_OUT_INDEX) == (offer.name == ROUSE)
    ]
    if not injuries:
        return
    record.treated.setdefault(patient.side, {}).setdefault(patient.name, []).append(injuries[0])
    words = "{who} tries to bring {patient} round." if offer.name == ROUSE else "{who} sees to {patient}."
    game.say(words, doctor, rule=RULE, patient=patient)
    if game.d6("doctoring", doctor, RULE, patient) < game.options(Options).doctor_needs:
        game.say("It does no good.", doctor, tone=Tone.SEQUEL, patient=patient)
    elif offer.name == ROUSE:
        game.impose(patient, KNOCKED_DOWN, because=RULE, words="")
        game.impose(patient, DAZED, because=RULE, words="")
        game.clear(patient, KNOCKED_OUT, because=RULE)
    else:
        _make_wound_light(patient, injuries[0])
        game.say("{name} has only a flesh wound there now.", patient, tone=Tone.SEQUEL)


def _make_wound_light(patient: Figure, index: int) -> None:
    """Turn a serious wound into a light wound, and give back the limb if no serious wound is left in it.

    A figure with any wound in the belly stays unable to move or turn.
    """
    wound = patient.wounds[index] = evolve(patient.wounds[index], severity=Severity.LIGHT)
    left = [w.location for w in patient.wounds if w.severity is Severity.SERIOUS or w.location == "belly"]
    if wound.location and wound.location not in left:
        walks = wound.location == "legs" and "belly" not in left
        for lost in ("move", "turn") if walks else (wound.location,):
            patient.cannot.pop(lost, None)


@on(Imposed)
def allow_rousing_after_each_knock_out(game: Game, event: Imposed) -> None:
    if event.condition == KNOCKED_OUT:
        tried = game.part(FightRecord).treated.get(event.figure.side, {}).get(event.figure.name, [])
        tried[:] = [injury for injury in tried if injury != _KNOCK_OUT_INDEX]
