"""Playing, studying and printing a draft."""
