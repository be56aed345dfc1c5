"""Reading a plugin's source for the tags and events that it gives or reads.

The scan follows constants, local variables, and the arguments and results of the plugin's own functions.
It misses a tag that is built at run time or comes from data.
"""

import ast
import functools
import inspect
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from types import ModuleType
from typing import Literal, NamedTuple, TypeGuard

from sixgun.core import Attack, Event, Figure, Hit, Modifier, Offer, Pace, Plugin, Roll, on

Verb = Literal["gives", "reads"]
"""Whether a plugin gives a tag or an event to other plugins, or reads one."""

_CARRIER_BY_CLASS: dict[type, str] = {
    Offer: "offer",
    Attack: "attack",
    Roll: "roll",
    Pace: "roll",
    Modifier: "modifier",
    Hit: "hit",
    Figure: "figure",
}
"""The classes that have tags, each with its carrier: the name under which its tags are declared."""
_CARRIER_BY_VARIABLE = {kind.__name__.lower(): carrier for kind, carrier in _CARRIER_BY_CLASS.items()} | {
    "option": "offer",
    "attacker": "figure",
    "target": "figure",
}
"""The carrier that is assumed for a variable with each of these names."""
_COLLECTION_MAKERS = ("tuple", "list", "set", "frozenset", "sorted", "fromkeys")
"""The names of the functions that return a collection of the same items that they are given."""
_MEMBERSHIP_METHODS = ("isdisjoint", "intersection", "issubset", "issuperset", "count")
"""The names of the methods that test whether a collection holds some items."""


class Usage(NamedTuple):
    """One place where a plugin gives or reads a tag or an event."""

    verb: Verb
    carrier: str | None
    """What the tag is on, or `event` for an event. None if the source does not show what the tag is on."""
    name: str
    file: str | None = None
    line: int | None = None


class _TagsOf(NamedTuple):
    """Stands for the value of an expression such as `attack.tags`, which is unknown until a game runs."""

    carrier: str | None


def modules_of(plugin: Plugin) -> list[ModuleType]:
    """Return a plugin's own module, those that its manifest lists, and any others in its package."""
    prefix = f"{plugin.module.__name__}."
    submodules = [module for name, module in list(sys.modules.items()) if name.startswith(prefix)]
    return list(dict.fromkeys((plugin.module, *plugin.manifest.modules, *submodules)))


def is_event_class(value: object) -> TypeGuard[type[Event]]:
    return isinstance(value, type) and issubclass(value, Event)


class Source:
    """The parsed modules of one plugin. A module that has no source file is left out."""

    def __init__(self, plugin: Plugin) -> None:
        self._module: dict[ast.AST, ModuleType] = {}
        self._parent: dict[ast.AST, ast.AST] = {}
        for module in modules_of(plugin):
            try:
                tree = ast.parse(inspect.getsource(module))
            except (OSError, TypeError):
                continue
            nodes: list[ast.AST] = [tree]
            for node in nodes:
                for child in ast.iter_child_nodes(node):
                    if child._fields:  # operators and contexts have none, and are shared between trees
                        nodes.append(child)
                        self._module[child], self._parent[child] = module, node

    def usages(self) -> list[Usage]:
        """Return every use of a tag or an event, in order of file and line."""
        found = {
            Usage(verb, carrier, name, *self._file_and_line(node)): None
            for node in self._module
            if not isinstance(node, ast.Name | ast.Attribute | ast.Constant)  # most nodes, and never a use
            for verb, carrier, names in (*self._tags_used(node), *self._events_used(node))
            for name in names
            if isinstance(name, str) and name
        }
        return sorted(found, key=lambda usage: (usage.file, usage.line))

    def find(self, text: str) -> tuple[str | None, int] | None:
        """Return the file and line of a string literal with this text, or None if there is no such string."""
        literals = (node for node in self._module if isinstance(node, ast.Constant) and node.value == text)
        return next(map(self._file_and_line, literals), None)

    def _file_and_line(self, node: ast.AST) -> tuple[str | None, int]:
        return self._module[node].__file__, getattr(node, "lineno", 0)

    def _tags_used(self, node: ast.AST) -> Iterator[tuple[Verb, str | None, Iterable[object]]]:
        """Yield the verb, the carrier and the possible tags for each use of tags in `node`."""
        match node:
            case (
                ast.Assign(targets=[ast.Attribute(owner, "tags")], value=tags)
                | ast.AugAssign(target=ast.Attribute(owner, "tags"), value=tags)
                | ast.Call(ast.Attribute(ast.Attribute(owner, "tags"), "append" | "extend"), [tags])
            ):
                yield "gives", self._carrier_of(owner), self._possible_values(tags)
            case ast.Call(ast.Attribute(attr="add"), [_, _, _, *given]):
                yield "gives", "modifier", self._possible_values(*given)
            case ast.Call(ast.Attribute(attr="cancel"), [tag]):
                yield "reads", "modifier", self._possible_values(tag)
            case ast.Compare(tag, _, [ast.Attribute(attr="cancelled")]):
                yield (
                    "gives",
                    "modifier",
                    self._possible_values(tag),
                )  # it offers other rules something to cancel
            case (
                ast.Compare(left, _, [right])
                | ast.BinOp(left, ast.BitAnd(), right)
                | ast.Subscript(left, right)
            ):
                yield from self._tags_compared(left, right)
            case ast.Call(ast.Attribute(left, method), [right]) if method in _MEMBERSHIP_METHODS:
                yield from self._tags_compared(left, right)
            case ast.Call():
                yield from self._tags_passed(node)

    def _tags_compared(
        self, left: ast.expr, right: ast.expr
    ) -> Iterator[tuple[Verb, str | None, Iterable[object]]]:
        """If one operand holds something's tags, yield the strings in the other operand as read."""
        sides = self._possible_values(left), self._possible_values(right)
        for one, other in (sides, sides[::-1]):
            yield from (("reads", value.carrier, other) for value in one if isinstance(value, _TagsOf))

    def _tags_passed(self, call: ast.Call) -> Iterator[tuple[Verb, str | None, Iterable[object]]]:
        """Yield the `tags` argument of a carrier's constructor, of `game.prepare` or of `attrs.evolve`."""
        callee, tags = (
            self._resolve_global(call.func),
            [each.value for each in call.keywords if each.arg == "tags"],
        )
        if carrier := _carrier_of_class(callee):
            yield "gives", carrier, self._possible_values(*self._arguments_for(call, "tags"))
        elif _last_name(call.func) == "prepare":
            yield "gives", "roll", self._possible_values(*tags)
        elif _last_name(call.func) == "evolve" and call.args:
            yield "gives", self._carrier_of(call.args[0]), self._possible_values(*tags)
        elif isinstance(call.func, ast.Attribute) and call.func.attr == "_replace":
            yield "gives", self._carrier_of(call.func.value), self._possible_values(*tags)

    def _events_used(self, node: ast.AST) -> Iterator[tuple[Verb, str | None, Iterable[object]]]:
        """Yield the verb, `event` and the possible event types for each use of events in `node`."""
        match node:
            case ast.Call(callee, classes) if self._resolve_global(callee) in (on, isinstance):
                yield (
                    "reads",
                    "event",
                    [kind.type for kind in self._possible_values(*classes) if is_event_class(kind)],
                )
            case ast.Call(callee) if is_event_class(kind := self._resolve_global(callee)):
                yield "gives", "event", [kind.type]
            case ast.MatchClass(pattern) if is_event_class(kind := self._resolve_global(pattern)):
                yield "reads", "event", [kind.type]
            case ast.Compare(ast.Attribute(ast.Name("event"), "type"), _, [types]):
                yield "reads", "event", self._possible_values(types)

    def _carrier_of(self, owner: ast.expr) -> str | None:
        """Return the carrier that `owner` is, from a parameter's annotation or else the variable's name."""
        for function in self._enclosing_functions(owner) if isinstance(owner, ast.Name) else ():
            for parameter in _parameters(function):
                carrier = parameter.annotation and _carrier_of_class(
                    self._resolve_global(parameter.annotation)
                )
                if carrier and parameter.arg == _last_name(owner):
                    return carrier
        return _CARRIER_BY_VARIABLE.get(_last_name(owner))

    def _possible_values(self, *expressions: ast.AST) -> list[object]:
        """Return what these expressions may be or may hold, with collections flattened."""
        found: list[object] = []
        waiting = list(expressions)
        for node in waiting:
            if isinstance(node, ast.Constant):
                found.append(node.value)
            elif isinstance(node, ast.Attribute) and node.attr == "tags":
                found.append(_TagsOf(self._carrier_of(node.value)))
            elif origins := self._value_origins(node):
                waiting += [origin for origin in origins if origin not in waiting]
            else:
                value = self._resolve_global(node)
                found += value if isinstance(value, tuple | list | Set | Mapping) else [value]
        return found

    def _value_origins(self, node: ast.AST) -> Sequence[ast.AST]:
        """Return the expressions from which this expression takes its value."""
        match node:
            case ast.Tuple(parts) | ast.List(parts) | ast.Set(parts) | ast.BoolOp(_, parts):
                return parts
            case ast.IfExp(_, one, other) | ast.BinOp(one, ast.Add() | ast.Mult() | ast.BitOr(), other):
                return one, other
            case ast.Starred(inner) | ast.GeneratorExp(inner) | ast.ListComp(inner) | ast.SetComp(inner):
                return [inner]
            case ast.Subscript(ast.Attribute(attr="tags") as tags):
                return [tags]
            case ast.Call(callee, arguments) if _last_name(callee) in _COLLECTION_MAKERS:
                return arguments
            case ast.Call(callee) if definition := self._definitions.get(id(self._resolve_global(callee))):
                return self._assignments.get((definition, "return"), ())
            case ast.Name(name):
                return [
                    origin
                    for function in self._enclosing_functions(node)
                    for origin in self._assigned_expressions(function, name)
                ]
        return ()

    def _assigned_expressions(self, function: ast.FunctionDef, name: str) -> Iterator[ast.AST]:
        """Yield each expression that a function assigns to a variable, or that a caller passes for it."""
        yield from self._assignments.get((function, name), ())
        if name in [parameter.arg for parameter in _parameters(function)]:
            for call in self._calls.get(function, ()):
                yield from self._arguments_for(call, name)

    def _arguments_for(self, call: ast.Call, parameter: str) -> list[ast.expr]:
        """Return the expressions that a call passes for one parameter of the function or class called."""
        keywords = {each.arg: each.value for each in call.keywords if each.arg}
        try:
            signature = inspect.signature(self._resolve_global(call.func))  # type: ignore[arg-type]
            passed = signature.bind_partial(*call.args, **keywords).arguments.get(parameter, ())
        except TypeError:  # the call does not fit, which a game will report
            return []
        return [passed] if isinstance(passed, ast.expr) else [e for e in passed if isinstance(e, ast.expr)]

    @functools.cached_property
    def _assignments(self) -> dict[tuple[ast.FunctionDef, str], list[ast.expr]]:
        """The expressions that each function assigns to each variable. Its results are under `return`."""
        found: dict[tuple[ast.FunctionDef, str], list[ast.expr]] = {}
        for node in self._module:
            match node:
                case (
                    ast.Assign([ast.Name(name)], value)
                    | ast.AnnAssign(ast.Name(name), _, ast.expr() as value)
                    | ast.AugAssign(ast.Name(name), _, value)
                    | ast.NamedExpr(ast.Name(name), value)
                    | ast.For(ast.Name(name), value)
                    | ast.comprehension(ast.Name(name), value)
                ):
                    pass
                case ast.Return(ast.expr() as value):
                    name = "return"
                case _:
                    continue
            if function := next(self._enclosing_functions(node), None):
                found.setdefault((function, name), []).append(value)
        return found

    @functools.cached_property
    def _definitions(self) -> dict[int, ast.FunctionDef]:
        """The definition of each of the plugin's module-level functions, by the function's `id`."""
        return {
            id(vars(module)[node.name]): node
            for node, module in self._module.items()
            if isinstance(node, ast.FunctionDef)
            and isinstance(self._parent[node], ast.Module)
            and callable(vars(module).get(node.name))
        }

    @functools.cached_property
    def _calls(self) -> dict[ast.FunctionDef, list[ast.Call]]:
        """The plugin's calls to each of its module-level functions."""
        calls: dict[ast.FunctionDef, list[ast.Call]] = {}
        for node in self._module:
            if isinstance(node, ast.Call) and (
                callee := self._definitions.get(id(self._resolve_global(node.func)))
            ):
                calls.setdefault(callee, []).append(node)
        return calls

    def _enclosing_functions(self, node: ast.AST) -> Iterator[ast.FunctionDef]:
        while node in self._parent:
            node = self._parent[node]
            if isinstance(node, ast.FunctionDef):
                yield node

    def _resolve_global(self, node: ast.AST) -> object:
        """Return the module-level object that a name or a dotted name refers to, or else None."""
        match node:
            case ast.Name("isinstance"):
                return isinstance
            case ast.Name(name):
                return vars(self._module[node]).get(name)
            case ast.Attribute(owner, name) if isinstance(
                holder := self._resolve_global(owner), ModuleType | type
            ):
                return getattr(holder, name, None)
        return None


def _parameters(function: ast.FunctionDef) -> list[ast.arg]:
    return [node for node in ast.iter_child_nodes(function.args) if isinstance(node, ast.arg)]


def _last_name(node: ast.expr) -> str:
    """Return `attack` for both `attack` and `roll.attack`, and an empty string for other expressions."""
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def _carrier_of_class(value: object) -> str | None:
    bases = value.__mro__ if isinstance(value, type) else ()
    return next((_CARRIER_BY_CLASS[base] for base in bases if base in _CARRIER_BY_CLASS), None)
