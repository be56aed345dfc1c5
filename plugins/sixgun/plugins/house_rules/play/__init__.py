"""The hooks and effects that carry out house rules in a game."""
