"""Loading and checking scenarios, rosters and the rules to play them by."""
