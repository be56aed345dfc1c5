"""Starting and following a draft's jobs, and accepting the changes that balancing proposes."""

from typing import Literal, cast, get_args

from attrs import Factory, define, frozen

from sixgun.api._internal import Kind
from sixgun.core import InputError, structure
from sixgun.studies._internal import Change, Plan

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
    allow: frozenset[str] = frozenset()
    """The words of refused changes that balancing may propose again."""


@frozen
class _Accepting:
    draft: str
    job: str
    accept: frozenset[int] = frozenset()
    """The indexes of proposed changes to put into the draft."""
    refuse: frozenset[int] = frozenset()
    """The indexes of those to take out again if they are in it, and to keep out of the next search."""


@define
class _Subject:
    """What a job was asked about."""

    trial: Trial
    played: object
    """What `trial.as_played` gave when the job began."""
    refused: dict[str, Change] = Factory(dict)
    """The changes that are to be kept out of the next search, by their words."""
    accepted: dict[frozenset[int], Data] = Factory(dict)
    """The draft's data with each set of proposed changes that has been accepted."""
    have_files_changed: bool = False

    def look_at_files(self) -> None:
        self.have_files_changed = self.trial.as_played() != self.played

    def changes_in(self, data: Data) -> frozenset[int] | None:
        """Return which proposed changes `data` has, or None if it has been changed in any other way."""
        known = {frozenset[int](): self.trial.draft.data} | self.accepted
        return next((changes for changes, each in known.items() if play_alike(each, data)), None)

    def why_outdated(self, data: Data) -> str | None:
        if self.changes_in(data) is None:
            return "the draft has changed"
        return "its files have changed" if self.have_files_changed else None


def start(store: GameStore, given: Json) -> Json:
    asked, jobs = structure(_Starting, given), jobs_of(store)
    trial = Trial(store, drafts.read(store, asked.draft), asked.scenario)
    last = jobs.get((asked.draft, asked.kind))
    refused = cast(_Subject, last.subject).refused if last else {}
    if not asked.allow <= refused.keys():
        raise InputError("no such change was refused", place="allow")
    refused = {words: change for words, change in refused.items() if words not in asked.allow}
    subject = _Subject(trial, trial.as_played(), refused)
    jobs.start((asked.draft, asked.kind), _study(trial, asked, tuple(refused.values())), subject)
    return follow(store, given)


def _study(trial: Trial, asked: _Starting, refused: tuple[Change, ...]) -> Study:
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
    return Balancing(trial.setup_for_bots(), asked.games, _SEED, asked.within / 100, refused)


def follow(store: GameStore, given: Json) -> Json:
    """Return the draft's latest job of each kind, and what the bots are busy with if it is none of those."""
    draft, jobs = drafts.read(store, given["draft"]), jobs_of(store)
    running = jobs.running
    own = {kind: job for kind in get_args(JobKind) if (job := jobs.get((draft.id, kind)))}
    elsewhere = None
    if not running:  # while bots play, the page asks too often for the files to be read each time
        for job in own.values():
            cast(_Subject, job.subject).look_at_files()
    elif running not in own.values():
        subject = running.subject
        elsewhere = subject.trial.draft.name if isinstance(subject, _Subject) else "another game"
    return {"jobs": {kind: _shown(store, draft, job) for kind, job in own.items()}, "elsewhere": elsewhere}


def _shown(store: GameStore, draft: Draft, job: Job) -> Json:
    subject = cast(_Subject, job.subject)
    running = job.running  # read first, so that a job that has ended has its last answer
    shown = {
        "id": job.id,
        "scenario": subject.trial.scenario,
        "running": running,
        "finished": job.finished,
        "answer": job.answer,
        "error": job.error and in_words(store, explain(store, job.error)),
        "outdated": subject.why_outdated(draft.data),
    }
    if isinstance(study := job.study, Balancing):
        rosters = rosters_changed(study.plan, study.setup.scenario, subject.trial.draft.data)
        accepted = sorted(subject.changes_in(draft.data) or ())
        return shown | {"accepted": accepted, "refused": list(subject.refused), "rosters": rosters}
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
    subject.look_at_files()
    if why := subject.why_outdated(draft.data):
        raise Stale(f"{why} since these were proposed; undo that, or balance it again")
    wanted = (asked.accept | (subject.changes_in(draft.data) or set())) - asked.refuse
    refused = [*subject.refused.values(), *(proposed[index] for index in sorted(asked.refuse))]
    taken = [proposed[index] for index in wanted]
    subject.refused = {change.text: change for change in refused if change not in taken}
    plan = Plan(tuple(change for change in proposed if change in taken))
    sides = sides_after(plan, study.setup.scenario, subject.trial.draft.data, store.folder)
    subject.accepted = subject.accepted | {wanted: subject.trial.draft.data | {"sides": sides}}
    return {"sides": sides}
