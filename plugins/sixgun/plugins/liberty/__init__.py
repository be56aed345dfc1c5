"""Liberty, the Two Marshals' card-driven game, in its editions of 2013 and 2017."""
