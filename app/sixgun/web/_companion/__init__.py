"""Running a fight at a real table from a phone."""
