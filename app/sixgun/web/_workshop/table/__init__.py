"""What the table editor asks of the rules."""
