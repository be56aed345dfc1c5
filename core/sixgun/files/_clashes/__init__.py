"""Who has a name that both Sixgun and somebody else use. Theirs wins, and Sixgun's becomes `standard/NAME`.

Names that only files use are moved to the prefix, in a `Catalog`. Names that rules use in play cannot move,
so there their definition replaces ours.
"""
