"""What Sixgun's other packages may use of this one, beside its public names. It is no promise."""

from ._reports import fight_id

__all__ = ["fight_id"]
