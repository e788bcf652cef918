"""Results and leaderboards, for every puzzle."""
