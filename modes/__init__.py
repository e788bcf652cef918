"""The small games, one folder each."""
