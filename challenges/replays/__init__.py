"""Replays of finished attempts, and races against them."""
