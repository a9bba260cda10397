"""Fairtale: a game master that cannot cheat."""
