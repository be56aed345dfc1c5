"""The changes that might even up a scenario: a class, a weapon, a figure more or less."""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence

from attrs import evolve

from sixgun.api import Setup
from sixgun.api._internal import bot_game
from sixgun.core import Figure, FigureSpec, Name, Point, SideSpec, normalise, title
from sixgun.table._internal import Board, distance

from ._plans import Change, Plan, Team

_A_FIGURE = 2
"""A figure more or less is as big a change as so many steps of class."""


class Cast:
    """Who is in a scenario, and what may be done to each."""

    def __init__(self, setup: Setup) -> None:
        setup.require_map()
        self.scenario, self.rules = scenario, rules = setup.scenario, setup.ruleset
        assert scenario.table
        start = bot_game(setup, 0)
        self.figures = start.figures
        self.board = Board(scenario.table, scenario.terrain, rules.terrain_kinds)
        self.teams: list[Team] = []
        fighting = [name for name in setup.contenders if any(f.counts for f in self._of(name))]
        for name in fighting:
            joined = [team for team in self.teams if set(team) & set(start.sides[name].allies)]
            members = {name, *itertools.chain(*joined)}
            self.teams = [team for team in self.teams if team not in joined]
            self.teams.append(tuple(side for side in fighting if side in members))
        keys = [figure.keys for _, _, figure in scenario.figures()]
        self.named = set(_words([keys, [item.data for item in rules.mix.items]]))
        """What rules and other figures speak of. A figure that they name has to stay."""
        self.cued = set(_words(scenario.sections))
        """What the scenario's own rules speak of. They may pick a figure out by its class or weapon."""
        self.owners: dict[str, str] = {
            name: plugin.name
            for plugin in rules.catalog.plugins.values()
            for name, row in (*plugin.data.classes.items(), *plugin.data.weapons.items())
            if "like" in row
        }

    def next_to(self, plan: Plan, weak: Team, strong: Team) -> list[Plan]:
        """Plans one step on, to help one team or hinder another, with each kind of step taken in turn."""
        kinds = [
            list(kind(plan, side, way))
            for kind in (self._classes, self._numbers, self._weapons)
            for team, way in ((weak, 1), (strong, -1))
            for side in self.scenario.sides
            if side.name in team
        ]
        return list(filter(None, itertools.chain(*itertools.zip_longest(*kinds))))

    def _of(self, side: str) -> Iterator[Figure]:
        return (figure for figure in self.figures.values() if figure.side == side)

    def _people(self, plan: Plan, side: SideSpec) -> list[FigureSpec]:
        """Those in the fight, one of each sort: of two alike, the later is changed first."""
        added = [change.now for change in plan.changes if not change.was]
        people = {figure.name for figure in self._of(side.name) if figure.human and figure.counts}
        found = (f for f in plan.figures(side) if f.name in people or f in added)
        return list({(f.class_, f.weapons, f.traits, f.tags): f for f in found}.values())

    def _ladder(self, class_: str) -> list[Name]:
        """The classes that a figure may move among, worst first. A plugin's own keep to themselves."""
        kin = [name for name in self.rules.classes if self.owners.get(name) == self.owners.get(class_)]
        return sorted(map(Name, kin), key=lambda name: self.rules.classes[name].rank)

    def _classes(self, plan: Plan, side: SideSpec, way: int) -> Iterator[Plan]:
        for figure in self._people(plan, side):
            ladder = self._ladder(figure.class_)
            if figure.class_ in ladder and figure.class_ not in self.cued:
                place = ladder.index(figure.class_) + way
                if 0 <= place < len(ladder) and ladder[place] not in self.cued:
                    yield self._altered(plan, side, figure, evolve(figure, class_=ladder[place]))

    def _weapons(self, plan: Plan, side: SideSpec, way: int) -> Iterator[Plan]:
        """Which gun is better depends on the ground, so any may be tried on either side."""
        kinds = self.rules.weapons
        guns = [Name(name) for name, kind in kinds.items() if kind.firearm and len(kind.lineage) == 1]
        for figure in self._people(plan, side):
            old = next((name for name in figure.weapons if name not in kinds or kinds[name].shoots), None)
            if old in self.owners or old in self.cued or (way < 0 and not old):
                continue
            for gun in (gun for gun in guns if gun not in figure.weapons and gun not in self.cued):
                held = [gun if name == old else name for name in figure.weapons]
                if len(held := held if old else [gun, *held]) <= 12:
                    yield self._altered(plan, side, figure, evolve(figure, weapons=tuple(held)))

    def _numbers(self, plan: Plan, side: SideSpec, way: int) -> Iterator[Plan]:
        """A side that has gained a figure does not lose one, and one that has lost does not gain."""
        own = [change for change in plan.changes if change.side == side.name]
        people = self._people(plan, side)
        if way > 0 and people and all(change.now for change in own):
            yield from self._recruits(plan, side, people)
        elif way < 0 and len(plan.figures(side)) > 1 and all(change.was for change in own):
            for figure in people:
                players = [other.player for other in plan.figures(side)]
                last = figure.player and players.count(figure.player) == 1
                marks = {figure.class_, *figure.weapons, *figure.traits, *figure.tags}
                if not (last or normalise(figure.name) in self.named or marks & self.cued):
                    yield self._altered(plan, side, figure, None)

    def _recruits(self, plan: Plan, side: SideSpec, people: Sequence[FigureSpec]) -> Iterator[Plan]:
        """Armed like the side's plainest figure, and of no better a class than its best."""
        model = min(people, key=lambda f: (normalise(f.name) in self.named, len(f.keys), not f.weapons))
        everyone = [figure for _, _, figure in plan.applied(self.scenario).figures()]
        taken = {normalise(figure.name) for figure in everyone} | self.named
        names = (f"{side.name[:60]} recruit{f' {n}' if n > 1 else ''}" for n in itertools.count(1))
        at = model.at and self._beside(model, [figure.at for figure in everyone if figure.at])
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
        ladder = self._ladder(model.class_)
        best = max((ladder.index(f.class_) for f in people if f.class_ in ladder), default=0)
        for class_ in ladder[: best + 1]:
            if class_ not in self.cued:
                yield self._altered(plan, side, None, evolve(recruit, class_=class_))

    def _beside(self, model: FigureSpec, taken: Sequence[Point]) -> Point | None:
        """Abreast of it if there is room, and never through a wall or off its roof."""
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

    def _altered(self, plan: Plan, side: SideSpec, figure: FigureSpec | None, now: FigureSpec | None) -> Plan:
        earlier = next((change for change in plan.changes if figure and change.now == figure), None)
        was, rest = earlier.was if earlier else figure, plan.without(earlier)
        if was == now:
            return rest
        return Plan((*rest.changes, Change(side.name, was, now, *self._told(side.name, was, now))))

    def _told(self, side: str, was: FigureSpec | None, now: FigureSpec | None) -> tuple[int, str]:
        """The size of a change, and its sentence."""
        if was and now:
            steps, words = 0, []
            if was.class_ != now.class_:
                ladder = self._ladder(was.class_)
                steps = abs(ladder.index(was.class_) - ladder.index(now.class_))
                words.append(f"is a {title(now.class_)}, not a {title(was.class_)}")
            if was.weapons != now.weapons:
                lost = [name for name in was.weapons if name not in now.weapons]
                gained = [name for name in now.weapons if name not in was.weapons]
                words.append(f"has {_arms(gained)}{f', not {_arms(lost)}' if lost else ''}")
            return steps + (was.weapons != now.weapons), f"{was.name} ({side}) {', and '.join(words)}."
        if now:
            where = f"at [{now.at[0]:g}, {now.at[1]:g}]" if now.at else "set out with the rest"
            return _A_FIGURE, f"{now.name} joins: a {title(now.class_)} with {_arms(now.weapons)}, {where}."
        return _A_FIGURE, f"{was and was.name} ({side}) is left out."


def _arms(weapons: Sequence[str]) -> str:
    return " and ".join(f"a {name}" for name in weapons)


def _words(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield normalise(data)
    elif isinstance(data, Mapping | list | tuple):
        for each in data.values() if isinstance(data, Mapping) else data:
            yield from _words(each)
