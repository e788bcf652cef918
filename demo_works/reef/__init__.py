"""Life on a coral reef."""
