"""The one converter between plain data and attrs values.

It accepts input that has only one possible meaning (any letter case, `"5"`, `6"`, a lone string for a list),
and refuses input that cattrs would guess at or drop (5.9 for a count, an unknown key).
"""

import enum
import math
import re
from collections.abc import Callable, Mapping
from typing import Any, Literal, TypeVar, get_args, get_origin

import attrs
import cattrs
from cattrs.gen import make_dict_unstructure_fn, override

from .._model.errors import InputError
from .._model.names import Name, normalise
from .lookup import look_up, meaning, unknown_key

T = TypeVar("T")
Reader = Callable[[Any, Any], Any]
"""A cattrs structure hook: given plain data and the wanted type, it returns the converted value."""

_LARGEST_NUMBER = 10**9
_NUMBER = re.compile(r"""([-+]?(?:\d{1,18}\.?\d*|\.\d+))\s*(?:"|''|\u2033|\u201d|in|inch|inches)?""", re.I)
"""Matches a number that is written as text, with or without a mark or a word for inches."""
_BOUND_ERROR = re.compile(r"(Length of )?'(\w+)' must be ([<>]=?) (\S+): (.*)")
"""Matches the message of an attrs validator whose limit was broken, such as `'jokers' must be <= 6: 9`."""
_SIGN_WORDS = {"<": "less than", "<=": "at most", ">": "more than", ">=": "at least"}
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}

_converter = cattrs.Converter(detailed_validation=False, unstruct_collection_overrides={tuple: list})


def structure(kind: type[T], data: object, source: str = "", place: str = "") -> T:
    """Convert plain data to an instance of `kind`, or raise an `InputError` that locates the mistake.

    - `kind`: an attrs class, or a type such as `int` or `list[str]`.
    - `data`: the data, as read from TOML or JSON.
    - `source`: the file or flag for an error to name.
    - `place`: the path of keys to `data` in that source.
    """
    try:
        return _converter.structure(data, kind)
    except InputError as error:
        raise error.under(place, source) from None


def unstructure(value: object) -> Any:
    """Return `value` as plain data, without the fields that hold their defaults."""
    return _converter.unstructure(value)


def keys_of(kind: type | None) -> dict[Name, str]:
    """Return the keys that the attrs class `kind` reads, as `{normalised key: spelling to show}`."""
    spelt = [_key_of(field) for field in attrs.fields(kind) if "rest" not in field.metadata] if kind else []
    return {normalise(key): key for key in spelt}


def _key_of(field: "attrs.Attribute[Any]") -> str:
    """Return a field's key in a file: the `sixgun_key` of its metadata, or its name less a trailing `_`."""
    return str(field.metadata.get("sixgun_key") or field.name.rstrip("_"))


def merge(base: Mapping[str, Any], change: Mapping[str, Any]) -> dict[str, Any]:
    """Return `base` updated from `change`, merging nested tables. Keys match whatever their spelling."""
    merged = dict(base)
    spelling = {meaning(key): key for key in base}
    for key, value in change.items():
        key = spelling.setdefault(meaning(key), key)
        both_tables = isinstance(value, Mapping) and isinstance(merged.get(key), Mapping)
        merged[key] = merge(merged[key], value) if both_tables else value
    return merged


def label(index: int, item: object) -> str:
    """Return how an error refers to the list item at `index`: by its name, or else by its number from 1."""
    name = item.get("name") if isinstance(item, Mapping) else getattr(item, "name", None)
    return f"[{name[:60]!r}]" if name and isinstance(name, str) else f"[{index + 1}]"


def _expected(what: str, value: object) -> InputError:
    """Return the error for finding `value` where `what` was expected."""
    if isinstance(value, Mapping | list):
        return InputError(f"expected {what}, found a {'list' if isinstance(value, list) else 'table'}")
    found = (
        str(value).lower() if isinstance(value, bool) else "nothing" if value is None else repr(value)[:60]
    )
    return InputError(f"expected {what}, found {found}")


def _read_str(value: object, _: object = None) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise _expected("text", value)
    return str(value)


def _read_bool(value: object, _: object) -> bool:
    truth = _BOOLEANS.get(str(value).strip().lower())
    if truth is None:
        raise _expected("true or false", value)
    return truth


def _read_float(value: object, _: object = None, what: str = "a number") -> float:
    number = value
    if isinstance(value, str) and (match := _NUMBER.fullmatch(value.strip())):
        number = float(match[1])
    elif isinstance(value, str) and value.lower().endswith("cm"):
        raise InputError(f"found {value[:60]!r}, but distances in files are in inches, whatever the `units`")
    if isinstance(number, bool) or not isinstance(number, int | float):
        raise _expected(what, value)
    if abs(number) > _LARGEST_NUMBER or math.isnan(number):
        raise _expected(f"{what} of a sensible size", value)
    return float(number)


def _read_int(value: object, _: object) -> int:
    if type(value) is int and abs(value) < 2**63:
        return value
    number = _read_float(value, what="a whole number")
    if not number.is_integer():
        raise _expected("a whole number", value)
    return int(number)


def _choice_reader(choices: Mapping[str, T]) -> Reader:
    """Return a reader that looks a name up in `choices`, and returns the value under that name."""
    return lambda value, _: choices[look_up("value", _read_str(value), choices)]


def _sequence_reader(kind: Any) -> Reader:
    """Return a reader for the list or tuple type `kind`. A lone value is read as a list of one."""
    container, parts = get_origin(kind), get_args(kind)
    fixed = container is tuple and parts[-1] is not Ellipsis

    def read(value: object, _: object) -> object:
        items = [value] if isinstance(value, str | int | float) and not fixed else value
        if not isinstance(items, list | tuple):
            raise _expected(f"a list of {len(parts)}" if fixed else "a list", value)
        if fixed and len(items) != len(parts):
            raise InputError(f"expected a list of {len(parts)}, found {len(items)}")
        return container(
            structure(parts[index if fixed else 0], item, place=label(index, item))
            for index, item in enumerate(items)
        )

    return read


def _mapping_reader(kind: Any) -> Reader:
    """Return a reader for the dict type `kind`. It refuses two spellings of one key."""
    key_kind, value_kind = get_args(kind)

    def read(value: object, _: object) -> object:
        if not isinstance(value, Mapping):
            raise _expected("a table", value)
        table = {}
        for spelt, item in value.items():
            key = structure(key_kind, spelt)
            if key in table:
                raise InputError(f"{spelt!r} is given twice")
            table[key] = structure(value_kind, item, place=spelt)
        return table

    return read


def _attrs_reader(kind: type) -> Reader:
    """Return a reader that makes the attrs class `kind` from a table.

    In a field's metadata, `also` gives another name for its key, and `rest` makes the field collect the keys
    that no other field has. A class's `_check_size`, if it has one, sees the table before it is converted.
    """
    fields = attrs.fields(attrs.resolve_types(kind))
    check_size = getattr(kind, "_check_size", lambda _: None)
    rest = next((field for field in fields if field.metadata.get("rest")), None)
    by_key = {normalise(_key_of(field)): field for field in fields if field is not rest}
    by_key |= {field.metadata["also"]: field for field in fields if "also" in field.metadata}

    def read(value: object, _: object) -> object:
        if not isinstance(value, Mapping):
            raise _expected("a table", value)
        check_size(value)
        given: dict[str, Any] = {rest.alias: {}} if rest else {}
        for key, item in value.items():
            field = by_key.get(normalise(key)) or by_key.get(meaning(key))
            if field is None and rest:
                given[rest.alias][key] = item
            elif field is None:
                raise unknown_key(key, keys_of(kind).values())
            elif field.alias in given:
                raise InputError(f"{_key_of(field)!r} is given twice")
            else:
                given[field.alias] = structure(field.type, item, place=key)
        for field in fields:
            if field.default is attrs.NOTHING and field.alias not in given:
                raise InputError(f"{_key_of(field)!r} is missing")
        try:
            return kind(**given)
        except ValueError as error:
            raise _validator_error(str(error.args[0])) from None

    return read


def between(least: float, most: float) -> Callable[[Any, Any, Any], None]:
    """Return an attrs validator that a number, or each number in a tuple, is from `least` to `most`."""

    def check(_: object, key: "attrs.Attribute[Any]", value: Any) -> None:
        for number in value if isinstance(value, tuple) else (value,):
            if not least <= number <= most:
                raise ValueError(f"{key.name} must be from {least} to {most}, not {number:g}")

    return check


def _validator_error(message: str) -> InputError:
    """Reword an attrs validator's message, such as `'jokers' must be <= 6: 9`, as an `InputError`."""
    if not (found := _BOUND_ERROR.fullmatch(message)):
        return InputError(message)
    length, key, sign, bound, value = found.groups()
    wanted = f"{_SIGN_WORDS[sign]} {bound}{' items' if length else ''}"
    return InputError(f"expected {wanted}, found {value}", place=key)


def _attrs_writer(kind: type) -> Callable[[Any], dict[str, Any]]:
    """Return a function that turns an instance of the attrs class `kind` into a table."""
    fields = attrs.fields(attrs.resolve_types(kind))
    renamed: Any = {f.name: override(rename=_key_of(f)) for f in fields if _key_of(f) != f.name}
    write: Callable[[Any], dict[str, Any]] = make_dict_unstructure_fn(
        kind, _converter, _cattrs_omit_if_default=True, **renamed
    )
    rest = next((field.name for field in fields if field.metadata.get("rest")), None)
    if rest is None:
        return write
    return lambda value: {k: v for k, v in write(value).items() if k != rest} | getattr(value, rest)


def _has_origin(*origins: object) -> Callable[[Any], bool]:
    """Return a test of whether a type is one of these generics, as `list[int]` is a `list`."""
    return lambda kind: get_origin(kind) in origins


def _with_enums(read: Reader) -> Reader:
    """Extend `read` to handle enums, since cattrs sends a `StrEnum` or `IntEnum` to its base's reader."""

    def choose(value: object, kind: Any) -> object:
        if issubclass(kind, enum.Enum):
            return _choice_reader({str(member.value): member for member in kind})(value, kind)
        return read(value, kind)

    return choose


_converter.register_structure_hook(str, _with_enums(_read_str))
_converter.register_structure_hook(int, _with_enums(_read_int))
_converter.register_structure_hook(enum.Enum, _with_enums(_read_str))
_converter.register_structure_hook(bool, _read_bool)
_converter.register_structure_hook(float, _read_float)
_converter.register_structure_hook(Name, lambda value, _: normalise(_read_str(value)))
_converter.register_structure_hook_factory(
    _has_origin(Literal), lambda kind: _choice_reader({str(c): c for c in get_args(kind)})
)
_converter.register_structure_hook_factory(_has_origin(list, tuple), _sequence_reader)
_converter.register_structure_hook_factory(_has_origin(dict), _mapping_reader)
_converter.register_structure_hook_factory(attrs.has, _attrs_reader)
_converter.register_unstructure_hook_factory(attrs.has, _attrs_writer)
