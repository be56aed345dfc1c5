"""The club's campaigns and packs."""
