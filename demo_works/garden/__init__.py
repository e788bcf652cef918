"""Upright pictures from a garden."""
