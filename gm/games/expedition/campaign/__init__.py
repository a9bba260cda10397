"""A base, a map and a season of missions: E14 to E28."""
