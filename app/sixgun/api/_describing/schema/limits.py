"""Turning a field's attrs validators into the limits of a JSON Schema."""

import inspect
from typing import Any

from attrs import validators

from sixgun.core import between

Schema = dict[str, Any]

_KEYWORDS_BY_SIGN = {
    ">=": ("minimum", None),
    ">": ("minimum", "exclusiveMinimum"),
    "<=": ("maximum", None),
    "<": ("maximum", "exclusiveMaximum"),
}
_OPTIONAL: Any = type(validators.optional([]))
_CODE_OF_BETWEEN = between(0, 0).__code__


def add_limits(schema: Schema, validator: Any) -> None:
    """Add to `schema` what `validator` demands. One that is neither attrs' nor `between` adds nothing.

    attrs does not export its validators' classes, so they are told apart by their attributes.
    """
    kind = schema.get("type")
    choices = schema.get("anyOf", ())
    is_of_a_list = _is_about_length(validator) and any(each.get("type") == "array" for each in choices)
    for choice in choices:
        if choice.get("type") == "array" or not is_of_a_list:
            add_limits(choice, validator)
    for part in getattr(validator, "_validators", ()):
        add_limits(schema, part)
    if isinstance(validator, _OPTIONAL):
        add_limits(schema, validator.validator)
    elif kind in ("string", "integer") and isinstance(getattr(validator, "options", 0), list | tuple | range):
        schema["enum"] = list(validator.options)
    elif member := getattr(validator, "member_validator", None):
        for each in _items(schema) if kind else ():
            add_limits(each, member)
    elif value := getattr(validator, "value_validator", None):
        for row in (*schema.get("properties", {}).values(), schema.get("additionalProperties")):
            if isinstance(row, dict):
                add_limits(row, value)
    elif getattr(validator, "__code__", None) is _CODE_OF_BETWEEN:
        ends = inspect.getclosurevars(validator).nonlocals
        for each in _items(schema):
            if each.get("type") in ("integer", "number"):
                each.update(minimum=ends["least"], maximum=ends["most"])
    elif hasattr(validator, "compare_op") and kind in ("integer", "number"):
        keyword, exclusive = _KEYWORDS_BY_SIGN[validator.compare_op]
        schema.update({keyword: validator.bound} | ({exclusive: True} if exclusive else {}))
    elif kind in ("array", "string"):
        for end in ("min", "max"):
            if (length := getattr(validator, f"{end}_length", None)) is not None:
                schema[end + ("Items" if kind == "array" else "Length")] = length


def _is_about_length(validator: Any) -> bool:
    parts = getattr(validator, "_validators", [validator])
    return all(hasattr(part, "min_length") or hasattr(part, "max_length") for part in parts)


def _items(schema: Schema) -> list[Schema]:
    """Return the schemas of a list's items, or of a value that is no list its own."""
    items = schema.get("items", schema)
    return items if isinstance(items, list) else [items]
