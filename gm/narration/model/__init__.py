"""Narration by a language model. Importing this is slow, so it waits until a model is named."""
