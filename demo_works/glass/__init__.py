"""Stained-glass windows."""
