"""Figures for a draft, from rosters and campaigns."""
