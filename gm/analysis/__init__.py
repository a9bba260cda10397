"""Hints, reviews and simulations, for any game."""
