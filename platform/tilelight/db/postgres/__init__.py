"""Our PostgreSQL backend. Django looks for it in `base`."""
