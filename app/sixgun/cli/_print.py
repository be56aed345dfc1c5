"""`print`."""

COMMANDS = ()
