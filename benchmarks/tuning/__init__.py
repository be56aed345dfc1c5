"""Tunes the tactician's weights by self-play."""
