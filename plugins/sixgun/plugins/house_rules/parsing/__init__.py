"""Reads and checks each section of a file, once for a ruleset."""
