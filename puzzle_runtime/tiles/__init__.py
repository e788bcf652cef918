"""Tiles, the timed swap puzzle: runs, attempts, the clock and props."""
