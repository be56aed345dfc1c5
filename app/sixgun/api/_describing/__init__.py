"""Plugins and mixes in words: listings, rulebooks and variant files."""
