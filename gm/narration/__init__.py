"""Turns resolved events into prose. Nothing here can change a game."""
