"""Achievements: what they ask, how far each player has come, and their payment."""
