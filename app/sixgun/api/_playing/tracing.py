"""Tracing: writing a line of text for what each plugin does in each hook call."""

import functools
import inspect
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import attrs

from sixgun.core import (
    Attack,
    Event,
    Figure,
    Harm,
    Hit,
    Modifier,
    Move,
    Option,
    Plugin,
    Roll,
    Situation,
    Turn,
    Weapon,
    Window,
    look_up,
    with_a,
)

from .._loading.hook_names import hook_of

Function = Callable[..., Any]

_ARGUMENTS_NOT_SHOWN = ("game", "view")


def tracer(
    hooks: Sequence[str], plugins: Sequence[Plugin], write: Callable[[str], object], only: Sequence[str]
) -> Callable[[Function, str], Function]:
    """Return a function that makes a plugin's hook implementation `write` lines, if `only` selects it.

    `only` names some of `hooks`, some of `plugins`, or both. If it is empty, all but `on_event` is traced.
    """
    names = [plugin.name for plugin in plugins]
    wanted = {look_up("hook or awake plugin", name, [*hooks, *names]) for name in only}
    hooks = [name for name in hooks if name in wanted] or [n for n in hooks if only or n != "on_event"]
    names = [name for name in names if name in wanted] or names

    def trace_if_wanted(function: Function, plugin: str) -> Function:
        hook = hook_of(function)
        return _traced(function, plugin, hook, write) if hook in hooks and plugin in names else function

    return trace_if_wanted


def _traced(function: Function, plugin: str, hook: str, write: Callable[[str], object]) -> Function:
    """Wrap a hook implementation to write a line when it answers, edits an argument or gets an event.

    `plugin` and `hook` are the names to show for `function`, and `write` takes each line.
    """
    names = list(inspect.signature(function).parameters)
    hears = getattr(function, "hears", Event)

    def write_line(args: tuple[object, ...], what: str) -> None:
        shown = [
            _brief(arg) for name, arg in zip(names, args, strict=True) if name not in _ARGUMENTS_NOT_SHOWN
        ]
        write(f"{hook}({', '.join(shown)}): {plugin} {what}")

    @functools.wraps(function)
    def traced_wrapper(*args: object) -> Any:
        write_line(args, "wraps the others")
        return (yield from function(*args))

    def traced_items(args: tuple[object, ...], items: Iterator[object]) -> Iterator[object]:
        given = []
        for item in items:
            given.append(item)
            yield item
        if given:
            write_line(args, f"answers {_brief(given)}")

    @functools.wraps(function)
    def traced_call(*args: object) -> Any:
        before = _snapshot(names, args)
        answer = function(*args)
        if isinstance(answer, Iterator):
            return traced_items(args, answer)
        after = _snapshot(names, args)
        done = [_change(key, before[key], after[key]) for key in before if before[key] != after[key]]
        done += [] if answer is None else [f"answers {_brief(answer)}"]
        if hook == "on_event" and all(isinstance(a, hears) for a in args if isinstance(a, Event)):
            done.append(f"hears it in {function.__name__}")
        if done:
            write_line(args, "; ".join(done))
        return answer

    options = function.sixgun_impl  # type: ignore[attr-defined]
    return traced_wrapper if options.get("wrapper") or options.get("hookwrapper") else traced_call


def _snapshot(names: list[str], args: tuple[object, ...]) -> dict[str, object]:
    """Return the fields of the attrs arguments, as `{"argument.field": value}`, copying lists and dicts."""
    return {
        f"{name}.{key}": value.copy() if isinstance(value, list | dict) else value
        for name, arg in zip(names, args, strict=True)
        if attrs.has(type(arg)) and not isinstance(arg, Turn)
        for key, value in attrs.asdict(arg, recurse=False).items()  # type: ignore[arg-type]
    }


def _change(key: str, old: object, new: object) -> str:
    """Describe how the field `key` changed from `old` to `new`."""
    if isinstance(old, list | tuple) and isinstance(new, list | tuple) and new[: len(old)] == old:
        return f"adds {_brief(list(new[len(old) :]))} to {key}"
    return f"sets {key} to {_brief(new)} (was {_brief(old)})"


def _brief(value: object) -> str:
    """Return a few words that identify `value` in a line of the trace."""
    match value:
        case Figure() | Weapon() | str():
            return str(value) or "nothing"
        case Modifier():
            return f"{value.label} {value.steps:+}"
        case Roll():
            return f"{value.figure}'s {value.name} roll"
        case Attack():
            return f"{value.attacker}'s attack on {value.target}"
        case Hit():
            return f"{with_a(value.kind)} on {value.target}"
        case Harm():
            return f"{value.severity} harm to {value.hit.target}"
        case Turn():
            return f"{value.figure}'s turn"
        case Move():
            return f"{value.figure}'s move"
        case Window():
            return f"{value.when} of {value.figure}"
        case Option():
            return repr(value.label or value.name)
        case Situation():
            return f"range {value.range:.1f}"
        case Event():
            return " of ".join([value.type, *map(str, filter(None, [getattr(value, "figure", None)]))])
        case float():
            return f"{value:.3g}"
        case list() | tuple() if not hasattr(value, "_fields"):
            return f"[{', '.join(map(_brief, value))}]"
    return str(getattr(value, "__name__", value))
