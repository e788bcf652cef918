"""A mode that does nothing, to show how little a mode needs."""
