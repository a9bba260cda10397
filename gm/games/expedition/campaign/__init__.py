"""A base, a map and a season of missions: the C rulings."""
