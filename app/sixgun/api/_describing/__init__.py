"""Describing plugins and mixes: listings, rulebooks and variant files."""
