"""`compare` and `balance`."""

COMMANDS = ()
