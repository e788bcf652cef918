"""The demo works, painted by seeded code."""
