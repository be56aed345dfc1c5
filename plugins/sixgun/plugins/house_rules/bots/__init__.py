"""What house rules are worth to a bot. No rule uses these modules."""
