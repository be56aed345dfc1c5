"""Generates the changes that might balance a scenario: another class or weapon, or a figure more or fewer."""

import itertools
import math
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence

from attrs import evolve

from sixgun.api import Setup
from sixgun.api._internal import bot_game
from sixgun.core import Figure, FigureSpec, Name, Point, SideSpec, normalise, title, with_a
from sixgun.table._internal import Board, distance

from ._plans import Change, Plan, Team
from ._teams import teams_of

_HEADCOUNT_CHANGE_SIZE = 2
"""The `Change.size` of adding or removing a figure. Moving a figure up or down one class has size 1."""


class PlanGenerator:
    """Finds a scenario's teams, and generates the plans that differ from a given plan by one change."""

    def __init__(self, setup: Setup, refused: Collection[Change] = ()) -> None:
        setup.require_map()
        self._refused = refused
        self.scenario, self.rules = scenario, rules = setup.scenario, setup.ruleset
        assert scenario.table
        self.figures = bot_game(setup, 0).figures
        self.board = Board(scenario.table, scenario.terrain, rules.terrain_kinds)
        self.teams = teams_of(setup)
        keys = [figure.keys for _, _, figure in scenario.figures()]
        self.mentioned = set(_strings_in([keys, [item.data for item in rules.mix.items]]))
        """The strings in plugins' data and figures' keys. A figure named there is never removed."""
        self.used_by_scenario = set(_strings_in(scenario.sections))
        """The strings in the scenario's sections. A class or weapon named there is never changed."""
        self.owners: dict[str, str] = {
            name: plugin.name
            for plugin in rules.catalog.plugins.values()
            for name, row in (*plugin.data.classes.items(), *plugin.data.weapons.items())
            if "like" in row
        }
        """The plugin that defines each class or weapon that is derived from another with `like`."""

    def neighbours(self, plan: Plan) -> list[Plan]:
        """Return the plans that are one change from `plan`, for the better or the worse of any team.

        No plan that includes a refused change is among them.
        """
        found: list[Plan] = []
        for side in self.scenario.sides:
            if any(side.name in team for team in self.teams):
                people = self._distinct_fighters(plan, side)
                found += self._class_changes(plan, side, people)
                found += self._weapon_changes(plan, side, people)
                found += self._headcount_changes(plan, side, people)
        return [plan for plan in found if not any(map(self._is_refused, plan.changes))]

    def giving(self, team: Team, what: str) -> Plan | None:
        """Return a plan that gives the class or weapon `what` to the team's plainest figure that lacks it.

        That is the one whose class and weapons are the scenario's commonest. Return None if there is none.
        """
        everyone = [figure for _, _, figure in self.scenario.figures()]
        classes, arms = Counter(f.class_ for f in everyone), Counter(f.weapons for f in everyone)
        choices = [
            (side, figure, now)
            for side in self.scenario.sides
            if side.name in team
            for figure in self._distinct_fighters(Plan(), side)
            if (now := self._given(figure, Name(what)))
        ]

        def plainness(choice: tuple[SideSpec, FigureSpec, FigureSpec]) -> tuple[int, int, float]:
            figure = choice[1]
            return classes[figure.class_], arms[figure.weapons], -self.rules.classes[figure.class_].rank

        return self._with_change(Plan(), *max(choices, key=plainness)) if choices else None

    def heads(self, team: Team) -> list[Figure]:
        """Return the team's figures that count, in the scenario as written."""
        return [figure for side in team for figure in self._figures_of(side) if figure.counts]

    def _is_refused(self, change: Change) -> bool:
        return any(map(change.includes, self._refused))

    def _given(self, figure: FigureSpec, what: Name) -> FigureSpec | None:
        """Return the figure with this class or weapon, or None if it has it or cannot take it."""
        if what in self.rules.classes:
            fits = what != figure.class_ and {what, figure.class_} <= set(self._ranked_classes(what))
            return evolve(figure, class_=what) if fits else None
        if what == "fists":  # every figure has them
            return None
        old = self._main_weapon(figure) if self.rules.weapons[what].shoots else None
        held = [what if name == old else name for name in figure.weapons] if old else [what, *figure.weapons]
        return evolve(figure, weapons=tuple(held)) if what not in figure.weapons and len(held) <= 12 else None

    def _main_weapon(self, figure: FigureSpec) -> Name | None:
        kinds = self.rules.weapons
        return next((name for name in figure.weapons if name not in kinds or kinds[name].shoots), None)

    def _figures_of(self, side: str) -> Iterator[Figure]:
        return (figure for figure in self.figures.values() if figure.side == side)

    def _distinct_fighters(self, plan: Plan, side: SideSpec) -> list[FigureSpec]:
        """Return the side's human fighters, but for recruits, keeping the last of any equipped alike.

        One who has had a change refused stands only for himself, so that his like may be given it.
        """
        apart = {change.was.name for change in self._refused if change.was}
        people = {figure.name for figure in self._figures_of(side.name) if figure.human and figure.counts}
        found = (f for f in plan.figures(side) if f.name in people)
        by_kind = {(f.class_, f.weapons, f.traits, f.tags, f.name in apart and f.name): f for f in found}
        return list(by_kind.values())

    def _ranked_classes(self, class_: str) -> list[Name]:
        """Return the classes that can replace `class_`, worst first: those defined by the same plugin."""
        kin = [name for name in self.rules.classes if self.owners.get(name) == self.owners.get(class_)]
        return sorted(map(Name, kin), key=lambda name: self.rules.classes[name].rank)

    def _class_changes(self, plan: Plan, side: SideSpec, people: Sequence[FigureSpec]) -> Iterator[Plan]:
        """Yield plans that move one of the side's figures up or down by one class."""
        for figure in people:
            ranked = self._ranked_classes(figure.class_)
            if figure.class_ in ranked and figure.class_ not in self.used_by_scenario:
                for place in (ranked.index(figure.class_) + way for way in (1, -1)):
                    if 0 <= place < len(ranked) and ranked[place] not in self.used_by_scenario:
                        yield self._with_change(plan, side, figure, evolve(figure, class_=ranked[place]))

    def _weapon_changes(self, plan: Plan, side: SideSpec, people: Sequence[FigureSpec]) -> Iterator[Plan]:
        """Yield plans that give a figure another gun. Terrain decides the best gun, so all are tried."""
        kinds = self.rules.weapons
        guns = [Name(name) for name, kind in kinds.items() if kind.firearm and len(kind.lineage) == 1]
        for figure in people:
            old = self._main_weapon(figure)
            if old not in self.owners and old not in self.used_by_scenario:
                for gun in guns:
                    if gun not in self.used_by_scenario and (now := self._given(figure, gun)):
                        yield self._with_change(plan, side, figure, now)

    def _headcount_changes(self, plan: Plan, side: SideSpec, people: Sequence[FigureSpec]) -> Iterator[Plan]:
        """Yield plans that add or remove a figure. No plan does both to the same side."""
        own = [change for change in plan.changes if change.side == side.name]
        if people and all(change.now for change in own):
            yield from self._plans_adding_a_figure(plan, side, people)
        if len(plan.figures(side)) > 1 and all(change.was for change in own):
            for figure in people:
                players = [other.player for other in plan.figures(side)]
                last = figure.player and players.count(figure.player) == 1
                marks = {figure.class_, *figure.weapons, *figure.traits, *figure.tags}
                if not (last or normalise(figure.name) in self.mentioned or marks & self.used_by_scenario):
                    yield self._with_change(plan, side, figure, None)

    def _plans_adding_a_figure(
        self, plan: Plan, side: SideSpec, people: Sequence[FigureSpec]
    ) -> Iterator[Plan]:
        """Yield plans that add a copy of the side's plainest figure, in each class up to the side's best."""
        model = min(people, key=lambda f: (normalise(f.name) in self.mentioned, len(f.keys), not f.weapons))
        everyone = [figure for _, _, figure in plan.applied(self.scenario).figures()]
        taken = {normalise(figure.name) for figure in everyone} | self.mentioned
        names = (f"{side.name[:60]} recruit{f' {n}' if n > 1 else ''}" for n in itertools.count(1))
        at = model.at and self._free_point_beside(model, [figure.at for figure in everyone if figure.at])
        if model.at and not at:
            return
        shared = {k: v for k, v in model.keys.items() if all(f.keys.get(k) == v for f in people)}
        recruit = FigureSpec(
            name=next(name for name in names if normalise(name) not in taken),
            weapons=tuple(n for n in model.weapons if n not in self.owners) or (Name("pistol"),),
            player=model.player,
            at=at,
            facing=model.facing,
            roof=model.roof,
            keys=shared,
        )
        ranked = self._ranked_classes(model.class_)
        best = max((ranked.index(f.class_) for f in people if f.class_ in ranked), default=0)
        for class_ in ranked[: best + 1]:
            if class_ not in self.used_by_scenario:
                yield self._with_change(plan, side, None, evolve(recruit, class_=class_))

    def _free_point_beside(self, model: FigureSpec, taken: Sequence[Point]) -> Point | None:
        """Return a free point near `model`, not past a wall or off a roof, or None if there is none."""
        assert model.at
        board, (x, y) = self.board, model.at
        known = self.figures.get(model.name)
        facing, roof = known.facing if known else 0.0, board.roof(model.at) if model.roof else None
        for far, turn in itertools.product((1.6, 3.2, 1.0), (90, -90, 135, -135, 180, 45, -45, 0)):
            way = math.radians(facing + turn)
            point = (round(x + far * math.sin(way), 1), round(y + far * math.cos(way), 1))
            if (
                board.clamp(point) == point
                and board.has_room(point, roof.height if roof else 0.0)
                and board.building(point) is board.building(model.at)
                and all(distance(point, other) >= min(far, 1.5) - 0.1 for other in taken)
                and (roof or board.path(model.at, point, far + 0.5))
            ):
                return point
        return None

    def _with_change(
        self, plan: Plan, side: SideSpec, figure: FigureSpec | None, now: FigureSpec | None
    ) -> Plan:
        """Return `plan` with `figure` replaced by `now`, merged with any earlier change to that figure."""
        earlier = next((change for change in plan.changes if figure and change.now == figure), None)
        was, rest = earlier.was if earlier else figure, plan.without(earlier)
        if was == now:
            return rest
        return Plan((*rest.changes, Change(side.name, was, now, *self._size_and_text(side.name, was, now))))

    def _size_and_text(self, side: str, was: FigureSpec | None, now: FigureSpec | None) -> tuple[int, str]:
        """Return the size of a change, and the sentence that describes the change."""
        if was and now:
            steps, words = 0, []
            if was.class_ != now.class_:
                ranked = self._ranked_classes(was.class_)
                steps = abs(ranked.index(was.class_) - ranked.index(now.class_))
                words.append(f"is {with_a(title(now.class_))}, not {with_a(title(was.class_))}")
            if was.weapons != now.weapons:
                lost = [name for name in was.weapons if name not in now.weapons]
                gained = [name for name in now.weapons if name not in was.weapons]
                words.append(
                    f"has {_format_weapons(gained)}{f', not {_format_weapons(lost)}' if lost else ''}"
                )
            return steps + (was.weapons != now.weapons), f"{was.name} ({side}) {', and '.join(words)}."
        if now:
            where = f"at [{now.at[0]:g}, {now.at[1]:g}]" if now.at else "set out with the rest"
            who = f"{with_a(title(now.class_))} with {_format_weapons(now.weapons)}"
            return _HEADCOUNT_CHANGE_SIZE, f"{now.name} joins: {who}, {where}."
        return _HEADCOUNT_CHANGE_SIZE, f"{was and was.name} ({side}) is left out."


def _format_weapons(weapons: Sequence[str]) -> str:
    return " and ".join(map(with_a, weapons))


def _strings_in(data: object) -> Iterator[str]:
    """Yield every string value in nested mappings and sequences, normalised."""
    if isinstance(data, str):
        yield normalise(data)
    elif isinstance(data, Mapping | list | tuple):
        for each in data.values() if isinstance(data, Mapping) else data:
            yield from _strings_in(each)
