"""Starting and following a draft's jobs, and accepting the changes that balancing proposes."""

from typing import Literal, cast, get_args

from attrs import Factory, define, frozen

from sixgun.api._internal import Kind
from sixgun.core import InputError, structure
from sixgun.studies._internal import Plan

from ..._hosting.hosted_game import Stale
from ..._map.payloads import Json
from ..._server.error_messages import explain
from ..._storage.game_store import GameStore
from ..._studying.balancing import Balancing
from ..._studying.comparing import Comparing
from ..._studying.jobs import Job, Study, jobs_of
from ..._studying.simulation import Simulation
from .. import drafts
from ..drafts import Data, Draft
from ..reports import in_words
from .accepting import rosters_changed, sides_after
from .switches import arms_for
from .trial import Trial, play_alike

JobKind = Literal["simulate", "compare", "balance"]

_SEED = 1
"""The first seed of every job, so that the same draft gives the same figures."""


@frozen
class _Starting:
    draft: str
    kind: JobKind
    games: int
    scenario: str = ""
    within: int = 10
    """How many points from an equal share of the wins count as fair."""
    switch: str = ""
    """What to compare: the name of one of the draft's `switches`."""


@frozen
class _Accepting:
    draft: str
    job: str
    accept: frozenset[int] = frozenset()
    """The indexes of proposed changes to put into the draft."""
    refuse: frozenset[int] = frozenset()
    """The indexes of those to take out again, if they are in it."""


@define
class _Subject:
    """What a job was asked about."""

    draft: Draft
    scenario: str
    accepted: dict[frozenset[int], Data] = Factory(dict)
    """The draft's data with each set of proposed changes that has been accepted."""

    def changes_in(self, data: Data) -> frozenset[int] | None:
        """Return which proposed changes `data` has, or None if it has been changed in any other way."""
        known = {frozenset[int](): self.draft.data} | self.accepted
        return next((changes for changes, each in known.items() if play_alike(each, data)), None)


def start(store: GameStore, given: Json) -> Json:
    asked = structure(_Starting, given)
    trial = Trial(store, drafts.read(store, asked.draft), asked.scenario)
    subject = _Subject(trial.draft, asked.scenario)
    jobs_of(store).start((asked.draft, asked.kind), _study(trial, asked), subject)
    return follow(store, given)


def _study(trial: Trial, asked: _Starting) -> Study:
    if not 1 <= asked.within <= 25:
        raise InputError("expected 1 to 25 points", place="within")
    if asked.kind == "compare":
        return Comparing(arms_for(trial, asked.switch), asked.games, _SEED)
    if asked.switch:
        raise InputError("only a comparison has one", place="switch")
    if asked.kind == "simulate":
        return Simulation(trial.setup_for_bots(), asked.games, _SEED, asked.within / 100)
    if trial.draft.kind == Kind.VARIANT:
        raise InputError("balancing changes a scenario's figures, and rules have none")
    return Balancing(trial.setup_for_bots(), asked.games, _SEED, asked.within / 100)


def follow(store: GameStore, given: Json) -> Json:
    """Return the draft's latest job of each kind, and what the bots are busy with if it is none of those."""
    draft, jobs = drafts.read(store, given["draft"]), jobs_of(store)
    running = jobs.running
    own = {kind: job for kind in get_args(JobKind) if (job := jobs.get((draft.id, kind)))}
    elsewhere = None
    if running and running not in own.values():
        elsewhere = running.subject.draft.name if isinstance(running.subject, _Subject) else "another game"
    return {"jobs": {kind: _shown(store, draft, job) for kind, job in own.items()}, "elsewhere": elsewhere}


def _shown(store: GameStore, draft: Draft, job: Job) -> Json:
    subject = cast(_Subject, job.subject)
    running = job.running  # read first, so that a job that has ended has its last answer
    accepted = subject.changes_in(draft.data)
    shown = {
        "id": job.id,
        "scenario": subject.scenario,
        "running": running,
        "finished": job.finished,
        "answer": job.answer,
        "error": job.error and in_words(store, explain(store, job.error)),
        "outdated": accepted is None,
    }
    if isinstance(study := job.study, Balancing):
        rosters = rosters_changed(study.plan, study.setup.scenario, subject.draft.data)
        return shown | {"accepted": sorted(accepted or ()), "rosters": rosters}
    return shown


def stop(store: GameStore, given: Json) -> Json:
    """Stop the server's job, whoever began it."""
    jobs_of(store).stop()
    return {}


def accept(store: GameStore, given: Json) -> Json:
    """Return the `sides` that the draft has with some of the proposed changes. The page makes the change."""
    asked = structure(_Accepting, given)
    draft = drafts.read(store, asked.draft)
    job = jobs_of(store).get((draft.id, "balance"))
    if not job or job.id != asked.job or job.running or job.error:
        raise Stale("these changes are not on offer now; balance it again")
    subject = cast(_Subject, job.subject)
    study = cast(Balancing, job.study)
    proposed = study.plan.changes
    if not asked.accept | asked.refuse <= set(range(len(proposed))):
        raise InputError("no such change was proposed")
    if (accepted := subject.changes_in(draft.data)) is None:
        raise Stale("the draft has changed since these were proposed; undo that, or balance it again")
    if Trial(store, subject.draft).setup().to_data() != study.setup.to_data():
        raise Stale("its rules or its spreadsheet have changed since these were proposed; balance it again")
    wanted = (accepted | asked.accept) - asked.refuse
    plan = Plan(tuple(proposed[index] for index in sorted(wanted)))
    sides = sides_after(plan, study.setup.scenario, subject.draft.data, store.folder)
    subject.accepted = subject.accepted | {wanted: subject.draft.data | {"sides": sides}}
    return {"sides": sides}
