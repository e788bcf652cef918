"""Runs, attempts, props and leaderboards."""
