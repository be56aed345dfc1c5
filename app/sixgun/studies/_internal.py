"""What Sixgun's other packages may use of this one, beside its public names. It is no promise."""

from ._range import notes_on

__all__ = ["notes_on"]
