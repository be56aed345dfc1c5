"""The options of rules.toml, and the figure key `firebombs`."""

from attrs import field, frozen

from sixgun.core import between


@frozen(kw_only=True)
class Options:
    bow_range: float = field(validator=between(1, 100))
    short_fuse: int = field(validator=between(0, 6))
    bottle_range: float = field(validator=between(1, 100))
    splash: float = field(validator=between(0.5, 20))


@frozen
class Keys:
    firebombs: int = field(default=0, validator=between(0, 99))
