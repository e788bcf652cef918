"""The search index over listed works."""
