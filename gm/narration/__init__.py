"""Turns resolved events into prose. Nothing here can reach an engine."""
