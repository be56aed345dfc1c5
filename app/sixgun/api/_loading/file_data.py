"""`FileData`: a TOML file's data, from which each mistake is taken out so that the next can be found."""

import ast
import re
from collections.abc import Iterator
from typing import Any

from sixgun.core import InputError, normalise
from sixgun.core._internal import label

from .setup import DEFAULT_VARIANT

Keys = tuple[str | int, ...]
"""The keys and list indexes that lead to a value in the file as it was written."""

_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_UNKNOWN = re.compile(rf"unknown (.+?) ({_QUOTED})(?:; did you mean ({_QUOTED})\?)?")
_MISSING = re.compile(r"'(\w+)' is missing")
_KEYS_THAT_CHOOSE_RULES = ("extends", "variant", "with", "packs")
_SECTIONS_OF_ROWS = ("classes", "weapons", "terrain-kinds")
_KEYS_THAT_OTHERS_NEED = {
    *("at", "roof", "kind", "height", "rect", "circle", "polygon", "line", "like"),
    *("on", "once-per", "target", "who", "die", "cards", "columns", "replaces"),
}
"""Without one of these keys, the other keys of the same entry can seem wrong when they are not."""
_MOST_LEVELS_SEARCHED = 3
"""How far below an error's place its unknown name is looked for."""


def unknown_name(error: InputError) -> tuple[str, str, str]:
    """Return the sort of name that `error` calls unknown, the name and the suggestion, or `""` for each."""
    found = _UNKNOWN.match(error.cause)
    if not found:
        return "", "", ""
    return found[1], normalise(ast.literal_eval(found[2])), ast.literal_eval(found[3] or "''")


class FileData:
    """A file's data as `written`, and the changes that take its known mistakes out."""

    def __init__(self, written: dict[str, Any]) -> None:
        self.written = written
        self._removed: set[Keys] = set()
        self._new_keys: dict[Keys, str] = {}
        self._new_values: dict[Keys, str] = {}
        self._unknown_keys: set[Keys] = set()
        self._row_causes: set[tuple[Keys, str]] = set()
        self.lost_names: set[str] = set()
        """The normalised names of the things whose definitions have been taken out."""
        self.rules_unknown = False
        """A choice of rules or a whole section has been taken out, so any name may have been defined."""

    def data(self, keys: Keys = ()) -> Any:
        """Return the data at `keys`, without the mistakes."""
        value = self._new_values.get(keys, self._value(keys))
        changed = (*self._removed, *self._new_keys, *self._new_values)
        if not any(path[: len(keys)] == keys for path in changed):
            return value
        if isinstance(value, dict):
            return {key: self.data(child) for key, child in self._children(keys)}
        return [self.data(child) for _, child in self._children(keys)] if isinstance(value, list) else value

    def take_out(self, error: InputError) -> tuple[InputError | None, bool]:
        """Take out what `error` is about. Return the error to report, and whether the data has changed.

        The error to report numbers list items as the file does. It is None if an earlier change caused it.
        """
        keys, place, rest = self._locate(error)
        what, name, suggestion = unknown_name(error)
        named = self._find_name(keys, name, what) if name and not rest else None
        missing = _MISSING.fullmatch(error.cause)
        absent = missing[1] if missing else re.split(r"[.\[]", rest)[0]
        follows = self._follows_from_change(named or keys, normalise(absent), error.cause)
        keys = named or keys
        if keys:
            self._change(keys, suggestion if named and not follows else "", name)
        return None if follows else InputError(error.cause, error.source, place), bool(keys)

    def keys_to(self, error: InputError) -> Keys:
        """Return the path to what an error that `take_out` gave is about, or to the table that lacks it."""
        whole = FileData(self.written)
        keys, _, rest = whole._locate(error)
        what, name, _ = unknown_name(error)
        return (whole._find_name(keys, name, what) if name and not rest else None) or keys

    def _value(self, keys: Keys) -> Any:
        value: Any = self.written
        for key in keys:
            value = value[key]
        return value

    def _children(self, keys: Keys) -> list[tuple[str, Keys]]:
        """Return the present key and the path of each item that is left in the table or list at `keys`."""
        value = self._new_values.get(keys, self._value(keys))
        own = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
        paths = [(*keys, key) for key in own]
        return [(self._key(path), path) for path in paths if path not in self._removed]

    def _key(self, keys: Keys) -> str:
        return self._new_keys.get(keys, str(keys[-1]))

    def _word(self, keys: Keys) -> str:
        return normalise(self._key(keys))

    def _locate(self, error: InputError) -> tuple[Keys, str, str]:
        """Return the path that the error's place leads to, that place as written, and any part left over."""
        found = list(self._follow((), "", error.place))
        if error.place.startswith("options.") and error.place.count(".") > 1:  # some may be at the top
            found += self._follow((), "", error.place.split(".", 2)[2])
        if error.cause.startswith("another "):  # of two with one name, the second is the mistake
            found.reverse()
        keys, place, rest = min(found, key=lambda each: len(each[2]))
        return keys, f"{place}{rest}".lstrip("."), rest.lstrip(".")

    def _follow(self, keys: Keys, place: str, rest: str) -> Iterator[tuple[Keys, str, str]]:
        """Yield each way to follow `rest`, the end of a place, from `keys`, which `place` names."""
        yield keys, place, rest
        value, children = self._value(keys), self._children(keys)
        if isinstance(value, list):
            for index, (key, child) in enumerate(children):
                item, own = self._value(child), f"[{int(key) + 1}]"
                name = self.data(child) if isinstance(item, dict) and rest[1:2] in "'\"" else None
                if rest.startswith(step := label(index, name)):
                    yield from self._follow(
                        child, place + (step if step[1] in "'\"" else own), rest[len(step) :]
                    )
                elif len(children) == 1 and isinstance(item, dict) and not rest.startswith("["):
                    yield from self._follow(child, place + own * (len(value) > 1), rest)
        elif isinstance(value, dict):
            if step := (found[0] if (found := re.match(rf"\[(1|{_QUOTED})\]", rest)) else ""):
                yield from self._follow(keys, place + step, rest[len(step) :])  # a table for a list of one
            text = rest.removeprefix(".")
            ends = [found.start() for found in re.finditer(r"[.\[]|$", text)]
            steps = {normalise(text[:end]): end for end in ends}
            for key, child in children:
                if end := steps.get(normalise(key)) or (
                    normalise(key) == "skills" and steps.get(normalise("traits"))
                ):
                    shown = child[-1] if child in self._new_keys else text[:end]
                    yield from self._follow(child, f"{place}.{shown}", text[end:])

    def _find_name(self, keys: Keys, name: str, what: str) -> Keys | None:
        """Return the path of the nearest key or text at or below `keys` that is the unknown `name`."""
        level = [keys]
        for _ in range(_MOST_LEVELS_SEARCHED + 1):
            for path in level:
                if what in ("key", "fact", "effect"):
                    text = self._key(path) if path != keys else None
                else:
                    text = self._value(path) if path[-1:] != ("name",) or path == keys else None
                if isinstance(text, str) and normalise(text[:80]) == name:
                    return path
            level = [child for path in level for _, child in self._children(path)]
        return None

    def _follows_from_change(self, keys: Keys, absent: str, cause: str) -> bool:
        """Return whether a change may have caused an error about `keys`, or about its `absent` key."""
        if cause.startswith("another "):
            return False
        changed = {*self._removed, *self._new_keys, *self._new_values}
        if keys in changed and not cause.startswith("unknown "):
            return True
        if absent and any(path[:-1] == keys and self._word(path) == absent for path in changed):
            return True
        if _MISSING.fullmatch(cause) and any(path[:-1] == keys for path in self._unknown_keys):
            return True
        if not absent and any(_is_part_of(path, keys) for path in self._removed):
            return True
        if len(keys) == 4 and self._word(keys[:3]) == "rows" and isinstance(self._value(keys), list):
            # Rows of cells share their `columns`, so a mistake there shows in every row.
            shared = any(path[:2] == keys[:2] and self._word(path[:3]) == "columns" for path in changed)
            if shared or (keys[:2], cause) in self._row_causes:
                return True
            if cause.startswith(("unknown key", "this row has")):
                self._row_causes.add((keys[:2], cause))
        about_own_value = cause.startswith(("unknown ", "expected ")) or "off the table" in cause
        return not about_own_value and any(self._may_need(keys, path, cause) for path in self._removed)

    def _may_need(self, keys: Keys, removed: Keys, cause: str) -> bool:
        """Return whether what is at `keys` may have been right only with the help of what is `removed`."""
        entry, word = _entry_of(removed), self._word(removed)
        if word in ("at", "deploy") and cause.startswith("there is no room"):
            return True
        if removed == entry and self._word(removed[:1]) == "sides" and "needs two" in cause:
            return True
        if removed != entry and word not in _KEYS_THAT_OTHERS_NEED:
            return False
        if _entry_of(keys) == entry:
            return True
        if self._word(removed[:1]) == "terrain" or (len(removed) == 1 and self.rules_unknown):
            return len(keys) > 4 and "overlaps" not in cause  # a figure may stand on it, or hide behind it
        value = self._value(keys)
        name = value.get("name") if isinstance(value, dict) else None
        return isinstance(name, str) and normalise(name) in _texts(self._value(removed))

    def _change(self, keys: Keys, suggestion: str, name: str) -> None:
        """Correct a misspelt key or choice of rules to its `suggestion`, or else remove what is at `keys`."""
        top, is_key = self._word(keys[:1]), self._word(keys) == name
        if suggestion and keys not in self._new_keys and keys not in self._new_values:
            if is_key and normalise(suggestion) not in (normalise(k) for k, _ in self._children(keys[:-1])):
                self._new_keys[keys] = suggestion
                return
            if not is_key and top in _KEYS_THAT_CHOOSE_RULES:
                self._new_values[keys] = suggestion
                return
        is_section = top in _SECTIONS_OF_ROWS or (is_key and isinstance(self._value(keys), dict | list))
        self.rules_unknown |= top in _KEYS_THAT_CHOOSE_RULES or (len(keys) == 1 and is_section)
        if top == "extends" and keys not in self._new_values:
            self._new_values[keys] = DEFAULT_VARIANT
            return
        self._removed.add(keys)
        if is_key:
            self._unknown_keys.add(keys)
        self.lost_names.update(self._names_defined(keys))

    def _names_defined(self, keys: Keys) -> Iterator[str]:
        """Yield, normalised, each name that the file may define at or below `keys`."""
        value = self._value(keys)
        if len(keys) == 2 and isinstance(keys[1], str):
            yield self._word(keys)
        if isinstance(value, str) and (self._word(keys) == "name" or keys in self._unknown_keys):
            holder = {self._word(child) for _, child in self._children(keys[:-1])}
            if self._word(keys) == "name" or "name" not in holder:
                yield normalise(value)
        if isinstance(value, dict) and not any(normalise(key) == "name" for key in value):
            # An entry with no name may have it under a misspelt key.
            in_list = keys == _entry_of(keys) and isinstance(keys[-1], int)
            yield from (normalise(each) for each in value.values() if in_list and isinstance(each, str))
        for _, child in self._children(keys):
            yield from self._names_defined(child)


def _texts(value: object) -> Iterator[str]:
    """Yield every text in plain data, normalised."""
    if isinstance(value, str):
        yield normalise(value)
    for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _texts(item)


def _is_part_of(path: Keys, whole: Keys) -> bool:
    """Return whether `path` is inside `whole`: in the same entry, or as one of the entries that it lists."""
    entry = _entry_of(path)
    is_near = len(whole) >= len(entry) or (path == entry and len(path) - len(whole) <= 2)
    return is_near and path[: len(whole)] == whole


def _entry_of(keys: Keys) -> Keys:
    """Return the path of the figure, side, piece of terrain, row or house rule that `keys` leads into."""
    return keys[:4] if len(keys) > 3 and normalise(str(keys[2])) == "figures" else keys[:2]
