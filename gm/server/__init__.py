"""The HTTP door: the API, its event streams, and the page's files."""
