"""A league in which a bot plays four fixed opponents."""
