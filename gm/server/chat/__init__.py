"""The OpenAI-compatible door: a chat app sends its history, and the game master answers as the model."""
