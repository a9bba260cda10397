"""Understanding what people type, without a model and without guessing."""
