"""The puzzles, and the leaderboards that they share."""
