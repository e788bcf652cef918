"""Locks, prepared queries and the PostgreSQL backend."""
