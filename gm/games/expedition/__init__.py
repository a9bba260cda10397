"""Expedition: one teamwork mission, or the campaign that is made of them."""
