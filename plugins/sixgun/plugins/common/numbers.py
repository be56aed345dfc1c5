"""The class that the options of common.toml are read into."""

from attrs import field, frozen, validators

from sixgun.core import GunState, between


@frozen
class Options:
    fix_gun: tuple[GunState, ...] = field(validator=[validators.min_len(6), validators.max_len(6)])
    """The state in which Fix gun leaves a jammed gun, for each face of a d6."""
    worst_steps: int = field(validator=between(-200, 0))
    """Where other rules' penalties stop, under an attack provider that does not say."""
