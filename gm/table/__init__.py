"""One game in progress, and how it is kept."""
