"""The classes that the `[options]` of rules.toml and a figure's scenario keys are read into."""

from attrs import field, frozen, validators

from sixgun.core import Severity


@frozen
class Row:
    location: str
    severity: Severity
    words: str = ""
    knocks_down: bool = False
    behind_cover: bool = False


@frozen
class Options:
    shamble: float = field(validator=[validators.ge(1), validators.le(100)])
    each_adds: int = field(validator=[validators.ge(0), validators.le(10)])
    wounds: tuple[Row, ...] = field(validator=[validators.min_len(6), validators.max_len(6)])


@frozen
class Keys:
    horde: str | None = field(default=None, validator=validators.optional(validators.min_len(1)))
