"""Works, their levels and their pictures."""
